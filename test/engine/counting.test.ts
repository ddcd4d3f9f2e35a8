import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { OverBudget } from "../../src/engine/budget.ts";
import { Keys } from "../../src/engine/counting/keys.ts";
import { survey } from "../../src/engine/counting/survey.ts";
import { feedbacksFor, fits } from "../../src/engine/feedback.ts";
import { readClues } from "../../src/notation/clues.ts";
import { bruteForce, mistypedPositions, spaces, truePositions } from "../support/arbitraries.ts";
import { board } from "../support/boards.ts";
import { playOut } from "../support/play-out.ts";
import { HARDEST_KNOWN_GAME, TOO_HARD } from "../support/positions.ts";

const keysOf = (text) => Keys.of(readClues(text));

describe("known values", () => {
  test.each([
    ["abc 2 0", "aac aba abb abd abe abf acc adc aec afc bbc cbc dbc ebc fbc"],
    ["ab 0 2", "ba"],
    ["abcd 3 1", ""],
  ])("%s", (clue, keys) => {
    expect(keysOf(clue).slice(0, 60).join(" ")).toBe(keys);
  });

  test("aaaaaabbbbbb 10 2 gives the 36 swaps", () => {
    const keys = keysOf("aaaaaabbbbbb 10 2").slice(0, 60);
    expect(keys).toHaveLength(36);
    expect(keys.slice(0, 2)).toEqual(["aaaaababbbbb", "aaaaabbabbbb"]);
    expect(keys.slice(-2)).toEqual(["baaaaabbbbab", "baaaaabbbbba"]);
  });

  test("abcdefabcdef 2 6 is counted and paged without listing it", () => {
    const position = readClues("abcdefabcdef 2 6");
    const keys = Keys.of(position);
    const ends = [...keys.slice(0, 60), ...keys.slice(keys.count - 60, Infinity)];
    expect(keys.count).toBe(144_164_100);
    expect([...new Set(ends)].sort()).toEqual(ends);
    expect(ends.filter((key) => fits(key, position.clues[0]))).toHaveLength(120);
  });

  test("always playing the first key on 4x6", () => {
    const { wins } = playOut(board(4, 6), (position) => Keys.of(position).slice(0, 1)[0]);
    expect(wins).toEqual([1, 4, 25, 108, 305, 602, 196, 49, 6]);
  });

  test("the counts for every feedback add up to all codes, exactly, past 2^32", () => {
    const { space, clues } = readClues("aaaaabbbbbcccccaaaaa 0 0");
    const counts = feedbacksFor(20).map(
      (feedback) => Keys.of({ space, clues: [{ ...clues[0], ...feedback }] }).count,
    );
    expect(counts.reduce((sum, count) => sum + BigInt(count), 0n)).toBe(6n ** 20n);
  });
});

describe("against brute force", () => {
  test("counts, pages and lines", () => {
    const property = fc.property(truePositions(spaces(3000)), fc.nat(3), (position, skipped) => {
      const keys = bruteForce(position);
      const { counts, page } = survey(position, skipped + 1);
      expect(counts).toEqual(
        position.clues.map(
          (_, last) => bruteForce({ ...position, clues: position.clues.slice(0, last + 1) }).length,
        ),
      );
      expect(page).toEqual(keys.slice(skipped * 60, skipped * 60 + 60));
      expect([...Keys.of(position).lines()].join("")).toBe(`${keys.join("\n")}\n`);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("lines that take several chunks", () => {
    const position = readClues("abcdefa 1 3");
    expect([...Keys.of(position).lines()].join("")).toBe(`${bruteForce(position).join("\n")}\n`);
  });

  test("summaries", () => {
    const property = fc.property(truePositions(spaces(3000)), (position) => {
      const keys = bruteForce(position);
      const where = (holds) => [...position.space.alphabet].filter(holds).join("");
      expect(survey(position, 1).summary).toEqual({
        positions: [...keys[0]].map((_, at) => where((s) => keys.some((key) => key[at] === s))),
        certainlyIn: where((symbol) => keys.every((key) => key.includes(symbol))),
        certainlyOut: where((symbol) => !keys.some((key) => key.includes(symbol))),
      });
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("conflicts are minimal, and corrections are all that there are", () => {
    const contradictions = mistypedPositions(spaces(700)).filter((p) => !bruteForce(p).length);
    const property = fc.property(contradictions, ({ space, clues }) => {
      const count = (some) => bruteForce({ space, clues: some }).length;
      const { conflict, corrections } = survey({ space, clues }, 1).diagnosis;
      const conflicting = conflict.map((index) => clues[index]);
      expect(count(conflicting)).toBe(0);
      for (const index of conflicting.keys()) {
        expect(count(conflicting.toSpliced(index, 1))).toBeGreaterThan(0);
      }

      const expected = clues.flatMap((clue, index) =>
        feedbacksFor(space.length)
          .filter(({ black, white }) => {
            const changes = [black - clue.black, white - clue.white];
            return [...changes, changes[0] + changes[1]].every((change) => Math.abs(change) <= 1);
          })
          .map((fix) => ({ index, ...fix, count: count(clues.with(index, { ...clue, ...fix })) })),
      );
      expect(new Set(corrections)).toEqual(new Set(expected.filter((fix) => fix.count > 0)));
    });
    fc.assert(property, { numRuns: 200 });
  });
});

describe("the budget", () => {
  test("allows the hardest 12x6 game that a search for one found", () => {
    expect(survey(readClues(HARDEST_KNOWN_GAME), 1).count).toBeGreaterThan(0);
  });

  test("refuses what is too hard, rather than giving part of a count", () => {
    expect(() => survey(readClues(TOO_HARD), 1)).toThrow(OverBudget);
  });
});
