import { checkMove } from "./check.ts";
import { diagramOf, narrow } from "./counting/constraints.ts";
import type { Diagram } from "./counting/diagram.ts";
import { Keys } from "./counting/keys.ts";
import { type Clue, feedbacksFor, fits, isWin } from "./feedback.ts";
import type { Position } from "./position.ts";
import { reject } from "./problems.ts";
import type { Code } from "./space.ts";
import { bestPlan, PROSPECT_SAMPLE_SIZE } from "./strategy/advice.ts";
import { lookUp } from "./strategy/book.ts";
import { likelyCost } from "./strategy/bounds.ts";
import { feedbackId } from "./strategy/packed.ts";
import { attemptsProof, LIVE, proofBudget, prove } from "./strategy/plan.ts";
import { Sample } from "./strategy/sample.ts";
import { toCode, toSymbols } from "./symbols.ts";

/** The verdict on one guess. docs/solver.md defines the scores, which run from 0 to 100. */
export interface MoveReview {
  readonly before: number;
  readonly after: number;
  readonly skill: number;
  /** Undefined where the guess could only have got the clue that it did. */
  readonly luck: number | undefined;
  /** Whether the skill is measured against proven best play, rather than estimated. */
  readonly exact: boolean;
  readonly better: Code | undefined;
  /** Indexes of the earlier clues that had already ruled this guess out. */
  readonly ignored: readonly number[];
}

/** Reviews the move that was made in a position and got this clue. */
export function reviewMove(position: Position, move: Clue): MoveReview {
  const { space, clues } = position;
  const diagram = diagramOf(position);
  const keys = new Keys(diagram);
  checkMove(position, move);
  if (keys.count === 0) reject({ fault: "no-keys" });
  const ignored = [...clues.keys()].filter((index) => !fits(move.guess, clues[index]!));
  if (position.hard && ignored.length > 0) reject({ fault: "broken-clue", clue: ignored[0]! });
  const sample = new Sample(keys, PROSPECT_SAMPLE_SIZE);
  const best = bestPlan(position, keys);
  const played = toSymbols(move.guess, space);

  // Regret is the share of a turn that the guess is expected to lose against the best one.
  const exactRegret =
    best.optimum === undefined
      ? undefined
      : provenRegret(position, diagram, move.guess, best.optimum);
  const bestEstimate = sample.estimate(best.guess);
  const regret =
    exactRegret ??
    (sample.estimate(played) - bestEstimate) / (likelyCost(keys.count) - bestEstimate);
  // Only a proof may call a tiny loss a loss: an estimate is too rough for that.
  const round = exactRegret === undefined ? Math.round : Math.floor;
  const skill = Math.max(0, Math.min(100, round(100 - 100 * regret + 1e-9)));

  const after = keysAfter(diagram, move).count;
  return {
    before: keys.count,
    after,
    skill,
    luck: luckOf(sample.partition(played), move),
    exact: exactRegret !== undefined,
    better: skill < 100 ? toCode(best.guess, space) : undefined,
    ignored,
  };
}

function keysAfter(diagram: Diagram, clue: Clue): Keys {
  return new Keys(narrow(diagram, clue));
}

/** Follows each possible clue with proven best play, or gives up if one cannot be proven. */
function provenRegret(position: Position, diagram: Diagram, guess: Code, optimum: number) {
  const { space, clues } = position;
  const keys = new Keys(diagram);
  const budget = proofBudget(space, LIVE);
  let cost = keys.count;
  for (const feedback of feedbacksFor(space.length)) {
    const clue = { guess, ...feedback };
    const left = keysAfter(diagram, clue);
    if (left.count === 0 || isWin(clue)) continue;
    const rest =
      lookUp({ ...position, clues: [...clues, clue] }, left.count) ??
      (attemptsProof(left, LIVE, position) ? prove(left, budget, position) : undefined);
    if (rest?.optimum === undefined) return undefined;
    cost += rest.optimum;
  }
  return (cost - optimum) / keys.count;
}

/** The share of keys that would have left the player worse off, counting ties as half. */
function luckOf(sizes: Int32Array, move: Clue): number | undefined {
  const win = sizes.length - 1;
  const left = (id: number) => (id === win ? 0 : sizes[id]!);
  const received = feedbackId(move);
  const total = sizes.reduce((sum, size) => sum + size);
  if (sizes[received] === total) return undefined;
  const beaten = sizes.reduce(
    (sum, size, id) => sum + size * (1 + Math.sign(left(id) - left(received))),
    0,
  );
  return Math.round((50 * beaten) / total);
}
