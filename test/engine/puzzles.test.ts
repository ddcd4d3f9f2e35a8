import fc from "fast-check";
import { expect, test } from "vitest";
import { explainSolution } from "../../src/engine/deduction/explain.ts";
import { hasPuzzles, makePuzzle } from "../../src/engine/puzzles/generate.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { bruteForce, spaces } from "../support/arbitraries.ts";
import { board, DIGITS } from "../support/boards.ts";

function verify(space, wanted, seed) {
  const { clues, code, steps } = makePuzzle(space, wanted, seededRandom(seed));
  expect(bruteForce({ space, clues })).toEqual([code]);
  for (const index of clues.keys()) {
    expect(bruteForce({ space, clues: clues.toSpliced(index, 1) }).length).toBeGreaterThan(1);
  }
  expect(clues.map(({ guess }) => guess)).not.toContain(code);
  expect(explainSolution({ space, clues })).toEqual({ end: "solved", code, steps });
}

test("a puzzle has one code, no clue to spare, and an explanation that reaches the code", () => {
  const ratings = fc.integer({ min: 0, max: 3000 });
  fc.assert(fc.property(spaces(1500, 8).filter(hasPuzzles), ratings, fc.nat(), verify), {
    numRuns: 60,
  });
});

test.each([
  [2, 2, true],
  [2, 2, false],
  [4, 10, false],
  [5, 8, true],
])("there are puzzles of length %i over %i symbols, with repeats %s", (...rules) => {
  verify(board(...rules), 2400, 1);
});

test("the same seed gives the same puzzle, and the rating follows what is wanted", () => {
  const make = (wanted) => makePuzzle(DIGITS, wanted, seededRandom(7));
  expect(make(1500)).toEqual(make(1500));
  for (const wanted of [1000, 1500, 2000, 2300]) {
    expect(Math.abs(make(wanted).rating - wanted)).toBeLessThan(150);
  }
  expect(make(2300).steps.some((step) => step.steps)).toBe(true);
});

test("boards past the limits are refused, and so is a rating that is no number", () => {
  for (const space of [
    board(6, 6, true),
    board(9, 2, true),
    board(2, 11, true),
    board(3, 1, true),
  ]) {
    expect(() => makePuzzle(space, 1500, seededRandom(1))).toThrow("no-puzzles");
  }
  expect(() => makePuzzle(DIGITS, Number.NaN, seededRandom(1))).toThrow("bad-position");
});
