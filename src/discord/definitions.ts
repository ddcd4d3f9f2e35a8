import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { COMMANDS, MESSAGE_COMMANDS } from "../chat/catalogue.ts";
import { type Command, describeOption } from "../chat/core/command.ts";
import { ENGLISH } from "../text/catalogues.ts";

export type Definition = RESTPostAPIApplicationCommandsJSONBody;
type SlashDefinition = RESTPostAPIChatInputApplicationCommandsJSONBody;

/** The commands that only gather others. */
const GROUPS: Readonly<
  Record<string, Pick<SlashDefinition, "description" | "default_member_permissions">>
> = {
  mastermind: { description: ENGLISH("command.mastermind") },
  "mastermind-admin": {
    description: ENGLISH("command.admin"),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
};

const POSTABLE_CHANNELS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  channel: ApplicationCommandOptionType.Channel,
} as const;

/** The commands as Discord wants them, with "mastermind start" and its like gathered into one. */
export function definitions(): Definition[] {
  const byName = new Map<string, SlashDefinition & { options: APIApplicationCommandOption[] }>();
  for (const command of COMMANDS) {
    const [name = "", subcommand] = command.name.split(" ");
    const description = ENGLISH(command.description);
    const options = optionsOf(command);
    const type = ApplicationCommandType.ChatInput;
    if (subcommand === undefined) {
      byName.set(name, { type, name, description, options });
      continue;
    }
    const group = byName.get(name) ?? { type, name, description, ...GROUPS[name], options: [] };
    group.options.push({
      type: ApplicationCommandOptionType.Subcommand,
      name: subcommand,
      description,
      options,
    });
    byName.set(name, group);
  }
  const onMessages = MESSAGE_COMMANDS.map(({ name }) => ({
    type: ApplicationCommandType.Message as const,
    name,
  }));
  return [...byName.values(), ...onMessages];
}

function optionsOf({ options = {} }: Command): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(
    ([name, option]) =>
      ({
        type: OPTION_TYPES[option.type],
        name,
        description: describeOption(ENGLISH, option),
        required: option.required,
        choices: option.choices?.map((choice) => ({
          name: choice.name(ENGLISH),
          value: choice.value,
        })),
        autocomplete: option.suggest && true,
        min_value: option.min,
        max_value: option.max,
        channel_types: option.type === "channel" ? POSTABLE_CHANNELS : undefined,
      }) as APIApplicationCommandBasicOption,
  );
}
