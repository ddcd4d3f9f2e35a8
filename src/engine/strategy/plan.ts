import { Budget, ifAffordable } from "../budget.ts";
import type { Keys } from "../counting/keys.ts";
import { type Space, sizeOf } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import { Sample } from "./sample.ts";
import { Search } from "./search.ts";
import { codeValue, listCodes, MAX_LISTED_CODES, shortlist } from "./shortlist.ts";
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

/** Boards up to the size of digits promise perfect play. Their hardest known position takes 2e9 steps. */
const PERFECT_BOARDS = { codes: 3024, patience: 4 };
const SAMPLE_SIZE = 6000;
const SHORTLISTED_PROBES = 1200;
/** Longer codes have too many kinds of feedback for the search's tables. */
const MAX_SEARCHED_LENGTH = 8;
const WIDTHS = [1, 4, 12, 36, 108, Infinity];

/** The best guess that this much effort finds. There must be a key. */
export function plan(keys: Keys, effort: Effort): Plan {
  const { space, count } = keys;
  if (count <= 2) return { guess: keys.at(0), optimum: 2 * count - 1 };

  const sample = new Sample(keys, Math.max(SAMPLE_SIZE, effort.searchableKeys));
  if (attemptsProof(keys, effort)) {
    const table = tableOf(space, sample.codes, listCodes(space), Infinity);
    const patience = sizeOf(space) <= PERFECT_BOARDS.codes ? PERFECT_BOARDS.patience : 1;
    const budget = new Budget(effort.proofSteps * patience);
    const proof = ifAffordable(() => search(table, budget, Infinity));
    if (proof) return proof;
  }

  // Long codes are packed in several words, and take that much longer to score.
  const scores = effort.shortlistScores / Math.ceil(space.length / 8) ** 2;
  const guesses = shortlist(space, sample, scores);
  let best: Plan = { guess: guesses[0]!, optimum: undefined };
  if (count > effort.searchableKeys || space.length > MAX_SEARCHED_LENGTH) return best;

  const table = tableOf(space, sample.codes, guesses, SHORTLISTED_PROBES);
  const budget = new Budget(effort.searchSteps);
  for (const width of WIDTHS) {
    const wider = ifAffordable(() => search(table, budget, width));
    best = wider ?? best;
    if (!wider?.narrowed) break;
  }
  return best;
}

export function attemptsProof({ space, count }: Keys, effort: Effort): boolean {
  const codes = sizeOf(space);
  return count <= 2 || (codes <= MAX_LISTED_CODES && count * codes <= effort.provablePairs);
}

function search(table: ScoreTable, budget: Budget, width: number): Plan & { narrowed: boolean } {
  const searcher = new Search(table, budget, width);
  const { guess, cost } = searcher.run();
  const { narrowed } = searcher;
  const exhaustive = !narrowed && table.guesses.length === sizeOf(table.space);
  // Every key has been tried for 2n - 1, and no probe can cost less than 2n.
  const unbeatable = cost <= 2 * table.keyCount;
  return {
    guess: table.guesses[guess]!,
    optimum: exhaustive || unbeatable ? cost : undefined,
    narrowed: narrowed && !unbeatable,
  };
}

/** A table of the keys, and the first of the guesses that are not keys. */
function tableOf(
  space: Space,
  keys: readonly Symbols[],
  guesses: readonly Symbols[],
  maxProbes: number,
): ScoreTable {
  const keyValues = new Set(keys.map((key) => codeValue(key, space)));
  const probes = guesses.filter((guess) => !keyValues.has(codeValue(guess, space)));
  return new ScoreTable(space, keys, probes.slice(0, maxProbes));
}
