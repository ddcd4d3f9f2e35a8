import {
  type BaseInteraction,
  type CommandInteractionOption,
  PermissionsBitField,
  RESTJSONErrorCodes,
} from "discord.js";
import { codeOf } from "../errors.ts";
import { refuse } from "../game/problems.ts";
import type { RecapPermission } from "../game/recap.ts";

/** Replies to interactions need none at all. */
const RECAP_PERMISSIONS: readonly RecapPermission[] = ["ViewChannel", "SendMessages", "EmbedLinks"];

export function inviteLink(appId: string): string {
  const permissions = PermissionsBitField.resolve(RECAP_PERMISSIONS);
  return `https://discord.com/oauth2/authorize?client_id=${appId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** What the bot lacks for a recap, in the channel that an option names. */
export async function missingPermissions(
  interaction: BaseInteraction,
  { value, channel }: CommandInteractionOption,
): Promise<RecapPermission[]> {
  const held =
    toldPermissions(channel) ??
    (value === interaction.channelId
      ? interaction.appPermissions
      : await fetchPermissions(interaction, String(value)));
  return RECAP_PERMISSIONS.filter((permission) => !held?.has(permission));
}

/** Discord may send them with the option, which discord.js passes on in one of two forms. */
function toldPermissions(channel: CommandInteractionOption["channel"]) {
  if (channel && "appPermissions" in channel) return channel.appPermissions;
  const bits = channel && "app_permissions" in channel ? channel.app_permissions : undefined;
  return bits === undefined ? undefined : new PermissionsBitField(BigInt(bits));
}

/** With no intents nothing is cached, so the roles and the channel are asked for afresh. */
async function fetchPermissions({ client, guildId }: BaseInteraction, channelId: string) {
  try {
    const guild = await client.guilds.fetch({ guild: guildId ?? "", force: true });
    const channel = await guild.channels.fetch(channelId, { force: true });
    return channel?.permissionsFor(await guild.members.fetchMe({ force: true }));
  } catch (error) {
    const code = Number(codeOf(error));
    if (code === RESTJSONErrorCodes.UnknownGuild) refuse({ code: "bot-not-in-server" });
    if (code !== RESTJSONErrorCodes.MissingAccess) throw error;
    // Discord says nothing more about a channel that the bot cannot view.
    return new PermissionsBitField(RECAP_PERMISSIONS).remove("ViewChannel");
  }
}
