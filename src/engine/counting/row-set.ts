/**
 * Gives each distinct row of integers a number, from 0 up. A Map would need a string for every
 * row, and many times the memory.
 */
export class RowSet {
  size = 0;
  /** The rows end to end, in the order that they were first added. */
  cells: Int32Array;
  readonly #width: number;
  /** Open addressing. Each slot holds a row's number plus one, or 0 if it is free. */
  #slots = new Int32Array(64);

  constructor(width: number) {
    this.#width = width;
    this.cells = new Int32Array(32 * width);
  }

  /** The number of this row, which is added if it is new. */
  add(row: Int32Array): number {
    const width = this.#width;
    const { cells } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hash(row, 0, width) & mask;
    for (; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = (slots[slot]! - 1) * width;
      let column = 0;
      while (column < width && cells[start + column] === row[column]) column++;
      if (column === width) return slots[slot]! - 1;
    }
    const id = this.size++;
    for (let column = 0; column < width; column++) cells[id * width + column] = row[column]!;
    slots[slot] = id + 1;
    if (this.size * 2 === slots.length) this.#grow();
    return id;
  }

  #grow(): void {
    const cells = new Int32Array(this.cells.length * 2);
    cells.set(this.cells);
    const slots = new Int32Array(this.#slots.length * 2);
    const mask = slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      let slot = hash(cells, id * this.#width, this.#width) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = id + 1;
    }
    this.cells = cells;
    this.#slots = slots;
  }
}

function hash(cells: Int32Array, start: number, width: number): number {
  let mixed = 0;
  for (let at = start; at < start + width; at++) mixed = mix(mixed, cells[at]!);
  return mixed;
}

/** Folds one more integer into a hash. */
export function mix(hashed: number, value: number): number {
  const product = Math.imul(hashed ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}
