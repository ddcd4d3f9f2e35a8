import type { MoveReview } from "../engine/review.ts";
import type { Game } from "../game/game.ts";
import { guesses, tries } from "./phrases.ts";

/** The headline of a review, shared by its text and its picture. */
export interface Verdict {
  readonly result: string;
  readonly skill: number;
  readonly luck: number | undefined;
}

export function verdictOf({ outcome, moves }: Game, reviews: readonly MoveReview[]): Verdict {
  const lucks = reviews.flatMap(({ luck }) => luck ?? []);
  return {
    result:
      outcome === "won"
        ? `Solved in ${tries(moves.length)}`
        : `Unsolved after ${guesses(moves.length)}`,
    skill: mean(reviews.map(({ skill }) => skill)),
    luck: lucks.length > 0 ? mean(lucks) : undefined,
  };
}

function mean(scores: readonly number[]): number {
  return Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
}
