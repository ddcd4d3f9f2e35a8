import { type Budget, ifAffordable } from "../budget.ts";
import type { Inquiry } from "../position.ts";
import { applySums, candidatesOf } from "./constraints.ts";
import { cellsOf } from "./diagram.ts";
import { Keys } from "./keys.ts";
import { inOrder } from "./schedule.ts";
import { type Sum, sumsOfClue, sumsOfSpace } from "./sums.ts";

/**
 * The keys left after each clue, or null from where the budget ran out. The `total`, after the
 * last, has been counted already.
 */
export function runningCounts(
  inquiry: Inquiry,
  total: bigint | null,
  budget: Budget,
): (bigint | null)[] {
  const { space, clues, scoring } = inquiry;
  const counts: bigint[] = [];
  ifAffordable(() => {
    // Early sums are applied once. Late ones are applied afresh for each count, since they would
    // make the next early sum costly, until they leave a smaller diagram than they started with.
    let base = candidatesOf(inquiry, budget);
    let pending: Sum[] = sumsOfSpace(space);
    for (const clue of clues.slice(0, -1)) {
      const { early, late } = inOrder([...pending, ...sumsOfClue(space, clue, scoring)], space);
      base = applySums(base, early, budget);
      const keys = applySums(base, late, budget);
      [base, pending] = cellsOf(keys) <= cellsOf(base) ? [keys, []] : [base, late];
      counts.push(new Keys(keys).exactCount);
      if (counts.at(-1) === total) break;
    }
  });
  const isSettled = counts.at(-1) === total;
  return clues.map(
    (_, index) => counts[index] ?? (isSettled || index === clues.length - 1 ? total : null),
  );
}
