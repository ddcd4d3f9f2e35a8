import type { Budget } from "../budget.ts";
import type { Clue, Feedback } from "../feedback.ts";
import { codesFitting, intersect, narrow } from "./constraints.ts";
import { DEAD, type Diagram } from "./diagram.ts";
import { Keys } from "./keys.ts";

/** Other feedback for one clue, and the keys that would then fit all the clues. */
export interface Correction extends Feedback {
  readonly index: number;
  readonly count: number;
}

export interface Diagnosis {
  /** Indexes of clues that no key fits together, though some key fits any fewer of them. */
  readonly conflict: readonly number[];
  /** Most keys first, since that slip is the likeliest. */
  readonly corrections: readonly Correction[];
}

/** A peg added, taken away, or given the other colour, as changes to black and white. */
const ONE_PEG_SLIPS = [
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
] as const;

/** Explains why no key fits. `before[i]` holds the keys that fit the clues ahead of clue i. */
export function diagnose(
  clues: readonly Clue[],
  before: readonly Diagram[],
  budget: Budget,
): Diagnosis {
  const { space } = before[0]!;
  const alone = clues.map((clue) => codesFitting(space, clue, budget));
  const counts = alone.map((diagram) => new Keys(diagram).count);
  // The strictest clue goes first, which keeps the diagrams on the way small.
  const applying = (indexes: readonly number[], keys: Diagram) =>
    indexes
      .toSorted((a, b) => counts[a]! - counts[b]!)
      .reduce((left, index) => intersect(left, alone[index]!, budget), keys);

  const indexes = [...clues.keys()];
  const impossible = indexes.find((index) => applying([index], before[0]!).root === DEAD);
  const conflict = impossible === undefined ? [] : [impossible];
  if (impossible === undefined) {
    // From the back, keep a clue only if the earlier ones and those kept need it to conflict.
    for (const index of indexes.toReversed()) {
      if (applying(conflict, before[index]!).root !== DEAD) conflict.unshift(index);
    }
  }

  // A correction elsewhere would leave this conflict standing.
  const corrections = conflict.flatMap((index) => {
    const others = applying(indexes.slice(index + 1), before[index]!);
    return slipsOf(clues[index]!).map((slip) => {
      const { count } = new Keys(narrow(others, slip, budget));
      return { index, black: slip.black, white: slip.white, count };
    });
  });
  return {
    conflict,
    corrections: corrections.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
  };
}

function slipsOf({ guess, black, white }: Clue): Clue[] {
  return ONE_PEG_SLIPS.map(([b, w]) => ({ guess, black: black + b, white: white + w })).filter(
    (slip) => slip.black >= 0 && slip.white >= 0 && slip.black + slip.white <= guess.length,
  );
}
