import { expect, test } from "vitest";

import { readClues } from "../../../src/notation/clues/read.ts";
import { CHOICES, READ, REFUSED } from "./samples.ts";
import { onOneLine, problemOf, shown } from "./support.ts";

test.each([...READ, ...CHOICES])("%j is %s, also on one line", (text, clues, options) => {
  expect(shown(readClues(text, options))).toBe(clues);
  expect(shown(readClues(onOneLine(text), options))).toBe(clues);
});

test.each(REFUSED)("%j is refused: %s", (text, code, options) => {
  expect(problemOf(() => readClues(text, options))).toMatchObject({ code });
});

test("a problem gives its line, and its text as it was typed", () => {
  expect(problemOf(() => readClues("1234 1 1\n\n5678 1 Bull, 2 Goats\n9012 0 1"))).toEqual({
    code: "unknown-word",
    word: "Goats",
    line: 3,
    text: "5678 1 Bull, 2 Goats",
  });
});

test.each(["1 ".repeat(3000), "a".repeat(6001)])("too much to read is refused", (text) => {
  expect(problemOf(() => readClues(text))).toEqual({ code: "too-long" });
});

test("the longest game reads with every digit spaced, all on one line", () => {
  const guess = [..."01234567890123456789"].join(" ");
  const text = Array.from({ length: 30 }, (_, at) => `${at + 1}. ${guess} 10 2`).join(", ");
  expect(readClues(text).readings[0].inquiry.clues).toHaveLength(30);
});
