import { create, Span } from "./memory";

/** How closely a part has been looked at. Each look costs more than the last. */
export enum Look {
  None,
  /** Each of its keys has been weighed as a guess. */
  Keys,
  /** The answers of every guess have been counted. */
  Answers,
  /** The parts of every guess have been measured. */
  Sizes,
  /** The floor is the cost. */
  Solved,
}

export const NO_LIMIT = 1 << 30;

/** A set of keys, and what is known of its cost: the total of guesses to find each of them. */
@final
@unmanaged
export class Part {
  /** Rows of the table, in ascending order. */
  keys: Span<u16>;
  size: i32;
  look: Look;
  /** The cost is at least this. */
  floor: i32;
  /** The cost is at least this if the first guess is a key. */
  keyFloor: i32;
  /** No guess has more answers on these keys, besides the win. */
  branching: i32;

  static of(keys: Span<u16>, size: i32, branching: i32): Part {
    const part = create<Part>();
    part.keys = keys;
    part.size = size;
    part.look = Look.None;
    part.floor = leastCost(size, branching);
    part.keyFloor = part.floor;
    part.branching = min(size, branching);
    return part;
  }

  /** A probe cannot win, so at best it heads a perfect tree whose first place is empty. */
  get probeFloor(): i32 {
    return leastCost(this.size + 1, this.branching) - 1;
  }

  has(key: i32): bool {
    let low = 0;
    let high = this.size - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (i32(this.keys[middle]) < key) low = middle + 1;
      else high = middle;
    }
    return i32(this.keys[low]) === key;
  }
}

/** The cost of a perfect tree: one key is found by the first guess, `branching` by the second... */
export function leastCost(keys: i32, branching: i32): i32 {
  let cost = 0;
  for (let left = keys, found = 1; left > 0; left -= found, found *= branching) cost += left;
  return cost;
}
