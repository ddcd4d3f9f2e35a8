import type { Named } from "../game/game.ts";
import type { Text } from "./text.ts";

export function mention(t: Text, playerId: string | null): string {
  return playerId === null ? t("formerPlayer") : `<@${playerId}>`;
}

/** A mention that does not ping is a bare number to most readers, so lists use the name instead. */
export function showName(t: Text, { playerId, name }: Named): string {
  return (playerId !== null && name && plainName(name)) || mention(t, playerId);
}

const MAX_NAME_LENGTH = 32;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Shows the same in Markdown as it was typed, and cannot reorder the text around it. */
function plainName(name: string): string {
  const visible = name
    .replace(/\p{Bidi_Control}/gu, "")
    .replace(/[\p{Cc}\p{Z}]+/gu, " ")
    .trim();
  const escaped = [...visible]
    .slice(0, MAX_NAME_LENGTH)
    .join("")
    .replace(/[\\*_~`|<>[\]{}@:/]|^[#+-]|(?<=^\d+)\./g, "\\$&");
  return RIGHT_TO_LEFT.test(escaped) ? `\u2068${escaped}\u2069` : escaped;
}
