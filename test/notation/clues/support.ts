import { readClues } from "../../../src/notation/clues/read.ts";
import { writeFeedback } from "../../../src/notation/clues/write.ts";
import { Refusal } from "../../../src/refusal.ts";

export const cluesOf = ({ inquiry }) =>
  inquiry.clues.map((clue) => `${clue.guess} ${writeFeedback(clue)}`).join("; ");

/** Every reading on offer, in plain notation. */
export const shown = ({ readings }) => readings.map(cluesOf).join(" OR ");

export function only(text, options) {
  const { readings } = readClues(text, options);
  if (readings.length > 1) throw new Error(`It is ambiguous: ${shown({ readings })}`);
  return readings[0];
}

export function problemOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.problem;
    throw error;
  }
}

/** As Discord delivers a slash command's option. */
export const onOneLine = (text) => text.replaceAll("\n", " ");
