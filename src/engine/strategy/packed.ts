import type { Feedback } from "../feedback.ts";
import type { Space } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import { inKernel } from "./kernel.ts";
import type { Scorer } from "./scorer.ts";

/** Feedback as one small integer: triangular in black + white, so that the win comes last. */
export function feedbackId({ black, white }: Feedback): number {
  return ((black + white) * (black + white + 1)) / 2 + black;
}

export function winId({ length }: Space): number {
  return feedbackId({ black: length, white: 0 });
}

/** Scores the usual pegs in the kernel, sixteen codes at a time. Its ids are `feedbackId`s. */
export class PackedCodes implements Scorer {
  readonly win: number;
  readonly #loaded;

  constructor(space: Space, codes: readonly Symbols[]) {
    this.win = winId(space);
    const kinds = this.win + 1;
    this.#loaded = inKernel(space, codes, (kernel) => {
      const guessAt = kernel.reserveBytes(space.length);
      const idsAt = kernel.reserveBytes(kernel.stride.value);
      const sizesAt = kernel.reserveBytes(kinds * Int32Array.BYTES_PER_ELEMENT);
      const { buffer } = kernel.memory;
      const played = new Uint8Array(buffer, guessAt, space.length);
      return {
        ids: new Uint8Array(buffer, idsAt, codes.length),
        sizes: new Int32Array(buffer, sizesAt, kinds),
        score(guess: Symbols) {
          played.set(guess);
          kernel.score(guessAt, idsAt);
        },
        count: () => kernel.countIds(idsAt, sizesAt, kinds),
      };
    });
  }

  scoreInto(guess: Symbols, out: Uint8Array | Uint16Array): void {
    const { score, ids } = this.#loaded();
    score(guess);
    out.set(ids);
  }

  countInto(guess: Symbols, out: Int32Array): void {
    const { score, count, sizes } = this.#loaded();
    score(guess);
    count();
    out.set(sizes);
  }
}
