import { type Clue, isWin, score } from "../src/engine/feedback.ts";
import type { Position } from "../src/engine/position.ts";
import { seededRandom } from "../src/engine/random.ts";
import { type Code, drawCode } from "../src/engine/space.ts";
import { type Advice, advise } from "../src/engine/strategy/advice.ts";
import { patternOf } from "../src/engine/strategy/book.ts";
import { toCode } from "../src/engine/symbols.ts";
import { BULLS, board, DIGITS } from "../test/support/boards.ts";
import { everyCode, groupByClue, playOut } from "../test/support/play-out.ts";
import { median, percentile, table, withCpuTime } from "./measure.ts";

/** Published totals: see the credits in docs/solver.md. */
const BOARDS = [
  ["digits", DIGITS, 14914],
  ["bulls", BULLS, 26274],
  ["3x9", board(3, 9), 3596],
  ["4x6 hard", { ...board(4, 6), hard: true }, 5660],
  ["4x6", board(4, 6), 5625],
  ["4x7", board(4, 7), 11228],
  ["4x8", board(4, 8), 20471],
  ["5x5", board(5, 5), 13496],
  ["5x6", board(5, 6), 37104],
  ["5x7", board(5, 7), 86412],
  ["5x8", board(5, 8), 179274],
  ["6x4", board(6, 4), 17444],
] as const;

const LARGE = { games: 2000, published: 117_893_499 / 8 ** 8 };

function timedAdvice(position: Position, times: number[]): Advice {
  const [advice, time] = withCpuTime(() => advise(position));
  times.push(time);
  if (!advice) throw new Error("No key fits true clues");
  return advice;
}

export function run(): void {
  everySecret();
  poorOpenings();
  largeGames();
}

function everySecret(): void {
  const totals = BOARDS.map(([name, space, published]) => {
    const times: number[] = [];
    const { total, wins } = playOut(space, (position) => timedAdvice(position, times).guess);
    return [
      name,
      total,
      published,
      `${((total / published - 1) * 100).toFixed(2)}%`,
      wins.length,
      percentile(times, 100),
    ];
  });
  table(
    [
      "every secret of",
      "total guesses",
      "published",
      "difference",
      "worst game",
      "slowest hint, CPU ms",
    ],
    totals,
  );
}

/** Every position after one guess of any pattern, and for digits after any second guess too. */
function poorOpenings(): void {
  const boards = [board(3, 8), board(4, 6), board(5, 4), DIGITS];
  const rows = boards.map((space) => {
    const codes = everyCode(space);
    const patterns = new Set(codes.map((code) => toCode(patternOf(space, code), space)));
    const positions = [...patterns].flatMap((guess) =>
      groupByClue(codes, guess).flatMap(([first, keys]) =>
        space === DIGITS ? secondClues(first, keys) : [[first]],
      ),
    );
    const times: number[] = [];
    const proven = positions.filter((clues) => timedAdvice({ space, clues }, times).provenExpected);
    return [
      `${space.length}x${space.alphabet.length}`,
      positions.length,
      proven.length,
      percentile(times, 100),
    ];
  });
  table(["after any opening on", "positions", "proven", "slowest hint, CPU ms"], rows);
}

/** After 1234, the digits from 5 up are alike, so they need only come in order. */
function secondClues(first: Clue, keys: readonly Code[]): Clue[][] {
  return everyCode(DIGITS)
    .filter((guess) => "5678".startsWith(guess.replace(/[1-4]/g, "")))
    .flatMap((guess) => groupByClue(keys, guess).map(([second]) => [first, second]));
}

/** Games share their first positions, and the advice on each is worked out only once. */
function largeGames(): void {
  const { games, published } = LARGE;
  const space = board(8, 8);
  const random = seededRandom(88);
  const times: number[] = [];
  const advised = new Map<string, Code>();
  const lengths = Array.from({ length: games }, () => {
    const secret = drawCode(space, random);
    const clues: Clue[] = [];
    while (!clues.some(isWin)) {
      const line = JSON.stringify(clues);
      const guess = advised.get(line) ?? timedAdvice({ space, clues }, times).guess;
      advised.set(line, guess);
      clues.push({ guess, ...score(secret, guess) });
    }
    return clues.length;
  });
  const mean = lengths.reduce((sum, length) => sum + length) / games;
  const variance = lengths.reduce((sum, length) => sum + (length - mean) ** 2, 0) / (games - 1);
  const error = Math.sqrt(variance / games);
  table(
    ["8x8 games", "mean guesses", "standard error", "published", "errors below it"],
    [[games, mean.toFixed(3), error.toFixed(3), published.toFixed(3), (published - mean) / error]],
  );
  table(
    ["8x8 positions", "hint p50, CPU ms", "p95", "slowest"],
    [[times.length, median(times), percentile(times, 95), percentile(times, 100)]],
  );
}
