/** Three ways to raise a part's floor by looking one guess ahead, the cheapest first. */
import { codeCount } from "./codes";
import { Span } from "./memory";
import { Look, NO_LIMIT, Part } from "./part";
import { floorOfKey } from "./split";
import { BLOCK, countAnswers, LANES, laneSizes, measure, win } from "./table";

/** The result of `weighLanes`: the least that each guess could cost. */
export const laneFloors = changetype<Span<u16>>(memory.data(2 * LANES, 16));

export function lookAtKeys(part: Part, hard: bool): void {
  let lowest = NO_LIMIT;
  for (let at = 0; at < part.size && lowest > part.floor; at++) {
    lowest = min(lowest, floorOfKey(part, part.keys[at], lowest));
  }
  part.keyFloor = lowest;
  part.floor = max(part.floor, hard ? lowest : min(lowest, part.probeFloor));
  // Such a key leaves one pair at most, so its floor is its cost, and no probe does better.
  part.look = lowest <= 2 * part.size ? Look.Solved : Look.Keys;
}

export function lookAtAnswers(part: Part): void {
  let most = 1;
  for (let first = 0; first < codeCount && most < part.branching; first += BLOCK) {
    const widest = countAnswers(part, first);
    while (v128.any_true(i8x16.gt_u(widest, i8x16.splat(i8(most))))) most++;
  }
  part.branching = most;
  part.floor = max(part.floor, min(part.keyFloor, part.probeFloor));
  part.look = Look.Answers;
}

export function lookAtSizes(part: Part): void {
  let lowest = NO_LIMIT;
  for (let first = 0; first < codeCount && lowest > part.floor; first += LANES) {
    weighLanes(part, first);
    for (let lane = 0; lane < min(LANES, codeCount - first); lane++) {
      lowest = min<i32>(lowest, laneFloors[lane]);
    }
  }
  part.floor = max(part.floor, lowest);
  part.look = Look.Sizes;
}

/** Fills `laneSizes` and `laneFloors` for the vector of guesses that starts at this one. */
export function weighLanes(part: Part, first: i32): void {
  measure(part, first);
  // Of a part's keys, at most this many are found within one, two and three more guesses.
  const inOne = i16x8.splat(1);
  const inTwo = i16x8.splat(i16(1 + part.branching));
  const inThree = i16x8.splat(i16(1 + (1 + part.branching) * part.branching));
  for (let lane = 0; lane < LANES; lane += 8) {
    let floor = i16x8.splat(i16(part.size));
    for (let id = 0; id < win; id++) {
      const size = laneSizes.vector(id * LANES + lane);
      const early = i16x8.add(size, i16x8.sub_sat_u(size, inOne));
      const late = i16x8.add(i16x8.sub_sat_u(size, inTwo), i16x8.sub_sat_u(size, inThree));
      floor = i16x8.add_sat_u(floor, i16x8.add_sat_u(early, late));
    }
    laneFloors.setVector(lane, floor);
  }
}
