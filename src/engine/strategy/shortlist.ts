import { Keys } from "../counting/keys.ts";
import { type Space, sizeOf } from "../space.ts";
import type { Symbols } from "../symbols.ts";
import type { Sample } from "./sample.ts";

interface Rated {
  readonly guess: Symbols;
  readonly estimate: number;
}

/** The largest space whose codes are ever listed: 5x8. */
export const MAX_LISTED_CODES = 2 ** 15;
/** What rating a guess costs besides scoring it, in scores. */
const RATING_OVERHEAD = 30;
const MAX_CLIMB = 6000;

let lastListed: { name: string; codes: readonly Symbols[] } | undefined;

/** Every code in alphabetical order. The last list is kept, since a game asks for it each turn. */
export function listCodes(space: Space): readonly Symbols[] {
  const name = `${space.alphabet.length} ${space.length} ${space.repeats}`;
  if (lastListed?.name !== name) {
    lastListed = { name, codes: Keys.of({ space, clues: [] }).all() };
  }
  return lastListed.codes;
}

/** Promising guesses, best first by a one-guess look, found with about this many scores. */
export function shortlist(keys: Keys, sample: Sample, scores: number, hard: boolean): Symbols[] {
  const { space } = keys;
  const affordable = scores / (sample.codes.length + RATING_OVERHEAD);
  const isLegal = (guess: Symbols) => !hard || keys.has(guess);
  const rated =
    (hard ? keys.count : sizeOf(space)) <= Math.min(affordable, MAX_LISTED_CODES)
      ? (hard ? keys.all() : listCodes(space)).map((guess) => ({
          guess,
          estimate: sample.estimate(guess),
        }))
      : climb(space, sample, Math.min(affordable, MAX_CLIMB), isLegal);
  return rated.sort(byEstimate).map(({ guess }) => guess);
}

/** Rates some keys, then keeps rating the neighbours of the best guess not yet explored. */
function climb(
  space: Space,
  sample: Sample,
  ratings: number,
  isLegal: (guess: Symbols) => boolean,
): Rated[] {
  const rated = new Map<string, Rated>();
  const frontier = new Set<Rated>();
  const rate = (guess: Symbols) => {
    const name: string = Reflect.apply(String.fromCharCode, undefined, guess);
    if (rated.has(name) || !isLegal(guess)) return;
    const entry = { guess, estimate: sample.estimate(guess) };
    rated.set(name, entry);
    frontier.add(entry);
  };

  const { codes } = sample;
  const step = Math.max(1, codes.length / (ratings / 3));
  for (let at = 0; at < codes.length; at += step) rate(codes[Math.floor(at)]!);
  while (rated.size < ratings && frontier.size > 0) {
    const best = [...frontier].reduce((a, b) => (b.estimate < a.estimate ? b : a));
    frontier.delete(best);
    for (const neighbour of neighboursOf(best.guess, space)) rate(neighbour);
  }
  return [...rated.values()];
}

/** The legal guesses one changed symbol, or one swap, away. */
function* neighboursOf(guess: Symbols, { alphabet, repeats }: Space): Generator<Symbols> {
  for (const [position, held] of guess.entries()) {
    for (let symbol = 0; symbol < alphabet.length; symbol++) {
      if (repeats || !guess.includes(symbol)) yield guess.with(position, symbol);
    }
    for (let other = 0; other < position; other++) {
      yield guess.with(position, guess[other]!).with(other, held);
    }
  }
}

function byEstimate(a: Rated, b: Rated): number {
  return a.estimate - b.estimate;
}
