import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from "discord.js";
import { COMMANDS } from "../chat/catalogue.ts";
import type { Command } from "../chat/core/command.ts";

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const GROUP_DESCRIPTION = "Play Mastermind: crack a secret code from clues.";

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
} as const;

/** The commands as Discord wants them, with "mastermind start" and its like gathered into one. */
export function definitions(): Definition[] {
  const byName = new Map<string, Definition & { options: APIApplicationCommandOption[] }>();
  for (const command of COMMANDS) {
    const [name = "", subcommand] = command.name.split(" ");
    const { description } = command;
    const options = optionsOf(command);
    const type = ApplicationCommandType.ChatInput;
    if (subcommand === undefined) {
      byName.set(name, { type, name, description, options });
      continue;
    }
    const group = byName.get(name) ?? { type, name, description: GROUP_DESCRIPTION, options: [] };
    group.options.push({
      type: ApplicationCommandOptionType.Subcommand,
      name: subcommand,
      description,
      options,
    });
    byName.set(name, group);
  }
  return [...byName.values()];
}

function optionsOf({ options = {} }: Command): APIApplicationCommandBasicOption[] {
  return Object.entries(options).map(
    ([name, { type, description, required, choices, min, max }]) =>
      ({
        type: OPTION_TYPES[type],
        name,
        description,
        required,
        choices,
        min_value: min,
        max_value: max,
      }) as APIApplicationCommandBasicOption,
  );
}
