import { bytePopCounts } from "../bits.ts";
import type { Space } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import { PackedCodes } from "./packed.ts";
import { type Play, scorerFor } from "./play.ts";

/** Keys, as ascending indexes into a table. */
export type KeySet = Uint16Array;

/** The feedback of every guess against every key. The keys are the first of the guesses. */
export class ScoreTable {
  readonly space: Space;
  readonly guesses: readonly Symbols[];
  readonly keyCount: number;
  readonly win: number;
  /** The result of `measure`: how many keys give each feedback. */
  readonly sizes: Int32Array;
  /** The result of `countAnswers`: how many different feedbacks each guess can get. */
  readonly answers: Uint8Array;
  /** The result of `countAnswers`: the guesses with enough answers. */
  readonly passed: Int32Array;
  /** A row for each key, and in it a feedback id for each guess. */
  readonly #ids: Uint8Array;
  /** The same with one bit set for each id, eight ids to a plane, four guesses to a word. */
  readonly #planes: Int32Array[];
  readonly #answerWords: Int32Array;
  readonly #starts: Int32Array;
  readonly #stride: number;

  constructor(space: Space, keys: readonly Symbols[], probes: readonly Symbols[], play: Play) {
    const scorer = scorerFor(space, keys, play);
    this.space = space;
    this.guesses = [...keys, ...probes];
    this.keyCount = keys.length;
    this.win = scorer.win;
    this.sizes = new Int32Array(this.win + 1);
    this.#starts = new Int32Array(this.win + 1);
    this.#stride = Math.ceil(this.guesses.length / 16) * 16;
    this.answers = new Uint8Array(this.#stride);
    this.passed = new Int32Array(this.#stride);
    this.#answerWords = new Int32Array(this.answers.buffer);

    this.#ids = new Uint8Array(keys.length * this.#stride);
    if (scorer instanceof PackedCodes) {
      // The usual pegs are the same either way round, and a whole row is quicker to write.
      const packed = new PackedCodes(space, this.guesses);
      for (const [row, key] of keys.entries()) packed.scoreInto(key, this.#ids, row * this.#stride);
    } else {
      const ids = new Uint8Array(keys.length);
      for (const [column, guess] of this.guesses.entries()) {
        scorer.scoreInto(guess, ids);
        for (let row = 0; row < ids.length; row++)
          this.#ids[row * this.#stride + column] = ids[row]!;
      }
    }
    this.#planes = toPlanes(this.#ids, (this.win >> 3) + 1);
  }

  /** Fills `sizes` for one guess. */
  measure(keys: KeySet, guess: number): void {
    const { sizes } = this;
    const ids = this.#ids;
    const stride = this.#stride;
    for (let id = 0; id < sizes.length; id++) sizes[id] = 0;
    for (let at = 0; at < keys.length; at++) {
      sizes[ids[(Math.imul(keys[at]!, stride) + guess) | 0]!]!++;
    }
  }

  /** The parts of at least `smallest` keys that a guess leaves, smallest first. Fills `sizes`. */
  split(keys: KeySet, guess: number, smallest: number): KeySet[] {
    this.measure(keys, guess);
    const { sizes } = this;
    // A counting sort, so that the parts can share one allocation.
    const next = this.#starts;
    for (let id = 1; id < sizes.length; id++) next[id] = next[id - 1]! + sizes[id - 1]!;
    const sorted = new Uint16Array(keys.length);
    for (let at = 0; at < keys.length; at++) {
      sorted[next[this.#ids[keys[at]! * this.#stride + guess]!]!++] = keys[at]!;
    }
    const parts: KeySet[] = [];
    for (let id = 0; id < this.win; id++) {
      if (sizes[id]! >= smallest) parts.push(sorted.subarray(next[id]! - sizes[id]!, next[id]));
    }
    next[0] = 0;
    return parts.sort((a, b) => a.length - b.length);
  }

  /**
   * Fills `answers` for every guess, far more cheaply than by measuring each. Lists those with at
   * least `enough` in `passed`, and returns how many there are.
   */
  countAnswers(keys: KeySet, enough: number): number {
    const words = this.#answerWords.fill(0);
    for (const plane of this.#planes) addAnswers(plane, keys, words);

    // Adding this carries into the top bit of each byte that is large enough.
    const carry = Math.imul(128 - Math.min(128, enough), 0x01010101);
    let count = 0;
    for (let word = 0; word < words.length; word++) {
      if (((words[word]! + carry) & 0x80808080) === 0) continue;
      const end = Math.min(word * 4 + 4, this.guesses.length);
      for (let guess = word * 4; guess < end; guess++) {
        if (this.answers[guess]! >= enough) this.passed[count++] = guess;
      }
    }
    return count;
  }
}

function toPlanes(ids: Uint8Array, count: number): Int32Array[] {
  const bytes = new Uint8Array(ids.length * count);
  for (let at = 0; at < ids.length; at++) {
    bytes[(Math.imul(ids[at]! >> 3, ids.length) + at) | 0] = 1 << (ids[at]! & 7);
  }
  return Array.from(
    { length: count },
    (_, plane) => new Int32Array(bytes.buffer, plane * ids.length, ids.length / 4),
  );
}

/** ORs the keys' rows together, sixteen guesses at a time, and counts each guess's bits. */
function addAnswers(plane: Int32Array, keys: KeySet, answers: Int32Array): void {
  const wordsInRow = answers.length;
  for (let column = 0; column < wordsInRow; column += 4) {
    let a = 0;
    let b = 0;
    let c = 0;
    let d = 0;
    for (let at = 0; at < keys.length; at++) {
      const start = (Math.imul(keys[at]!, wordsInRow) + column) | 0;
      a |= plane[start]!;
      b |= plane[(start + 1) | 0]!;
      c |= plane[(start + 2) | 0]!;
      d |= plane[(start + 3) | 0]!;
    }
    answers[column]! += bytePopCounts(a);
    answers[column + 1]! += bytePopCounts(b);
    answers[column + 2]! += bytePopCounts(c);
    answers[column + 3]! += bytePopCounts(d);
  }
}
