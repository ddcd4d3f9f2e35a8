/** Branch and bound for the guess of least cost. */
import { settle } from "./budget";
import { Candidates, NO_GUESS } from "./candidates";
import { lookAtAnswers, lookAtKeys, lookAtSizes } from "./floors";
import { recall, remember, startMemo } from "./memo";
import { allocate, mark, release } from "./memory";
import { Look, NO_LIMIT, Part } from "./part";
import { Split } from "./split";
import { Symmetry } from "./symmetry";
import { keyCount, win } from "./table";

/** Below this many keys, trying a guess is cheaper than looking for its symmetric twin. */
const MIN_SYMMETRY_KEYS = 16;
/** From this many keys to an answer, the sizes of a guess's parts tell more than their number. */
const CROWDED = 5;

/** The results of `search`. */
export let bestGuess = NO_GUESS;
/** Whether the width hid any guess that might have been better. */
export let narrowed = false;

let isHard = false;
let usesSymmetry = false;

/**
 * The least cost of all the table's keys. Only `width` keys and as many probes are tried at the
 * root, and fewer at each level below. A key wins a tie with a probe. `hard` play has no probes.
 */
export function search(width: i32, hard: bool, symmetric: bool): i32 {
  isHard = hard;
  usesSymmetry = symmetric;
  narrowed = false;
  const start = mark();
  startMemo();
  const keys = allocate<u16>(keyCount);
  for (let key = 0; key < keyCount; key++) keys[key] = u16(key);
  const root = Part.of(keys, keyCount, win);
  lookAtAnswers(root);
  solve(root, NO_LIMIT, width);
  release(start);
  settle();
  return root.floor;
}

/** Finds the part's cost if that is under the limit, or else raises its floor to the limit. */
function solve(part: Part, limit: i32, width: i32): void {
  const start = mark();
  const symmetry = usesSymmetry && part.size >= MIN_SYMMETRY_KEYS ? Symmetry.of(part) : null;
  let best = limit;
  if (best > part.keyFloor) {
    best = leastCostOf(Candidates.keysUnder(part, symmetry, best), part, best, width);
  }
  if (!isHard && best > max(part.floor, part.probeFloor)) {
    best = leastCostOf(Candidates.probesUnder(part, symmetry, best), part, best, width);
  }
  part.floor = best;
  if (best < limit) part.look = Look.Solved;
  release(start);
}

/** The limit, if no candidate costs less. */
function leastCostOf(candidates: Candidates, part: Part, limit: i32, width: i32): i32 {
  let best = limit;
  for (let tried = 0; best > part.floor; tried++) {
    const guess = candidates.takeUnder(best);
    if (guess === NO_GUESS) break;
    if (tried === width) {
      narrowed = true;
      break;
    }
    const cost = costOf(part, guess, best, narrower(width));
    if (cost >= best) continue;
    best = cost;
    if (part.size === keyCount) bestGuess = guess;
  }
  return best;
}

function narrower(width: i32): i32 {
  return width === i32.MAX_VALUE ? width : (width + 3) >> 2;
}

/** The cost of a guess if that is under the limit, or else some value that is not. */
function costOf(whole: Part, guess: i32, limit: i32, width: i32): i32 {
  const start = mark();
  const split = Split.of(whole, guess);
  let total = split.floor;
  // Every part gets each look before any gets the next, since a cheap one often settles the matter.
  for (let look = Look.Keys; look <= Look.Solved; look++) {
    for (let at = 0; at < split.count && total < limit; at++) {
      const part = split.parts[at];
      total -= part.floor;
      raiseFloor(part, look, limit - total, width);
      total += part.floor;
    }
  }
  release(start);
  return total;
}

function raiseFloor(part: Part, look: Look, limit: i32, width: i32): void {
  if (look === Look.Keys) recall(part);
  if (part.look >= look || !isWorthwhile(part, look)) return;
  if (look === Look.Keys) lookAtKeys(part, isHard);
  else if (look === Look.Answers) lookAtAnswers(part);
  else if (look === Look.Sizes) lookAtSizes(part);
  else solve(part, limit, width);
  remember(part);
}

function isWorthwhile(part: Part, look: Look): bool {
  const isCrowded = part.size >= CROWDED * part.branching;
  if (look === Look.Keys) return isHard || !isCrowded;
  if (look === Look.Answers) return !isHard;
  if (look === Look.Sizes) return !isHard && isCrowded;
  return true;
}
