import { Keys } from "../counting/keys.ts";
import { fits } from "../feedback.ts";
import type { Position } from "../position.ts";
import type { Code } from "../space.ts";
import { toCode } from "../symbols.ts";
import { lookUp } from "./book.ts";
import { LIVE, type Plan, plan } from "./plan.ts";
import { type Prospects, Sample } from "./sample.ts";

export interface Advice extends Prospects {
  readonly guess: Code;
  readonly keys: number;
  /** False for a probe: a guess that the clues rule out, played for what it reveals. */
  readonly canWin: boolean;
  /** The expected guesses to finish, this one included, if it is proven that none does better. */
  readonly provenExpected: number | undefined;
}

/** Enough to give prospects to about 1%, and exactly up to 5x8. */
export const PROSPECT_SAMPLE_SIZE = 2 ** 15;

/** The best guess, or undefined if no key fits. The same keys always get the same advice. */
export function advise(position: Position): Advice | undefined {
  const keys = Keys.of(position);
  if (keys.count === 0) return undefined;
  const { guess, optimum } = bestPlan(position, keys);
  const code = toCode(guess, position.space);
  return {
    ...new Sample(keys, PROSPECT_SAMPLE_SIZE).prospects(guess),
    guess: code,
    keys: keys.count,
    canWin: position.clues.every((clue) => fits(code, clue)),
    provenExpected: optimum && optimum / keys.count,
  };
}

export function bestPlan(position: Position, keys: Keys): Plan {
  return lookUp(position, keys.count) ?? plan(keys, LIVE, position.hard);
}
