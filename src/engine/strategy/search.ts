import type { Budget } from "../budget.ts";
import { leastCosts, likelyCost } from "./bounds.ts";
import type { Play } from "./play.ts";
import { Symmetry } from "./symmetry.ts";
import type { KeySet, ScoreTable } from "./table.ts";

/** What is known so far about the cost of one set of keys. */
interface Node {
  readonly keys: KeySet;
  /** The cost is at least this, and exactly this once there is a `guess`. */
  floor: number;
  guess: number | undefined;
  /** The most answers that any guess has on these keys, or on a set that holds them. */
  branching: number;
  surveyed: boolean;
  symmetry: Symmetry | undefined;
}

interface Candidate {
  readonly guess: number;
  readonly floor: number;
  readonly estimate: number;
}

const NO_LIMIT = 2 ** 30 - 1;
/** What a split costs for each key, in steps of about a nanosecond. */
const SPLIT_STEPS = 400;
/** What is remembered only saves time, so past about 40 MB it is forgotten. */
const MAX_NODES = 100_000;
/** Below this many keys, trying a guess is cheaper than looking for its symmetric twin. */
const MIN_SYMMETRY_KEYS = 24;

/**
 * Branch and bound for the guess of least cost (see bounds.ts). With a `width`, only that many
 * guesses are tried at the root, and fewer at each level below. In `hard` play there are no probes.
 */
export class Search {
  /** Whether the width has hidden any guess that might have been better. */
  narrowed = false;
  readonly #table: ScoreTable;
  readonly #budget: Budget;
  readonly #width: number;
  readonly #hard: boolean;
  readonly #usesSymmetry: boolean;
  readonly #nodes = new Map<string, Node>();
  readonly #leastCosts: Int32Array[] = [];
  readonly #likelyCosts: Int32Array;

  constructor(table: ScoreTable, budget: Budget, width: number, { hard = false, words }: Play) {
    this.#table = table;
    this.#budget = budget;
    this.#width = width;
    this.#hard = hard;
    // A symmetry of the keys need not map words to words, and it tells codes apart by a double.
    const { alphabet, length } = table.space;
    this.#usesSymmetry = !words && Number.isSafeInteger(alphabet.length ** length);
    // Whole numbers, so that symmetric guesses tie exactly and keep their alphabetical order.
    this.#likelyCosts = new Int32Array(table.keyCount + 1).map((_, keys) => 64 * likelyCost(keys));
  }

  /** The best guess, as an index into the table, and its cost. A key wins a tie with a probe. */
  run(): { guess: number; cost: number } {
    const keys = new Uint16Array(this.#table.keyCount).map((_, key) => key);
    const root = this.#nodeFor(keys, this.#table.win);
    this.#solve(root, NO_LIMIT, this.#width);
    return { guess: root.guess!, cost: root.floor };
  }

  /** Finds the node's exact cost if that is under the limit, or else raises its floor to it. */
  #solve(node: Node, limit: number, width: number): void {
    if (node.guess !== undefined || node.floor >= limit) return;
    const { keys } = node;
    let best = limit;

    const tryEach = (candidates: Candidate[]) => {
      let tried = 0;
      for (const { guess, floor } of candidates) {
        if (best === node.floor) return;
        if (floor >= best) continue;
        if (tried++ >= width) {
          this.narrowed = true;
          return;
        }
        const cost = this.#costOf(node, guess, best, Math.ceil(width / 4));
        if (cost < best) {
          best = cost;
          node.guess = guess;
        }
      }
    };

    tryEach(this.#candidates(node, keys, best));
    if (this.#probeCouldBeat(node, best)) {
      tryEach(this.#candidates(node, this.#probesUnder(node, best), best));
    }
    node.floor = best;
  }

  /** The cost of a guess if that is under the limit, or else some value that is not. */
  #costOf({ keys, branching }: Node, guess: number, limit: number, width: number): number {
    this.#budget.spend(SPLIT_STEPS * keys.length);
    const { sizes, win } = this.#table;
    const nodes = this.#table.split(keys, guess, 3).map((part) => this.#nodeFor(part, branching));
    let total = keys.length;
    // One key always costs 1, and two cost 3.
    for (let id = 0; id < win; id++) total += sizes[id] === 1 ? 1 : sizes[id] === 2 ? 3 : 0;
    for (const node of nodes) total += node.floor;
    // A one-guess look at every part often settles the matter before any is searched in depth.
    for (const node of nodes) {
      if (total >= limit) return total;
      total -= node.floor;
      this.#survey(node, limit - total);
      total += node.floor;
    }
    for (const node of nodes) {
      if (total >= limit) return total;
      total -= node.floor;
      this.#solve(node, limit - total, width);
      total += node.floor;
    }
    return total;
  }

  /** Raises the node's floor to the lowest that any one guess allows, or to the limit. */
  #survey(node: Node, limit: number): void {
    if (node.surveyed || node.guess !== undefined) return;
    const { answers, sizes } = this.#table;
    let lowest = limit;
    const weigh = (guess: number) => {
      const floor = this.#floorOf(node, guess);
      if (floor >= lowest) return;
      lowest = floor;
      node.surveyed = true;
      // With no part of over two keys, the floor is the true cost, and the node needs no search.
      node.guess = sizes.every((size) => size <= 2) ? guess : undefined;
    };

    for (const key of node.keys) if (lowest > node.floor) weigh(key);
    if (this.#probeCouldBeat(node, lowest)) {
      for (const probe of this.#probesUnder(node, lowest)) {
        if (3 * node.keys.length - answers[probe]! < lowest) weigh(probe);
      }
    }
    node.floor = Math.max(node.floor, lowest);
  }

