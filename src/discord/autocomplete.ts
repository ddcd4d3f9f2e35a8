import type { AutocompleteInteraction } from "discord.js";
import { suggest } from "../chat/bot.ts";

const MAX_CHOICES = 25;
const MAX_CHOICE_LENGTH = 100;

export async function answerAutocomplete(interaction: AutocompleteInteraction): Promise<void> {
  const { commandName, options } = interaction;
  const { name, value } = options.getFocused(true);
  const command = [commandName, options.getSubcommand(false)].filter(Boolean).join(" ");
  const choices = suggest(command, name, value).filter(
    (choice) => choice.length <= MAX_CHOICE_LENGTH,
  );
  await interaction.respond(
    choices.slice(0, MAX_CHOICES).map((choice) => ({ name: choice, value: choice })),
  );
}
