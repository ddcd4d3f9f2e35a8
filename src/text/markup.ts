import type { Code } from "../engine/space.ts";

/** A scrap of the player's text, made safe to show: markup has no effect inside backticks. */
export function quote(text: string, room = 40): string {
  const characters = [...text.replace(/(?:(?!\u200d)[`\p{C}\p{Z}])+/gu, " ").trim()];
  const shown = characters.slice(0, room).join("") + (characters.length > room ? "…" : "");
  // i18next would take a pair of braces for one of the message's own placeholders.
  return `\`${shown.replace(/\{(?=\{)/g, "{ ") || " "}\``;
}

/** A code as it would be typed. */
export function typedCode(code: Code): string {
  return `\`${code.toUpperCase()}\``;
}

/** Discord shows these in each reader's own time zone. */
export function localTime(time: number, style: "t" | "R"): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export const BLACK = "⚫";
export const WHITE = "⚪";