  /** A probe cannot win, so it costs two guesses for every key at the very least. */
  #probeCouldBeat({ keys, floor }: Node, cost: number): boolean {
    return !this.#hard && cost > Math.max(floor, 2 * keys.length);
  }

  /** A part of k keys costs 2k - 1 or more, so a probe costs at least 3 * keys - answers. */
  #probesUnder(node: Node, limit: number): Int32Array {
    const { keys } = node;
    const { answers, guesses, passed } = this.#table;
    const enough = Math.max(2, 3 * keys.length - limit + 1);
    if (enough > node.branching) return passed.subarray(0, 0);
    this.#budget.spend((keys.length + 4) * guesses.length);
    const count = this.#table.countAnswers(keys, enough);
    let probes = 0;
    node.branching = enough - 1;
    for (let at = 0; at < count; at++) {
      const guess = passed[at]!;
      node.branching = Math.max(node.branching, answers[guess]!);
      if (guess >= this.#table.keyCount || !keys.includes(guess)) passed[probes++] = guess;
    }
    return passed.subarray(0, probes);
  }

  /** The guesses that might cost less than the limit, the likeliest first. */
  #candidates(node: Node, guesses: KeySet | Int32Array, limit: number): Candidate[] {
    const { sizes, win } = this.#table;
    const candidates: Candidate[] = [];
    for (let at = 0; at < guesses.length; at++) {
      const floor = this.#floorOf(node, guesses[at]!);
      if (floor >= limit) continue;
      let estimate = 0;
      for (let id = 0; id < win; id++) estimate += this.#likelyCosts[sizes[id]!]!;
      candidates.push({ guess: guesses[at]!, floor, estimate });
    }
    return candidates.sort((a, b) => a.estimate - b.estimate);
  }

  /** The least that a guess could cost, from the sizes of its parts, which stay in the table. */
  #floorOf(node: Node, guess: number): number {
    if (this.#hasEarlierTwin(node, guess)) return NO_LIMIT;
    const { keys, branching } = node;
    const { sizes, win } = this.#table;
    const least = this.#leastCostsFor(branching);
    this.#budget.spend(4 * (keys.length + win));
    this.#table.measure(keys, guess);
    let floor = keys.length;
    for (let id = 0; id < win; id++) floor += least[sizes[id]!]!;
    return floor;
  }

  #nodeFor(keys: KeySet, branching: number): Node {
    const name: string = Reflect.apply(String.fromCharCode, undefined, keys);
    let node = this.#nodes.get(name);
    if (!node) {
      const floor = this.#leastCostsFor(branching)[keys.length]!;
      node = { keys, floor, guess: undefined, branching, surveyed: false, symmetry: undefined };
      if (this.#nodes.size === MAX_NODES) this.#nodes.clear();
      this.#nodes.set(name, node);
    }
    return node;
  }

  #leastCostsFor(branching: number): Int32Array {
    this.#leastCosts[branching] ??= leastCosts(this.#table.keyCount, branching);
    return this.#leastCosts[branching];
  }

  #hasEarlierTwin(node: Node, guess: number): boolean {
    if (!this.#usesSymmetry || node.keys.length < MIN_SYMMETRY_KEYS) return false;
    const { space, guesses } = this.#table;
    node.symmetry ??= new Symmetry(
      space,
      Array.from(node.keys, (key) => guesses[key]!),
    );
    return !node.symmetry.isFirstOfItsKind(guesses[guess]!);
  }
}
