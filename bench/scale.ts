import { isDeepStrictEqual } from "node:util";
import { LEADERBOARDS } from "../src/game/records.ts";
import { DAY, dayOf } from "../src/game/time.ts";
import { localBot } from "./local-bot.ts";
import { median, table, time } from "./measure.ts";

type LocalBot = ReturnType<typeof localBot>;

const NOW = Date.UTC(2030, 0, 15, 12);
const ROUNDS = 200;

/**
 * Fills the database with finished games of five moves, over 50 days. Server 0 has the same 10,000
 * games of 50 players at either size, scattered evenly among those of other servers.
 */
function fill({ db }: LocalBot, games: number): void {
  const every = games / 10_000;
  db.exec(`
    BEGIN;
    CREATE TEMP TABLE seeds AS
      WITH RECURSIVE numbers(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM numbers WHERE i + 1 < ${games})
      SELECT i + 1 AS id, i / ${every} AS n, 'server ' || (i % ${every}) AS guild,
        i % ${every} * 50 AS base, 49 - i / ${every} / 200 AS age, i / ${every} / 50 % 4 AS sort
      FROM numbers;
    INSERT INTO duels (id, guild_id, challenger_id, opponent_id, mode, length, symbols, secret, state, result, created_at, deadline)
      SELECT id, guild, 'player ' || (base + n % 50), 'player ' || (base + (n + 7) % 50), 'digits', 4, 9, '1234',
        'finished', iif(n % 3, 'challenger', 'opponent'), 0, 0
      FROM seeds WHERE sort = 1;
    INSERT INTO games (id, kind, player_id, guild_id, mode, length, symbols, secret, private, day, streak, duel_id, outcome, guesses, started_at, ended_at)
      SELECT id, CASE sort WHEN 0 THEN 'daily' WHEN 1 THEN 'duel' ELSE 'solo' END, 'player ' || (base + n % 50), guild,
        iif(sort = 3, 'classic', 'digits'), 4, iif(sort = 3, 6, 9), iif(sort = 3, 'rgby', '1234'), 0,
        iif(sort = 0, ${dayOf(NOW)} - age, NULL), iif(sort = 0, 50 - age, NULL), iif(sort = 1, id, NULL),
        'won', 5, 0, ${NOW} - age * ${DAY} - 1
      FROM seeds;
    INSERT INTO moves SELECT games.id, turn.value, '1234', 0, 0, NULL, 0 FROM games, json_each('[1,2,3,4,5]') AS turn;
    DROP TABLE seeds;
    COMMIT;
    PRAGMA wal_checkpoint(TRUNCATE);`);
}

async function timeMove(bot: LocalBot): Promise<number> {
  await bot.succeed("mastermind start", { length: 8, symbols: 8 });
  const ms = await time(() => bot.succeed("guess", { code: "abcdefgh" }));
  // Taken away again, so that the player's history stays the same size.
  bot.db.exec("DELETE FROM games WHERE id = (SELECT max(id) FROM games)");
  return ms;
}

const TASKS: [string, (bot: LocalBot) => Promise<number>][] = [
  ["a move", timeMove],
  ["statistics, query alone", (bot) => time(() => bot.store.records.of("player 0", dayOf(NOW)))],
  ["statistics, with the chart", (bot) => time(() => bot.succeed("mastermind stats"))],
  ...LEADERBOARDS.map((board): (typeof TASKS)[number] => [
    `leaderboard: ${board}`,
    (bot) => time(() => bot.succeed("mastermind leaderboard", { board })),
  ]),
];

export async function run(): Promise<void> {
  const [small, large] = [localBot(() => NOW), localBot(() => NOW)];
  fill(small, 100_000);
  fill(large, 1_000_000);
  for (const board of LEADERBOARDS) {
    const [few, many] = [small, large].map(({ store }) =>
      store.leaderboards.standings(board, "server 0", NOW),
    );
    if (few?.length !== 50 || !isDeepStrictEqual(few, many))
      throw new Error(`The ${board} boards are not the same 50 players`);
  }
  const rows = [];
  for (const [name, task] of TASKS) {
    const [onSmall, onLarge]: [number[], number[]] = [[], []];
    // In turns, so that drift in the machine's speed falls on both alike.
    for (let round = 0; round < ROUNDS; round++) {
      onSmall.push(await task(small));
      onLarge.push(await task(large));
    }
    rows.push([name, median(onSmall), median(onLarge), median(onLarge) / median(onSmall)]);
  }
  table(["p50, ms", "100,000 games", "1,000,000 games", "ratio"], rows);
  await Promise.all([small.close(), large.close()]);
}
