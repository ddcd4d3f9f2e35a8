import type { Feedback } from "../engine/feedback.ts";
import type { Space } from "../engine/space.ts";
import { Refusal } from "../refusal.ts";

/** `text` is always the scrap of the player's input that is at fault. */
export type NotationProblem =
  | { code: "too-long" }
  | { code: "not-a-number"; text: string }
  | { code: "wrong-length"; wanted: number; got: number; space: Space }
  | { code: "foreign-symbol" | "repeated-symbol"; text: string; space: Space }
  | { code: "unusable-symbol" | "symbol-twice" | "unknown-symbols"; text: string }
  | { code: "backward-range"; text: string }
  | { code: "long-range"; text: string; max: number }
  | { code: "symbol-count"; min: number; max: number; got: number }
  | { code: "foreign-in-clue"; text: string; alphabet: string }
  | { code: "no-clue" | "half-feedback" }
  | { code: "too-many-clues" | "guess-too-long"; max: number; got: number }
  | { code: "negative-pegs" | "no-feedback" | "no-guess" | "unclear-end"; text: string }
  | { code: "feedback-twice" | "peg-twice" | "lone-b"; text: string }
  | { code: "uneven-guess"; text: string; wanted: number; got: number }
  | ({ code: "too-many-pegs"; text: string; count: number } & Feedback)
  | { code: "needs-repeats" | "too-many-codes"; length: number; alphabet: string };

export function refuse(problem: NotationProblem): never {
  throw new Refusal(problem);
}
