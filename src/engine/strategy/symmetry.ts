import type { Space } from "../space.ts";
import type { Symbols } from "../symbols.ts";

/** The image of a code holds `symbols[code[positions[i]]]` at position i. */
interface Transform {
  readonly positions: readonly number[];
  readonly symbols: readonly number[];
}

/** Beyond this there are too many orders of positions to try, and only swaps are. */
const MAX_PERMUTED_LENGTH = 5;

/**
 * The reorderings of positions and renamings of symbols that map a set of keys onto itself.
 * Guesses that they map to each other are equally good. Each is checked on the keys, so one may
 * be missed, which only costs time, but none is false.
 */
export class Symmetry {
  readonly #base: number;
  /** For each symbol, those it can be swapped with (itself too), in order. */
  readonly #twins: number[][] = [];
  readonly #transforms: Transform[] = [];
  readonly #renamed: Int8Array;
  readonly #taken: Int8Array;

  constructor({ alphabet, length }: Space, keys: readonly Symbols[]) {
    this.#base = alphabet.length;
    this.#renamed = new Int8Array(this.#base);
    this.#taken = new Int8Array(this.#base);
    const orders = positionOrders(length);
    const identity = { positions: orders[0]!, symbols: upTo(this.#base) };
    const values = new Set(keys.map((key) => this.#valueOf(key, identity)));
    const keepsKeys = (transform: Transform) =>
      keys.every((key) => values.has(this.#valueOf(key, transform)));

    // How often a symbol stands at each position: a transform must preserve these profiles.
    const profiles = identity.symbols.map(() => new Int32Array(length));
    for (const key of keys) {
      for (let position = 0; position < length; position++) profiles[key[position]!]![position]!++;
    }
    const matches = (from: number, to: number, positions: readonly number[]) =>
      positions.every((source, position) => profiles[from]![source] === profiles[to]![position]);

    for (const symbol of identity.symbols) {
      const twins = this.#twins.find(
        ([twin = 0]) =>
          matches(symbol, twin, identity.positions) &&
          keepsKeys({ ...identity, symbols: swapped(identity.symbols, symbol, twin) }),
      );
      twins?.push(symbol);
      this.#twins.push(twins ?? [symbol]);
    }

    // With no twins to rename, the identity maps nothing anywhere.
    const hasTwins = this.#twins.some((twins) => twins.length > 1);
    for (const positions of orders.slice(hasTwins ? 0 : 1)) {
      const symbols: number[] = [];
      for (const from of identity.symbols) {
        const to = identity.symbols.find(
          (to) => matches(from, to, positions) && !symbols.includes(to),
        );
        if (to === undefined) break;
        symbols.push(to);
      }
      const transform = { positions, symbols };
      if (symbols.length === this.#base && keepsKeys(transform)) this.#transforms.push(transform);
    }
  }

  /** False if a guess earlier in alphabetical order is known to be just as good. */
  isFirstOfItsKind(guess: Symbols): boolean {
    for (const transform of this.#transforms) {
      if (this.#mapsEarlier(guess, transform)) return false;
    }
    return true;
  }

  /** Transforms the guess, renaming twins to come as early as they can, and compares. */
  #mapsEarlier(guess: Symbols, { positions, symbols }: Transform): boolean {
    const renamed = this.#renamed;
    const taken = this.#taken;
    for (let symbol = 0; symbol < this.#base; symbol++) {
      renamed[symbol] = -1;
      taken[symbol] = 0;
    }
    for (let position = 0; position < guess.length; position++) {
      const symbol = symbols[guess[positions[position]!]!]!;
      const twins = this.#twins[symbol]!;
      if (renamed[symbol] === -1) renamed[symbol] = twins[taken[twins[0]!]!++]!;
      if (renamed[symbol] !== guess[position]) return renamed[symbol]! < guess[position]!;
    }
    return false;
  }

  #valueOf(code: Symbols, { positions, symbols }: Transform): number {
    let value = 0;
    for (const source of positions) value = value * this.#base + symbols[code[source]!]!;
    return value;
  }
}

const ORDERS = new Map<number, number[][]>();

/** The identity comes first. */
function positionOrders(length: number): number[][] {
  let orders = ORDERS.get(length);
  if (!orders) {
    const all = upTo(length);
    const swaps = all.flatMap((a) => upTo(a).map((b) => swapped(all, a, b)));
    orders = length <= MAX_PERMUTED_LENGTH ? permutations(all) : [all, ...swaps];
    ORDERS.set(length, orders);
  }
  return orders;
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) =>
    permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

function swapped(items: readonly number[], a: number, b: number): number[] {
  return items.with(a, items[b]!).with(b, items[a]!);
}

function upTo(count: number): number[] {
  return [...Array(count).keys()];
}
