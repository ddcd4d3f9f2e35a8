import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Keys } from "../../src/engine/counting/keys.ts";
import { fits, isWin, score } from "../../src/engine/feedback.ts";
import { advise } from "../../src/engine/strategy/advice.ts";
import { lookUp, perfectAverage } from "../../src/engine/strategy/book.ts";
import { feedbackId, PackedCodes } from "../../src/engine/strategy/packed.ts";
import { LIVE, plan } from "../../src/engine/strategy/plan.ts";
import { Sample } from "../../src/engine/strategy/sample.ts";
import { toCode, toSymbols } from "../../src/engine/symbols.ts";
import { bruteForce, guesses, spaces, truePositions } from "../support/arbitraries.ts";
import { BULLS, board, DIGITS } from "../support/boards.ts";
import { everyCode, groupByClue, playOut } from "../support/play-out.ts";
import { positionFrom } from "../support/positions.ts";

/** Tries every guess at every turn: no bounds, no symmetry. */
function unprunedSearch({ space, hard }) {
  const codes = everyCode(space);
  const known = new Map();
  const costOf = (keys, guess) =>
    groupByClue(keys, guess).reduce((total, [clue, left]) => {
      if (isWin(clue)) return total;
      return left.length === keys.length ? Infinity : total + optimum(left);
    }, keys.length);
  const optimum = (keys) => {
    const name = keys.join();
    if (!known.has(name))
      known.set(name, Math.min(...(hard ? keys : codes).map((guess) => costOf(keys, guess))));
    return known.get(name);
  };
  return { costOf, optimum };
}

test("packed scoring agrees with plain scoring, in one word or many", () => {
  const cases = spaces(2 ** 53, 20).chain((space) =>
    fc.tuple(fc.constant(space), guesses(space), fc.array(guesses(space), { minLength: 1 })),
  );
  const property = fc.property(cases, ([space, guess, codes]) => {
    const ids = new Uint8Array(codes.length);
    const packed = new PackedCodes(
      space,
      codes.map((code) => toSymbols(code, space)),
    );
    packed.scoreInto(toSymbols(guess, space), ids);
    expect([...ids]).toEqual(codes.map((code) => feedbackId(score(code, guess))));
  });
  fc.assert(property, { numRuns: 1000 });
});

describe("perfect play", () => {
  test.each([
    ["digits", DIGITS, 14914],
    ["bulls", BULLS, 26274],
    ...[
      [3, 4, 206],
      [3, 5, 451],
      [3, 6, 854],
      [3, 7, 1474],
      [3, 8, 2359],
      [3, 9, 3596],
      [4, 4, 905],
      [4, 5, 2463],
      [4, 6, 5625],
      [5, 4, 3954],
    ].map(([length, symbols, total]) => [`${length}x${symbols}`, board(length, symbols), total]),
  ])("every secret of %s, against proven advice", (_, space, optimum) => {
    const { total } = playOut(space, (position) => {
      const advice = advise(position);
      expect(advice.provenExpected).toBeDefined();
      return advice.guess;
    });
    expect(total).toBe(optimum);
  });

  test.each([
    ["classic", board(4, 6), 5660],
    [
      "3x4",
      board(3, 4),
      unprunedSearch({ space: board(3, 4), hard: true }).optimum(everyCode(board(3, 4))),
    ],
  ])("every secret of %s in hard play, with keys alone", (_, space, optimum) => {
    const hard = { ...space, hard: true };
    const { total } = playOut(hard, (position) => {
      const advice = advise(position);
      expect(advice).toMatchObject({ canWin: true, provenExpected: expect.any(Number) });
      return advice.guess;
    });
    expect(total).toBe(optimum);
    expect(perfectAverage(hard)).toBe(optimum / everyCode(space).length);
  });

  test.each([
    [false, 40],
    [true, 130],
  ])(
    "agrees with an unpruned search, from any position of a tiny board (hard: %s)",
    (hard, size) => {
      const tiny = spaces(size).filter(({ alphabet }) => alphabet.length <= 10);
      const positions = truePositions(tiny, { minClues: 0, maxClues: 2 });
      const property = fc.property(positions, (free) => {
        const position = { ...free, hard };
        const keys = bruteForce(position);
        const { costOf, optimum } = unprunedSearch(position);
        const { guess, provenExpected, canWin } = advise(position);
        expect(provenExpected).toBeCloseTo(optimum(keys) / keys.length, 9);
        expect(costOf(keys, guess)).toBe(optimum(keys));
        expect(canWin).toBe(keys.some((key) => costOf(keys, key) === optimum(keys)));
      });
      fc.assert(property, { numRuns: 150 });
    },
  );

  test.each([
    "1234 0 2; 2143 0 2",
    "1234 0 1; 2341 0 1; 4231 0 1",
    "aaaa 0 0",
    "aaaa 1 0; aaab 1 0",
  ])("is still proven after poor guesses: %s", (clues) => {
    expect(
      advise(positionFrom(clues, /^\d/.test(clues) ? DIGITS.alphabet : undefined)).provenExpected,
    ).toBeGreaterThan(3);
  });
});

