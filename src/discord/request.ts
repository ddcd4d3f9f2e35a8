import {
  ApplicationCommandOptionType,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Interaction,
  type Message,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from "discord.js";
import type { CommandInput, Request } from "../chat/core/request.ts";

export type Answerable = ChatInputCommandInteraction | ButtonInteraction | ModalSubmitInteraction;

const MIB = 2 ** 20;
const USUAL_UPLOAD_LIMIT = 10 * MIB;
/** A whole request may be 25 MiB, whatever a single file is allowed. */
const MAX_UPLOAD = 24 * MIB;

export function isAnswerable(interaction: Interaction): interaction is Interaction & Answerable {
  return interaction.isChatInputCommand() || interaction.isButton() || interaction.isModalSubmit();
}

export function pressedMessage(interaction: Answerable): Message | null {
  return interaction.isButton() || interaction.isModalSubmit() ? interaction.message : null;
}

export function toRequest(interaction: Answerable): Request {
  const pressed = pressedMessage(interaction);
  return {
    actor: {
      requestId: interaction.id,
      playerId: interaction.user.id,
      guildId: interaction.guildId,
      channelId: interaction.channelId ?? pressed?.channelId ?? interaction.user.id,
      canManageMessages:
        interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
    },
    uploadLimit: Math.min(interaction.attachmentSizeLimit || USUAL_UPLOAD_LIMIT, MAX_UPLOAD),
    message: pressed ? { private: pressed.flags.has(MessageFlags.Ephemeral) } : undefined,
    input: interaction.isChatInputCommand()
      ? commandInput(interaction)
      : { kind: "component", id: interaction.customId, text: typedText(interaction) },
  };
}

function commandInput({ commandName, options }: ChatInputCommandInteraction): CommandInput {
  const [first] = options.data;
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const values = (subcommand ? (subcommand.options ?? []) : options.data).map(
    ({ name, type, value, user }) => [
      name,
      type === ApplicationCommandOptionType.User
        ? { id: String(value), isBot: user?.bot ?? false }
        : value,
    ],
  );
  return {
    kind: "command",
    name: subcommand ? `${commandName} ${subcommand.name}` : commandName,
    options: Object.fromEntries(values),
  };
}

function typedText(interaction: ButtonInteraction | ModalSubmitInteraction): string | undefined {
  const field = interaction.isModalSubmit() ? interaction.fields.fields.first() : undefined;
  return field?.type === ComponentType.TextInput ? field.value : undefined;
}
