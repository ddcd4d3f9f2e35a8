import { habitOf, scoresOf } from "../src/engine/grading/games.ts";
import { seededRandom } from "../src/engine/random.ts";
import { reviewMove } from "../src/engine/review.ts";
import { BOARDS, PLAYERS, playGame } from "../test/support/players.ts";
import { median, percent, percentile, table, withCpuTime } from "./measure.ts";

const GAMES = 100;
const VERDICTS = ["best", "probe", "good", "inaccuracy", "mistake", "blunder"] as const;

export function run(): void {
  const scores: (string | number)[][] = [];
  const verdicts: (string | number)[][] = [];
  for (const [board, space] of Object.entries(BOARDS)) {
    for (const [style, player] of Object.entries(PLAYERS)) {
      const random = seededRandom(12);
      const timed = Array.from({ length: GAMES }, () => {
        const turns = playGame(space, player, random);
        return withCpuTime(() => turns.map(({ position, move }) => reviewMove(position, move)));
      });
      const games = timed.map(([reviews]) => reviews);
      const times = timed.map(([, time]) => time);
      const skills = games.flatMap((reviews) => scoresOf(reviews).skill ?? []);
      const chosen = games.flat().filter(({ forced }) => !forced);
      const name = `${board}, ${style}`;
      scores.push([
        name,
        games.flat().length / GAMES,
        Math.round(skills.reduce((sum, skill) => sum + skill) / skills.length),
        `${percentile(skills, 10)} to ${percentile(skills, 90)}`,
        median(times),
        percentile(times, 95),
      ]);
      verdicts.push([
        name,
        ...VERDICTS.map((each) =>
          percent(chosen.filter(({ verdict }) => verdict === each).length, chosen.length),
        ),
        habitOf(games)?.kind ?? "none",
      ]);
    }
  }
  table(["play", "guesses", "mean skill", "p10 to p90", "review p50, CPU ms", "p95"], scores);
  table(["unforced guesses", ...VERDICTS, "most common mistake"], verdicts);
}
