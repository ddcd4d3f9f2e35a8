import type { AnyClue, Scoring } from "../feedback.ts";
import type { Space } from "../space.ts";
import type { Symbols } from "../symbols.ts";

/** Scores guesses against a fixed list of secrets. */
export interface Scorer {
  /** The id of a win, which is above every other. */
  readonly win: number;
  /** Writes an id for each secret. Two get the same id if they would give the same feedback. */
  scoreInto(guess: Symbols, out: Uint8Array | Uint16Array): void;
  /** Writes how many of the secrets get each id. */
  countInto(guess: Symbols, out: Int32Array): void;
}

/** What a game tells its player about a guess. */
export type Telling = "pegs" | "blacks" | "whites" | "marks";

/** The most that any of the clues tells. With nothing to go on, it is black and white pegs. */
export function tellingOf(clues: readonly AnyClue[]): Telling {
  const counted = clues.filter((clue) => "black" in clue);
  if (clues.some((clue) => "marks" in clue)) return "marks";
  const blacks = counted.some(({ black }) => black !== null);
  const whites = counted.some(({ white }) => white !== null);
  if (blacks === whites) return "pegs";
  return blacks ? "blacks" : "whites";
}

/** The most feedbacks, besides the win, that a guess can get from this many secrets. */
export function mostFeedbacks(telling: Telling, length: number, secrets: number): number {
  const kinds = {
    pegs: ((length + 1) * (length + 2)) / 2,
    blacks: length,
    whites: length + 1,
    marks: 3 ** length,
  };
  return Math.min(secrets, kinds[telling]);
}

/** For any feedback, at many times the cost of `PackedCodes`. Each guess numbers its own ids. */
export class AnyScorer implements Scorer {
  readonly win: number;
  readonly #secrets: readonly Symbols[];
  /** For each symbol, its copies in each secret. */
  readonly #copies: Uint8Array[];
  readonly #ids: Uint16Array;
  readonly #telling: Telling;
  readonly #isSlot: boolean;

  constructor(space: Space, secrets: readonly Symbols[], telling: Telling, scoring?: Scoring) {
    this.win = mostFeedbacks(telling, space.length, secrets.length);
    this.#secrets = secrets;
    this.#ids = new Uint16Array(secrets.length);
    this.#telling = telling;
    this.#isSlot = scoring === "slot";
    this.#copies = Array.from(space.alphabet, () => new Uint8Array(secrets.length));
    for (const [index, secret] of secrets.entries()) {
      for (const symbol of secret) this.#copies[symbol]![index]!++;
    }
  }

  scoreInto(guess: Symbols, out: Uint8Array | Uint16Array): void {
    const symbols = [...new Set(guess)];
    const copies = symbols.map((symbol) => this.#copies[symbol]!);
    const played = symbols.map((symbol) =>
      guess.reduce((count, other) => count + Number(other === symbol), 0),
    );
    const ids = new Map<number, number>();
    for (let index = 0; index < this.#secrets.length; index++) {
      const secret = this.#secrets[index]!;
      let black = 0;
      let pegs = 0;
      // Marks say just which places are black, and how many pegs each symbol earns.
      let marks = 0;
      for (let position = 0; position < guess.length; position++) {
        const hit = secret[position] === guess[position] ? 1 : 0;
        black += hit;
        marks = marks * 2 + hit;
      }
      for (let at = 0; at < played.length; at++) {
        const held = copies[at]![index]!;
        const earned = this.#isSlot && held > 0 ? played[at]! : Math.min(held, played[at]!);
        pegs += earned;
        marks = marks * (played[at]! + 1) + earned;
      }
      out[index] = black === guess.length ? this.win : idOf(this.#told(black, pegs, marks), ids);
    }
  }

  countInto(guess: Symbols, out: Int32Array): void {
    const ids = this.#ids;
    this.scoreInto(guess, ids);
    out.fill(0);
    for (let at = 0; at < ids.length; at++) out[ids[at]!]!++;
  }

  #told(black: number, pegs: number, marks: number): number {
    switch (this.#telling) {
      case "pegs":
        return black * 32 + pegs;
      case "blacks":
        return black;
      case "whites":
        return pegs - black;
      case "marks":
        return marks;
    }
  }
}

function idOf(feedback: number, ids: Map<number, number>): number {
  let id = ids.get(feedback);
  if (id === undefined) {
    id = ids.size;
    ids.set(feedback, id);
  }
  return id;
}
