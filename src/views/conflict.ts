import type { Diagnosis } from "../engine/counting/diagnosis.ts";
import type { Position } from "../engine/position.ts";
import { listed } from "../words.ts";
import { pegCounts } from "./phrases.ts";

/** Why no key fits. `noun` is what the message calls a clue. */
export function explainConflict(
  { space, clues }: Position,
  diagnosis: Diagnosis | undefined,
  noun: "Clue" | "Answer",
): string {
  const numbers = diagnosis?.conflict.map((index) => index + 1) ?? [];
  const [first, second] = numbers;
  if (first === undefined) {
    return `The ${noun.toLowerCase()}s contradict each other, but at this size I cannot work out which.`;
  }
  const clue = clues[first - 1];
  if (second !== undefined || !clue) {
    return `**${noun}s ${listed(numbers)} contradict each other**: no code fits ${numbers.length === 2 ? "both" : "them all"}.`;
  }
  const reason =
    clue.black === space.length - 1 && clue.white === 1
      ? "When all but one are in position, the last has nowhere else to be."
      : "No code from these symbols gives that guess this feedback.";
  return `**${noun} ${first}, ${pegCounts(clue)}, cannot occur.** ${reason}`;
}
