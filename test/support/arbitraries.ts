import fc from "fast-check";
import { fits, score } from "../../src/engine/feedback.ts";
import { sizeOf } from "../../src/engine/space.ts";
import { board } from "./boards.ts";
import { everyCode } from "./play-out.ts";

export const bruteForce = ({ space, clues }) =>
  everyCode(space).filter((key) => clues.every((clue) => fits(key, clue)));

const alphabets = (symbols, minLength) =>
  fc.subarray([...symbols], { minLength }).map((some) => some.sort().join(""));

export const spaces = (maxSize, maxLength = 6) =>
  fc
    .record({
      alphabet: fc.oneof(
        { arbitrary: alphabets("0179abcqxz", 2), weight: 4 },
        alphabets(board(1, 36).alphabet, 30),
      ),
      length: fc.integer({ min: 1, max: maxLength }),
      repeats: fc.boolean(),
    })
    .filter((space) => sizeOf(space) > 0 && sizeOf(space) <= maxSize);

/** Any string over the alphabet: a guess may repeat a symbol even where keys may not. */
export const guesses = ({ alphabet, length }) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength: length, maxLength: length });

/** Clues that one secret really earns. */
export const truePositions = (anySpace, { minClues = 1, maxClues = 5 } = {}) =>
  anySpace.chain((space) =>
    fc
      .tuple(
        fc.constantFrom(...everyCode(space)),
        fc.array(guesses(space), { minLength: minClues, maxLength: maxClues }),
      )
      .map(([secret, played]) => ({
        space,
        clues: played.map((guess) => ({ guess, ...score(secret, guess) })),
      })),
  );

/** True clues, of which one has had its feedback replaced. */
export const mistypedPositions = (anySpace) =>
  fc.tuple(truePositions(anySpace), fc.nat(), fc.nat(), fc.nat()).map(([position, i, b, w]) => {
    const { space, clues } = position;
    const index = i % clues.length;
    const black = b % (space.length + 1);
    const white = w % (space.length - black + 1);
    return { space, clues: clues.with(index, { ...clues[index], black, white }) };
  });
