import { popCount } from "../bits.ts";
import type { Feedback } from "../feedback.ts";
import type { Space } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import type { Scorer } from "./scorer.ts";

/** Feedback as one small integer: triangular in black + white, so that the win comes last. */
export function feedbackId({ black, white }: Feedback): number {
  return ((black + white) * (black + white + 1)) / 2 + black;
}

export function winId({ length }: Space): number {
  return feedbackId({ black: length, white: 0 });
}

function nonZeroNibbles(bits: number): number {
  const halves = bits | (bits >>> 2);
  return Math.imul((halves | (halves >>> 1)) & 0x11111111, 0x11111111) >>> 28;
}

/**
 * Codes packed for scoring in bulk. A code's *places* hold a symbol in each nibble (each byte, past
 * 16 symbols), so XOR finds the blacks.
 * Its *tally* holds each symbol's count in unary, so AND takes the minimum of two
 * counts, and a population count gives black + white.
 */
export class PackedCodes implements Scorer {
  readonly win: number;
  readonly space: Space;
  readonly size: number;
  /** Word by word: all the first words, then all the second words. */
  readonly #places: Int32Array;
  readonly #tallies: Int32Array;
  /** The code being scored against, packed likewise. */
  readonly #place: Int32Array;
  readonly #tally: Int32Array;
  readonly #symbolBits: 4 | 8;

  constructor(space: Space, codes: readonly Symbols[]) {
    this.space = space;
    this.win = winId(space);
    this.size = codes.length;
    this.#symbolBits = space.alphabet.length > 16 ? 8 : 4;
    this.#place = new Int32Array(Math.ceil((space.length * this.#symbolBits) / 32));
    this.#tally = new Int32Array(Math.ceil((space.length * space.alphabet.length) / 32));
    this.#places = new Int32Array(this.#place.length * this.size);
    this.#tallies = new Int32Array(this.#tally.length * this.size);
    for (let index = 0; index < this.size; index++) {
      this.#pack(codes[index]!);
      for (let word = 0; word < this.#place.length; word++) {
        this.#places[word * this.size + index] = this.#place[word]!;
      }
      for (let word = 0; word < this.#tally.length; word++) {
        this.#tallies[word * this.size + index] = this.#tally[word]!;
      }
    }
  }

  /** Writes the `feedbackId` of every code against `other` to `out`, from `offset` on. */
  scoreInto(other: Symbols, out: Uint8Array | Uint16Array, offset = 0): void {
    const tallyWords = this.#pack(other);
    const isOneWord = tallyWords === 1 && this.#place.length === 1 && this.#symbolBits === 4;
    if (isOneWord) this.#scoreOneWord(out, offset);
    else this.#scoreManyWords(tallyWords, out, offset);
  }

  /** Returns the number of tally words in use. Only much-repeated symbols reach a second. */
  #pack(code: Symbols): number {
    const place = this.#place;
    const tally = this.#tally;
    const symbols = this.space.alphabet.length;
    for (let word = 0; word < place.length; word++) place[word] = 0;
    for (let word = 0; word < tally.length; word++) tally[word] = 0;
    let highest = 0;
    for (let position = 0; position < code.length; position++) {
      let bit = code[position]!;
      const offset = position * this.#symbolBits;
      place[offset >> 5]! |= bit << (offset & 31);
      while ((tally[bit >> 5]! >>> (bit & 31)) & 1) bit += symbols;
      tally[bit >> 5]! |= 1 << (bit & 31);
      highest = Math.max(highest, bit);
    }
    return (highest >> 5) + 1;
  }

  #scoreOneWord(out: Uint8Array | Uint16Array, offset: number): void {
    const { size } = this;
    const { length } = this.space;
    const places = this.#places;
    const tallies = this.#tallies;
    const place = this.#place[0]!;
    const tally = this.#tally[0]!;
    for (let index = 0; index < size; index++) {
      const pegs = popCount(tallies[index]! & tally);
      const misses = nonZeroNibbles(places[index]! ^ place);
      out[offset + index] = (Math.imul(pegs, pegs + 1) >> 1) + length - misses;
    }
  }

  #scoreManyWords(tallyWords: number, out: Uint8Array | Uint16Array, offset: number): void {
    const { size } = this;
    for (let index = 0; index < size; index++) {
      let pegs = 0;
      let black = this.space.length;
      for (let word = 0; word < tallyWords; word++) {
        pegs += popCount(this.#tallies[word * size + index]! & this.#tally[word]!);
      }
      for (let word = 0; word < this.#place.length; word++) {
        const bits = this.#places[word * size + index]! ^ this.#place[word]!;
        black -= nonZeroNibbles(this.#symbolBits === 4 ? bits : (bits | (bits >>> 4)) & 0x0f0f0f0f);
      }
      out[offset + index] = (Math.imul(pegs, pegs + 1) >> 1) + black;
    }
  }
}
