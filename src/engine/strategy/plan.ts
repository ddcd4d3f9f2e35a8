import { Budget, ifAffordable } from "../budget.ts";
import type { Keys } from "../counting/keys.ts";
import { type Space, sizeOf } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import { Sample } from "./sample.ts";
import { Search } from "./search.ts";
import { listCodes, MAX_LISTED_CODES, shortlist } from "./shortlist.ts";
import { ScoreTable } from "./table.ts";

export interface Plan {
  readonly guess: Symbols;
  /** The least possible cost (see bounds.ts), where this guess is proven to reach it. */
  readonly optimum: number | undefined;
}

/** How hard to think. Steps and scores each take a few nanoseconds at most. */
export interface Effort {
  /** The most pairs of key and code for which a proof is attempted, and the steps for it. */
  readonly provablePairs: number;
  readonly proofSteps: number;
  /** The most keys that are searched rather than sampled, and the steps for a narrow search. */
  readonly searchableKeys: number;
  readonly searchSteps: number;
  readonly shortlistScores: number;
}

/** For a player who is waiting. */
export const LIVE: Effort = {
  provablePairs: 2.6e6,
  proofSteps: 1e9,
  searchableKeys: 1200,
  searchSteps: 2e8,
  shortlistScores: 3e7,
};

/** Boards up to the size of Bulls and Cows get longer for a proof: a position of digits takes 2e9 steps. */
const PERFECT_BOARDS = { codes: 5040, length: 4, patience: 4 };
const SAMPLE_SIZE = 6000;
const SHORTLISTED_PROBES = 1200;
/** Longer codes have too many kinds of feedback for the search's tables. */
const MAX_SEARCHED_LENGTH = 8;
const WIDTHS = [1, 4, 12, 36, 108, Infinity];

/** The best guess that this much effort finds: a key, if play is `hard`. There must be a key. */
export function plan(keys: Keys, effort: Effort, hard = false): Plan {
  const { space, count } = keys;
  const proof = attemptsProof(keys, effort, hard) && prove(keys, proofBudget(space, effort), hard);
  if (proof) return proof;

  const sample = new Sample(keys, Math.max(SAMPLE_SIZE, effort.searchableKeys));
  // Long codes are packed in several words, and take that much longer to score.
  const scores = effort.shortlistScores / Math.ceil(space.length / 8) ** 2;
  const guesses = shortlist(keys, sample, scores, hard);
  let best: Plan = { guess: guesses[0]!, optimum: undefined };
  if (count > effort.searchableKeys || space.length > MAX_SEARCHED_LENGTH) return best;

  const probes = guesses.filter((guess) => !keys.has(guess)).slice(0, SHORTLISTED_PROBES);
  const table = new ScoreTable(space, sample.codes, probes);
  const budget = new Budget(effort.searchSteps);
  for (const width of WIDTHS) {
    const wider = ifAffordable(() => search(table, budget, width, hard));
    best = wider ?? best;
    if (!wider?.narrowed) break;
  }
  return best;
}

export function attemptsProof({ space, count }: Keys, effort: Effort, hard = false): boolean {
  const guesses = hard ? count : sizeOf(space);
  const isListable = hard ? space.length <= MAX_SEARCHED_LENGTH : guesses <= MAX_LISTED_CODES;
  return count <= 2 || (isListable && count * guesses <= effort.provablePairs);
}

export function proofBudget(space: Space, effort: Effort): Budget {
  const isPerfect = sizeOf(space) <= PERFECT_BOARDS.codes && space.length <= PERFECT_BOARDS.length;
  return new Budget(effort.proofSteps * (isPerfect ? PERFECT_BOARDS.patience : 1));
}

/** Perfect play, if the budget is enough. Only for keys that pass `attemptsProof`, or some of them. */
export function prove(keys: Keys, budget: Budget, hard = false): Plan | undefined {
  const { space, count } = keys;
  if (count <= 2) return { guess: keys.at(0), optimum: 2 * count - 1 };
  const probes = hard ? [] : listCodes(space).filter((guess) => !keys.has(guess));
  const table = new ScoreTable(space, keys.all(), probes);
  return ifAffordable(() => search(table, budget, Infinity, hard));
}

function search(
  table: ScoreTable,
  budget: Budget,
  width: number,
  hard: boolean,
): Plan & { narrowed: boolean } {
  const searcher = new Search(table, budget, width, hard);
  const { guess, cost } = searcher.run();
  const { narrowed } = searcher;
  const exhaustive = !narrowed && (hard || table.guesses.length === sizeOf(table.space));
  // Every key has been tried for 2n - 1, and no probe can cost less than 2n.
  const unbeatable = cost <= 2 * table.keyCount;
  return {
    guess: table.guesses[guess]!,
    optimum: exhaustive || unbeatable ? cost : undefined,
    narrowed: narrowed && !unbeatable,
  };
}
