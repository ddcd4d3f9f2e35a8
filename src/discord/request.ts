import {
  ApplicationCommandOptionType,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  ComponentType,
  GuildMember,
  type Interaction,
  type Message,
  type MessageContextMenuCommandInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type User,
} from "discord.js";
import type { CommandInput, OptionValue, Request } from "../chat/core/request.ts";
import { textOf } from "./message-text.ts";
import { missingPermissions } from "./permissions.ts";

export type Answerable =
  | ChatInputCommandInteraction
  | MessageContextMenuCommandInteraction
  | ButtonInteraction
  | ModalSubmitInteraction;

const MIB = 2 ** 20;
const USUAL_UPLOAD_LIMIT = 10 * MIB;
/** A whole request may be 25 MiB, whatever a single file is allowed. */
const MAX_UPLOAD = 24 * MIB;

export function isAnswerable(interaction: Interaction): interaction is Interaction & Answerable {
  return (
    interaction.isChatInputCommand() ||
    interaction.isMessageContextMenuCommand() ||
    interaction.isButton() ||
    interaction.isModalSubmit()
  );
}

export function pressedMessage(interaction: Answerable): Message | null {
  return interaction.isButton() || interaction.isModalSubmit() ? interaction.message : null;
}

export function toRequest(interaction: Answerable): Request {
  const pressed = pressedMessage(interaction);
  const permissions = interaction.memberPermissions;
  return {
    actor: {
      requestId: interaction.id,
      playerId: interaction.user.id,
      name: displayName(interaction.user, interaction.member),
      guildId: interaction.guildId,
      channelId: interaction.channelId ?? pressed?.channelId ?? interaction.user.id,
      canManageMessages: permissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
      canManageServer: permissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    },
    uploadLimit: Math.min(interaction.attachmentSizeLimit || USUAL_UPLOAD_LIMIT, MAX_UPLOAD),
    message: pressed ? { private: pressed.flags.has(MessageFlags.Ephemeral) } : undefined,
    input: inputOf(interaction),
  };
}

function inputOf(interaction: Answerable): Request["input"] {
  if (interaction.isChatInputCommand()) return commandInput(interaction);
  if (!interaction.isMessageContextMenuCommand()) {
    return { kind: "component", id: interaction.customId, text: typedText(interaction) };
  }
  return {
    kind: "command",
    name: interaction.commandName,
    options: { message: textOf(interaction.targetMessage) },
  };
}

function displayName(user: User, member: CommandInteractionOption["member"]): string {
  return (member instanceof GuildMember ? member.nickname : member?.nick) ?? user.displayName;
}

function optionValue(
  interaction: ChatInputCommandInteraction,
  option: CommandInteractionOption,
): OptionValue | undefined {
  const { type, value, user, member } = option;
  switch (type) {
    case ApplicationCommandOptionType.User:
      return {
        id: String(value),
        isBot: user?.bot ?? false,
        name: user && displayName(user, member),
      };
    case ApplicationCommandOptionType.Channel:
      return {
        id: String(value),
        missingPermissions: () => missingPermissions(interaction, option),
      };
    default:
      return value;
  }
}

function commandInput(interaction: ChatInputCommandInteraction): CommandInput {
  const { commandName, options } = interaction;
  const [first] = options.data;
  const subcommand = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
  const values = (subcommand ? (subcommand.options ?? []) : options.data).map((option) => [
    option.name,
    optionValue(interaction, option),
  ]);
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
