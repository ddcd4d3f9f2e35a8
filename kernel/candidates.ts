import { spend } from "./budget";
import { codeCount } from "./codes";
import { laneFloors, weighLanes } from "./floors";
import { allocate, create, Span, unallocated } from "./memory";
import { Part } from "./part";
import { floorOfKey, sizes } from "./split";
import { answers, BLOCK, countAnswers, keyCount, LANES, laneSizes, win } from "./table";

/** What each number of keys usually costs, in any whole units. */
let likelyCosts = unallocated<i32>();

/** Follows `reserveTable`. The host writes a cost for each number of keys, from none to all. */
export function reserveLikelyCosts(): Span<i32> {
  likelyCosts = allocate<i32>(keyCount + 1);
  return likelyCosts;
}

/** The guesses that might cost less than a limit, to be taken likeliest first. */
@final
@unmanaged
export class Candidates {
  /** A binary heap. An entry is a likely cost, a guess and its floor, from the high bits down. */
  private heap: Span<u64>;
  count: i32;

  static keysUnder(part: Part, limit: i32): Candidates {
    const candidates = Candidates.withRoomFor(part.size);
    for (let at = 0; at < part.size; at++) {
      const floor = floorOfKey(part, part.keys[at], limit);
      if (floor < limit) candidates.add(part.keys[at], floor, sizes, 1);
    }
    return candidates;
  }

  static probesUnder(part: Part, limit: i32): Candidates {
    const candidates = Candidates.withRoomFor(codeCount);
    // A part of k keys costs 2k - 1 or more, so a probe costs at least 3 * keys - answers.
    const tooFew = i8x16.splat(i8(max(1, 3 * part.size - limit)));
    for (let block = 0; block < codeCount; block += BLOCK) {
      if (!v128.any_true(i8x16.gt_u(countAnswers(part, block), tooFew))) continue;
      for (let at = 0; at < BLOCK; at += LANES) {
        const lanes = i8x16.bitmask(i8x16.gt_u(answers.vector(at), tooFew));
        if (lanes !== 0) candidates.addProbes(part, block + at, lanes, limit);
      }
    }
    return candidates;
  }

  get guess(): i32 {
    return u16(this.heap[0] >> 16);
  }

  get floor(): i32 {
    return u16(this.heap[0]);
  }

  /** Moves on to the next likeliest. */
  advance(): void {
    const heap = this.heap;
    const last = heap[--this.count];
    let at = 0;
    for (let child = 1; child < this.count; child = 2 * at + 1) {
      child += i32(heap[child + 1] < heap[child]);
      if (last <= heap[child]) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    spend(40);
  }

  private static withRoomFor(guesses: i32): Candidates {
    const candidates = create<Candidates>();
    candidates.heap = allocate<u64>(guesses);
    candidates.count = 0;
    return candidates;
  }

  /** Of the vector of guesses that starts at `first`, tries those with a bit in `lanes`. */
  private addProbes(part: Part, first: i32, lanes: i32, limit: i32): void {
    weighLanes(part, first);
    for (let left = lanes; left !== 0; left &= left - 1) {
      const lane = ctz(left);
      const floor = i32(laneFloors[lane]);
      if (floor >= limit || (first + lane < keyCount && part.has(first + lane))) continue;
      this.add(first + lane, floor, laneSizes.from(lane), LANES);
    }
  }

  /** The sizes of the guess's parts lie `step` apart. */
  private add(guess: i32, floor: i32, partSizes: Span<u16>, step: i32): void {
    let likely = 0;
    for (let id = 0; id < win; id++) likely += likelyCosts[partSizes[id * step]];
    const entry = (u64(likely) << 32) | (u64(guess) << 16) | u64(floor);
    const heap = this.heap;
    let at = this.count++;
    for (; at > 0 && heap[(at - 1) >> 1] > entry; at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = entry;
    spend(20 + win);
  }
}
