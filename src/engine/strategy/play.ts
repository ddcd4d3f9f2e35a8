import type { Keys } from "../counting/keys.ts";
import type { Inquiry } from "../position.ts";
import type { Space } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import { PackedCodes, winId } from "./packed.ts";
import { AnyScorer, mostFeedbacks, type Scorer, tellingOf } from "./scorer.ts";

/** What decides which guesses are legal, and what they are told. An inquiry or a position will do. */
export type Play = Partial<Omit<Inquiry, "space">>;

/** Whether every guess gets black and white pegs, scored in the usual way. */
export function givesUsualPegs({ clues = [], scoring }: Play): boolean {
  return scoring !== "slot" && tellingOf(clues) === "pegs";
}

export function scorerFor(space: Space, secrets: readonly Symbols[], play: Play): Scorer {
  if (givesUsualPegs(play)) return new PackedCodes(space, secrets);
  return new AnyScorer(space, secrets, tellingOf(play.clues ?? []), play.scoring);
}

/** The `win` of a scorer of all these keys. */
export function winFor({ space, count }: Keys, play: Play): number {
  return givesUsualPegs(play)
    ? winId(space)
    : mostFeedbacks(tellingOf(play.clues ?? []), space.length, count);
}
