import fc from "fast-check";
import { describe, expect, test } from "vitest";

import { readAlphabet } from "../../src/notation/alphabet.ts";
import { makeClues, readClues } from "../../src/notation/clues.ts";
import { makeAlphabet } from "../../src/notation/write.ts";
import { spaces, truePositions } from "../support/arbitraries.ts";
import { anyText, refusalOf, sentenceOf } from "../support/text.ts";

describe("feedback", () => {
  const forms = [
    "2 1",
    "2-1",
    "2,1",
    "(2, 1)",
    "= 2/1",
    "２ １",
    "2️⃣ 1️⃣",
    "2b1w",
    "1W 2B",
    "2A1B",
    "1B2A",
    "2b 1c",
    "b2 w1",
    "2 black 1 white",
    "1 white peg and 2 black pegs",
    "white: 1, black: 2",
    "2 bulls and 1 cow",
    "one cow, two bulls",
    "2 in correct position, 1 out of place",
    "⚫⚫⚪",
    "⚫2 ⚪1",
  ];
  describe.each([
    ["abcd", "abcd"],
    ["A B C D", "abcd"],
    ["1234", "1234"],
    ["1 2 3 4", "1234"],
    ["red 🟢 blue blue", "rgbb"],
  ])("after %s", (typed, guess) => {
    test.each(forms)("%s is 2 black and 1 white", (form) => {
      expect(readClues(`${typed} ${form}`).clues).toEqual([{ guess, black: 2, white: 1 }]);
    });
  });

  test.each([
    ["abcd No help", "abcd 0 0"],
    ["🔴R 🟢G 🔵B 🔵B → ⚫⚪⚪", "rgbb 1 2"],
    ["abcd 2 out of place", "abcd 0 2"],
    ["abcd 3 bulls", "abcd 3 0"],
    ["abcd no black, 1 white", "abcd 0 1"],
    ["`abcd 1 1`;\n ccde 0 2;", "abcd 1 1; ccde 0 2"],
    ["aaaaaabbbbbb 10 2", "aaaaaabbbbbb 10 2"],
  ])("%j is %s", (text, clues) => {
    expect(makeClues(readClues(text).clues)).toBe(clues);
  });

  test.each([
    ["abc", "abc 2 0"],
    ["1 2 3 4", "1234 2 0"],
    ["12 34", "1234 2 0"],
    ["abc 2 0", "abc 2 0"],
    ["1234 2 0", "1234 2 0"],
    ["abd 1 0; abc", "abd 1 0; abc 2 0"],
  ])("%j with the options black 2 and white 0 is %s", (text, clues) => {
    expect(makeClues(readClues(text, { black: 2, white: 0 }).clues)).toBe(clues);
  });
});

test.each([
  ["abc 2 0", {}, "abcdef", true],
  ["bbbb 2 0", {}, "abcdef", true],
  ["1234 1 1", {}, "123456789", false],
  ["1234 1 1; 5670 0 1", {}, "0123456789", false],
  ["1123 1 1", {}, "123456789", true],
  ["1234 1 1", { repeats: true }, "123456789", true],
  ["rgby 1 1", {}, "bgopry", true],
  ["blue blue 1 0", {}, "bgopry", true],
  ["abch 1 1", { symbols: "A-H", repeats: false }, "abcdefgh", false],
  ["red black white 1 1", { symbols: "RGBYWK" }, "bgkrwy", true],
])("%j with %j is over %s, repeats %s", (text, options, alphabet, repeats) => {
  expect(readClues(text, options).space).toMatchObject({ alphabet, repeats });
});

test.each([
  ["0-9", "0123456789"],
  ["a – d", "abcd"],
  ["1..4", "1234"],
  ["a-c, 1-3", "123abc"],
  ["r-g-b", "bgr"],
  ["🔴🟢⚪⚫", "gkrw"],
  ["colours", "bgopry"],
  ["ΑΒΓ", "αβγ"],
])("the symbols %j are %s", (text, alphabet) => {
  expect(readAlphabet(text)).toBe(alphabet);
});

test.each([
  ["", {}, "I need a guess"],
  ["abc", {}, "needs two numbers"],
  ["$t(colour.red) {{clueexample}}", {}, "`$t(colour.red) { {clueexample}}` needs two numbers"],
  ["abc 20", {}, "needs two numbers"],
  ["red green black white", { symbols: "RGBYWK" }, "needs two numbers"],
  ["2 0", {}, "needs a guess"],
  ["abc 2b", {}, "ambiguous: B is black"],
  ["abc 1b1b", {}, "ambiguous"],
  ["1234 2 0 1", {}, "ambiguous: I cannot tell where the guess ends"],
  ["1234 2 1w", {}, "ambiguous"],
  ["abc -1 0", {}, "negative"],
  ["abc 2 2", {}, "more pegs than the 3 positions"],
  ["abc 1 1; abcd 1 1", {}, "has length 4, but the first guess has length 3"],
  ["xyz 1 1", {}, "Pass `symbols`, such as `a-h`, `0-9` or `RGBYWK`"],
  ["abz 1 1", { symbols: "a-h" }, "`z` is not one of the letters a-h"],
  ["abc", { black: 1 }, "Give both"],
  ["abc 2 0", { black: 1, white: 0 }, "differs"],
  ["a 1 0", { symbols: "a" }, "2 to 10 symbols"],
  ["a 1 0", { symbols: "a-z" }, "over 10 symbols"],
  ["a 1 0", { symbols: "f-a" }, "backwards"],
  ["a 1 0", { symbols: "aba" }, "twice"],
  ["a 1 0", { symbols: "🍎🍌" }, "not a letter"],
  ["abcdefa 1 0", { repeats: false }, "without repeats"],
  [`${"a".repeat(21)} 1 0`, {}, "length 20 at most"],
  [`${"a".repeat(20)} 1 0`, { symbols: "a-g" }, "2^53"],
  ["ab 1 0;".repeat(31), {}, "30 clues at most"],
])("%j with %j is refused: %s", (text, options, cause) => {
  expect(refusalOf(() => readClues(text, options))).toContain(cause);
});

test("clues that are written out read back the same", () => {
  const property = fc.property(
    truePositions(spaces(500).filter(({ alphabet }) => alphabet.length <= 10)),
    (position) => {
      const { alphabet, repeats } = position.space;
      const options = { symbols: makeAlphabet(alphabet), repeats };
      expect(readClues(makeClues(position.clues), options)).toEqual(position);
    },
  );
  fc.assert(property, { numRuns: 500 });
});

test("any text is well-formed clues or a user error", () => {
  const text = fc.tuple(anyText, fc.constantFrom("", " 1 0")).map((parts) => parts.join(""));
  const property = fc.property(
    text,
    fc.option(anyText, { nil: undefined, freq: 2 }),
    (t, symbols) => {
      try {
        const { space, clues } = readClues(t, { symbols });
        return clues.every(
          ({ guess, black, white }) =>
            guess.length === space.length &&
            black + white <= space.length &&
            [...guess].every((symbol) => space.alphabet.includes(symbol)),
        );
      } catch (error) {
        return sentenceOf(error).length < 400;
      }
    },
  );
  fc.assert(property, { numRuns: 3000 });
});
