import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { codeOf } from "../errors.ts";
import type { Log } from "../monitoring/log.ts";
import { type Definition, definitions } from "./definitions.ts";

const { GuildInstall, UserInstall } = ApplicationIntegrationType;
const { Guild, BotDM, PrivateChannel } = InteractionContextType;
const EVERYWHERE = {
  integration_types: [GuildInstall, UserInstall],
  contexts: [Guild, BotDM, PrivateChannel],
};
const WITHOUT_USER_INSTALL = { integration_types: [GuildInstall], contexts: [Guild, BotDM] };
const IN_SERVERS = { integration_types: [GuildInstall], contexts: [Guild] };

/** Makes Discord's commands match ours, in one server or everywhere. */
export async function registerCommands(
  rest: REST,
  appId: string,
  guildId: string | undefined,
  log: Log,
): Promise<void> {
  const route = guildId
    ? Routes.applicationGuildCommands(appId, guildId)
    : Routes.applicationCommands(appId);
  const registered = (await rest.get(route)) as APIApplicationCommand[];
  // Discord refuses a list that drops an Activity's launch command.
  const kept = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const current = registered.filter((command) => !kept.includes(command));

  async function register(
    scope: Pick<Definition, "contexts" | "integration_types">,
  ): Promise<void> {
    const wanted = definitions().map((definition) => ({
      ...definition,
      ...scope,
      ...(scope.contexts && definition.default_member_permissions && IN_SERVERS),
    }));
    const compared = [...COMPARED_FIELDS, ...Object.keys(scope)];
    if (fingerprint(wanted, compared) === fingerprint(current, compared)) return;
    await rest.put(route, { body: [...wanted, ...kept] });
    log.info({ guildId }, "Registered the commands");
  }

  if (guildId) return register({});
  try {
    await register(EVERYWHERE);
  } catch (error) {
    if (codeOf(error) !== String(RESTJSONErrorCodes.InvalidFormBodyOrContentType)) throw error;
    await register(WITHOUT_USER_INSTALL);
    log.warn(
      "User Install is off for this application, so the commands work only where the bot is added",
    );
  }
}

const COMPARED_FIELDS = [
  "type",
  "name",
  "description",
  "options",
  "required",
  "choices",
  "value",
  "min_value",
  "max_value",
  "autocomplete",
  "channel_types",
  "default_member_permissions",
];

/** Only the fields that we set, less the defaults that Discord drops. */
function fingerprint(commands: readonly { name: string }[], fields: string[]): string {
  const sorted = commands.toSorted((a, b) => a.name.localeCompare(b.name));
  const isDefault = (value: unknown) =>
    value === false ||
    value === null ||
    value === "" ||
    (Array.isArray(value) && value.length === 0);
  return JSON.stringify(JSON.parse(JSON.stringify(sorted, fields)), (_, value) =>
    isDefault(value) ? undefined : value,
  );
}