test.each(["fcfa 0 1", "9471 1 1", "9471 1 1; 9471 1 1"])(
  "the book's guess after %s is as good as a fresh search",
  (clues) => {
    const position = positionFrom(clues, /^\d/.test(clues) ? DIGITS.alphabet : undefined);
    const keys = Keys.of(position);
    const entry = lookUp(position, keys.count);
    const guess = toCode(entry.guess, position.space);
    const cost = groupByClue(bruteForce(position), guess)
      .filter(([clue]) => !isWin(clue))
      .map(([clue]) => plan(Keys.of({ ...position, clues: [...position.clues, clue] }), LIVE))
      .reduce((total, { optimum }) => total + optimum, keys.count);
    expect([entry.optimum, cost]).toEqual([plan(keys, LIVE).optimum, entry.optimum]);
  },
);

describe("advice", () => {
  test("states what the guess would leave", () => {
    const position = positionFrom("abcd 1 1; ccde 0 2");
    const keys = bruteForce(position);
    const advice = advise(position);
    const left = groupByClue(keys, advice.guess).map(([clue, part]) =>
      isWin(clue) ? 0 : part.length,
    );
    expect(advice).toMatchObject({
      keys: keys.length,
      worst: Math.max(...left),
      average: left.reduce((sum, size) => sum + size * size, 0) / keys.length,
      sampled: false,
    });
  });

  test("does not depend on the order of the clues, and calls an estimate an estimate", () => {
    const position = positionFrom("aabbccdd 1 3; efghefgh 1 2", "abcdefgh");
    const advice = advise(position);
    expect(advise({ ...position, clues: position.clues.toReversed() })).toEqual(advice);
    expect(advice).toMatchObject({ provenExpected: undefined, sampled: true });
  });

  test("is a legal guess far past 8x8", () => {
    expect(advise(positionFrom("abcdefabcdefabcd 3 8")).guess).toMatch(/^[a-f]{16}$/);
    expect(new Set(advise(positionFrom("012345678 1 7", BULLS.alphabet)).guess).size).toBe(9);
  });

  test("is withheld when no key fits", () => {
    expect(advise(positionFrom("abcd 3 1"))).toBeUndefined();
  });
});

test("a sample holds only keys, and is spread like them", () => {
  const position = positionFrom("abcdefab 1 3");
  const keys = Keys.of(position);
  const codes = new Sample(keys, 5000).codes.map((code) => toCode(code, position.space));
  const all = keys.slice(0, Infinity);
  const share = (list) => list.filter((code) => code.endsWith("c")).length / list.length;
  expect(codes.filter((code) => fits(code, position.clues[0]))).toHaveLength(5000);
  expect(Math.abs(share(codes) - share(all))).toBeLessThan(0.02);
});
