import { Budget, ifAffordable } from "../budget.ts";
import { checkIndex } from "../check.ts";
import type { Position } from "../position.ts";
import type { Code } from "../space.ts";
import { countingSteps, diagramsOf } from "./constraints.ts";
import { type Diagnosis, diagnose } from "./diagnosis.ts";
import { Keys } from "./keys.ts";
import { type Summary, summarise } from "./summary.ts";

export const PAGE_SIZE = 60;

/** All that the assistant shows about a position. */
export type Survey = {
  /** The keys left after each clue. */
  readonly counts: readonly number[];
  readonly count: number;
} & (
  | { readonly fits: true; readonly summary: Summary; readonly page: readonly Code[] }
  /** The count of 0 is exact even where the diagnosis was too costly to make. */
  | { readonly fits: false; readonly diagnosis: Diagnosis | undefined }
);

/** Pages count from 1. One past the end is empty. */
export function survey(position: Position, page: number): Survey {
  checkIndex(page, 1);
  const { space, clues } = position;
  const diagrams = diagramsOf(position);
  const stages = diagrams.map((diagram) => new Keys(diagram));
  const keys = stages.at(-1)!;
  const counts = stages.slice(1).map((stage) => stage.count);

  const { count } = keys;
  if (count === 0) {
    const budget = new Budget(countingSteps(space));
    const diagnosis = ifAffordable(() => diagnose(clues, diagrams, budget));
    return { counts, count, fits: false, diagnosis };
  }
  return {
    counts,
    count,
    fits: true,
    summary: summarise(diagrams.at(-1)!),
    page: keys.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
  };
}

export function pageCount(keys: number): number {
  return Math.max(1, Math.ceil(keys / PAGE_SIZE));
}
