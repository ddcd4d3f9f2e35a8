/** Branch and bound for the guess of least cost. */
import { settle } from "./budget";
import { Candidates } from "./candidates";
import { codeAt } from "./codes";
import { lookAtAnswers, lookAtKeys, lookAtSizes } from "./floors";
import { recall, remember, startMemo } from "./memo";
import { allocate, mark, release } from "./memory";
import { Look, NO_LIMIT, Part } from "./part";
import { Split } from "./split";
import { Symmetry } from "./symmetry";
import { keyCount, win } from "./table";

/** Below this many keys, trying a guess is cheaper than looking for its symmetric twin. */
const MIN_SYMMETRY_KEYS = 16;
/** From this many keys, a floor depends more on the sizes of a guess's parts than on their number. */
const MANY_KEYS = 48;

/** The results of `search`. */
export let bestGuess = 0;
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
  let best = limit;
  const symmetry = usesSymmetry && part.size >= MIN_SYMMETRY_KEYS ? Symmetry.of(part) : null;
  if (part.keyFloor < best) {
    best = tryEach(part, Candidates.keysUnder(part, best), symmetry, best, width);
  }
  if (!isHard && best > max(part.floor, part.probeFloor)) {
    best = tryEach(part, Candidates.probesUnder(part, best), symmetry, best, width);
  }
  part.floor = best;
  if (best < limit) part.look = Look.Solved;
  release(start);
}

/** The least cost of the candidates, or the limit if none is under it. */
function tryEach(
  part: Part,
  candidates: Candidates,
  symmetry: Symmetry | null,
  limit: i32,
  width: i32,
): i32 {
  let best = limit;
  for (let tried = 0; candidates.count > 0 && best > part.floor; candidates.advance()) {
    const guess = candidates.guess;
    if (candidates.floor >= best) continue;
    if (symmetry !== null && !symmetry.isFirstOfItsKind(codeAt(guess))) continue;
    if (tried++ === width) {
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
  if (part.look >= look) return;
  if (look === Look.Keys) {
    if (part.size >= MANY_KEYS && !isHard) return;
    lookAtKeys(part, isHard);
  } else if (look === Look.Solved) solve(part, limit, width);
  else if (isHard) return;
  else if (look === Look.Answers) lookAtAnswers(part);
  else if (part.size >= MANY_KEYS) lookAtSizes(part);
  else return;
  remember(part);
}
