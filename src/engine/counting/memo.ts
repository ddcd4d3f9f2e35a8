import { mix } from "./row-set.ts";

/** The value of a state that has not been worked out yet. */
export const UNKNOWN = -1;

/**
 * A map from a pair of integers to a third. Each entry lies in one piece, so a look-up in a large
 * table costs a single cache miss.
 */
export class Memo {
  /** Open addressing, three cells to an entry: the value, then the pair. */
  #cells = new Int32Array(3 * 64).fill(UNKNOWN);
  #mask = 63;
  #size = 0;

  get(first: number, second: number): number {
    return this.#cells[this.#find(first, second)]!;
  }

  /** The pair must be new. */
  set(first: number, second: number, value: number): void {
    const at = this.#find(first, second);
    this.#cells[at] = value;
    this.#cells[at + 1] = first;
    this.#cells[at + 2] = second;
    if (++this.#size * 3 > this.#mask * 2) this.#grow();
  }

  /** Where the pair is, or would go. */
  #find(first: number, second: number): number {
    const cells = this.#cells;
    for (let slot = mix(mix(0, first), second); ; slot++) {
      const at = (slot & this.#mask) * 3;
      if (cells[at] === UNKNOWN || (cells[at + 1] === first && cells[at + 2] === second)) return at;
    }
  }

  #grow(): void {
    const old = this.#cells;
    this.#cells = new Int32Array(old.length * 2).fill(UNKNOWN);
    this.#mask = this.#mask * 2 + 1;
    this.#size = 0;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at] !== UNKNOWN) this.set(old[at + 1]!, old[at + 2]!, old[at]!);
    }
  }
}
