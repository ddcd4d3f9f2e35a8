import { expect, test } from "vitest";
import { score } from "../../src/engine/feedback.ts";
import { reviewMove } from "../../src/engine/review.ts";
import { advise } from "../../src/engine/strategy/advice.ts";
import { board, DIGITS } from "../support/boards.ts";

function reviewLast(space, secret, ...played) {
  const clues = played.map((guess) => ({ guess, ...score(secret, guess) }));
  return reviewMove({ space, clues: clues.slice(0, -1) }, clues.at(-1));
}

test("every opening in digits is perfect, and winning with it is as lucky as can be", () => {
  expect(reviewLast(DIGITS, "9275", "9275")).toEqual({
    before: 3024,
    after: 1,
    skill: 100,
    luck: 100,
    exact: true,
    better: undefined,
    ignored: [],
  });
});

test("skill does not depend on the clue that came, and luck does", () => {
  const [unlucky, lucky] = ["bcde", "aaab"].map((secret) => reviewLast(board(), secret, "aaaa"));
  expect(unlucky).toMatchObject({
    after: 625,
    better: "aabc",
    luck: Math.round((100 * 312.5) / 1296),
  });
  expect(lucky.skill).toBe(unlucky.skill);
  expect(lucky.skill).toBeLessThan(60);
  expect(lucky.luck).toBe(99);
});

test("with two keys left, a key scores 100, a probe that parts them 50, and a wasted turn 0", () => {
  // These leave aab and aba.
  const opening = ["aaa", "bbb", "baa"];
  const review = (guess) => reviewLast(board(3, 4), "aab", ...opening, guess);
  expect(review("aba")).toMatchObject({ before: 2, skill: 100, luck: 25, ignored: [] });
  expect(review("cac")).toMatchObject({ skill: 50, luck: 50, better: "aab", ignored: [0, 1, 2] });
  expect(review("ccc")).toMatchObject({ skill: 0, luck: undefined, after: 2 });
});

test("on a large board, following the advice scores 100 and a poor guess far less", () => {
  const space = board(7, 7);
  const { guess } = advise({ space, clues: [] });
  expect(reviewLast(space, "gfedcba", guess)).toMatchObject({ skill: 100, exact: false });
  expect(reviewLast(space, "gfedcba", "aaaaaaa").skill).toBeLessThan(60);
});
