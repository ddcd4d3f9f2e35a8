import { score } from "../src/engine/feedback.ts";
import type { Random } from "../src/engine/random.ts";
import { drawCode } from "../src/engine/space.ts";
import { makeClues } from "../src/notation/clues.ts";

/** Random guesses over a-f, with the feedback that one random secret gives them. */
export function randomClues(random: Random, length: number, count: number): string {
  const space = { alphabet: "abcdef", length, repeats: true };
  const secret = drawCode(space, random);
  const guesses = Array.from({ length: count }, () => drawCode(space, random));
  return makeClues(guesses.map((guess) => ({ guess, ...score(secret, guess) })));
}
