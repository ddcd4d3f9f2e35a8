import { Budget } from "../src/engine/budget.ts";
import { countingSteps, diagramsOf } from "../src/engine/counting/constraints.ts";
import { seededRandom } from "../src/engine/random.ts";
import { readClues } from "../src/notation/clues.ts";
import { HARDEST_KNOWN_GAME, TOO_HARD } from "../test/support/positions.ts";
import { visitEveryKey } from "./baselines/visit-keys.ts";
import { localBot } from "./local-bot.ts";
import { figure, inFreshProcess, median, percentile, table, time } from "./measure.ts";
import { randomClues } from "./positions.ts";

const QUERIES = 270;
const LAST_PAGE = 2_402_735;

export async function run(): Promise<void> {
  let visited = 0;
  const baseline = await time(() => {
    visited = visitEveryKey([0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5], 6, 2, 6);
  });
  console.log(
    `\nBaseline: visiting all ${figure(visited)} keys of abcdefabcdef 2 6 takes ${figure(baseline)} ms`,
  );

  const bot = localBot();
  const random = seededRandom(12);
  const ask = (guess: string, page = 1) => time(() => bot.succeed("assist", { guess, page }));
  const rows = [];
  for (const [name, fewest, most] of [
    ["1", 1, 1],
    ["2 to 10", 2, 10],
  ] as const) {
    const times = [];
    for (let n = 0; n < QUERIES; n++)
      times.push(await ask(randomClues(random, 12, fewest + (n % (most - fewest + 1)))));
    const [p50, p95] = [median(times), percentile(times, 95)];
    rows.push([name, p50, baseline / p50, p95, baseline / p95]);
  }
  table(["random clues at 12x6", "p50 ms", "times faster", "p95 ms", "times faster"], rows);

  const pages = [1, LAST_PAGE >> 1, LAST_PAGE].map((page) => ({ page, times: [] as number[] }));
  for (let n = 0; n < QUERIES; n++) {
    for (const { page, times } of pages) times.push(await ask("abcdefabcdef 2 6", page));
  }
  table(
    ["page of abcdefabcdef 2 6", "p50 ms"],
    pages.map(({ page, times }) => [page, median(times)]),
  );

  const hardest = readClues(HARDEST_KNOWN_GAME);
  const steps = countingSteps(hardest.space);
  const budget = new Budget(steps);
  diagramsOf(hardest, budget);
  console.log(
    `\nHardest known 12x6 game: ${figure(budget.spent)} of ${figure(steps)} steps, ${figure(await ask(HARDEST_KNOWN_GAME))} ms`,
  );
  console.log(
    `Refusing five clues at length 20: ${figure(await time(() => bot.run("assist", { guess: TOO_HARD })))} ms`,
  );
  await bot.close();

  const surveyed = (clues: string[]) => {
    const { ms, megabytes } = inFreshProcess<{ ms: number; megabytes: number }>(
      "fresh-survey.ts",
      ...clues,
    );
    return [ms, megabytes];
  };
  const growth = [4, 6, 8, 10, 12, 14, 16, 18, 20].map((length) => [
    length,
    ...surveyed(Array.from({ length: 20 }, () => randomClues(random, length, 1))),
  ]);
  table(
    ["length, one clue", "slowest of 20, ms", "peak MB of the process"],
    [...growth, ["refused at the budget", ...surveyed([TOO_HARD])]],
  );
}
