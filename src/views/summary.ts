import type { Summary } from "../engine/counting/summary.ts";

/** What is certain. `write` puts symbols in the case that the surrounding message uses. */
export function summaryLines(summary: Summary, write = (symbols: string) => symbols): string[] {
  const show = (symbols: string) => (symbols ? `\`${write(symbols)}\`` : "none yet");
  return [
    ...summary.positions.map((symbols, index) => `Position ${index + 1}: ${show(symbols)}`),
    `Certainly in: ${show(summary.certainlyIn)}`,
    `Certainly out: ${show(summary.certainlyOut)}`,
  ];
}
