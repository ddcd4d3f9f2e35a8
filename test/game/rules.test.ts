import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { feedbacksFor, score } from "../../src/engine/feedback.ts";
import { drawCode, sizeOf } from "../../src/engine/space.ts";
import { CLASSIC, choiceOf, chooseRules, codebreaker, DIGITS } from "../../src/game/modes.ts";
import { guesses, spaces } from "../support/arbitraries.ts";
import { everyCode, groupByClue } from "../support/play-out.ts";

describe("scoring", () => {
  test.each([
    ["dcddb", "aaaaa", 0, 0],
    ["dcddb", "bbbcc", 0, 2],
    ["dcddb", "cccdd", 2, 1],
    ["dcddb", "ccddb", 4, 0],
    ["dcddb", "dcddb", 5, 0],
    ["abcd", "aabb", 1, 1],
    ["abcd", "aaaa", 1, 0],
    ["aabc", "abdb", 1, 1],
    ["abbbb", "bcccc", 0, 1],
    ["aabb", "babc", 2, 1],
  ])("secret %s, guess %s: %i black, %i white", (secret, guess, black, white) => {
    expect(score(secret, guess)).toEqual({ black, white });
  });

  test("is the same with secret and guess exchanged", () => {
    const pairs = spaces(1e6).chain((space) => fc.tuple(guesses(space), guesses(space)));
    fc.assert(fc.property(pairs, ([a, b]) => void expect(score(a, b)).toEqual(score(b, a))));
  });

  test("gives exactly the feedback that is listed as possible", () => {
    const seen = groupByClue(everyCode(codebreaker(4, 8)), "abcd").map(([{ black, white }]) => ({
      black,
      white,
    }));
    expect(new Set(seen)).toEqual(new Set(feedbacksFor(4)));
  });
});

describe("modes", () => {
  test.each([
    [3, 4, 7],
    [5, 4, 11],
    [4, 6, 12],
    [4, 8, 13],
    [8, 7, 24],
    [8, 8, 25],
  ])("Code Breaker %ix%i allows %i tries", (length, symbols, tries) => {
    expect(codebreaker(length, symbols).tries).toBe(tries);
  });

  test("a size alone means Code Breaker, and nothing means digits", () => {
    expect(chooseRules({})).toBe(DIGITS);
    expect(chooseRules({ length: 5 })).toEqual(codebreaker(5, 6));
    expect(chooseRules({ symbols: 8 })).toEqual(codebreaker(4, 8));
  });

  test.each([DIGITS, CLASSIC, codebreaker(7, 5)])("$mode survives being stored", (rules) => {
    expect(chooseRules(choiceOf(rules))).toEqual(rules);
  });

  test.each([
    [{ length: 9 }, "`length` goes from 3 to 8"],
    [{ symbols: 3 }, "`symbols` goes from 4 to 8"],
    [{ mode: "classic", length: 5 }, "always has length 4"],
    [{ mode: "chess" }, "Choose a mode"],
  ])("%j is refused", (choice, message) => {
    expect(() => chooseRules(choice)).toThrow(message);
  });
});

test.each([DIGITS, CLASSIC])("each $mode secret comes from exactly one run of draws", (rules) => {
  const secrets = Array.from({ length: sizeOf(rules) }, (_, run) => {
    let rest = run;
    return drawCode(rules, (bound) => {
      const draw = rest % bound;
      rest = Math.floor(rest / bound);
      return draw;
    });
  });
  expect(secrets.sort()).toEqual(everyCode(rules));
});
