import { join } from "node:path";
import { DAY, dayOf } from "../src/game/time.ts";
import { MIGRATIONS } from "../src/store/migrations.ts";
import { openDatabase } from "../src/store/open.ts";
import { scratchFolder } from "./local-bot.ts";

export const NOW = Date.UTC(2030, 0, 15, 12);
/** "veteran 0" to "veteran 2" each have 20,000 games, scattered among everyone else's. */
export const VETERAN = "veteran";

/**
 * A database of format 1 for one server, with finished games of five moves over 20 days. Every
 * member has played today's daily and a duel, and has enough games at digits to be ranked.
 */
export function bigServer(members: number, games: number): string {
  const path = join(scratchFolder(), "bench.db");
  const db = openDatabase(path, MIGRATIONS.slice(0, 1));
  const scatter = Math.floor(games / 60_000);
  db.exec(`
    PRAGMA cache_size = -1000000;
    BEGIN;
    CREATE TEMP TABLE seeds AS
      WITH RECURSIVE numbers(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM numbers WHERE i + 1 < ${games})
      SELECT i + 1 AS id, i < ${members} AS daily, (i * 2654435761 >> 7) % 1000 AS luck,
        iif(i >= ${members} AND i % ${scatter} = 0, '${VETERAN} ' || (i / ${scatter} % 3), 'player ' || (i % ${members})) AS player
      FROM numbers;
    INSERT INTO dailies VALUES (${dayOf(NOW)}, '1234', x'00');
    INSERT INTO games (id, kind, player_id, guild_id, mode, length, symbols, secret, private, day, streak, outcome, guesses, started_at, ended_at)
      SELECT id, iif(daily, 'daily', 'solo'), player, 'server 0', 'digits', 4, 9, '1234', daily, iif(daily, ${dayOf(NOW)}, NULL),
        iif(daily, 1 + luck % 200, NULL), 'won', 3 + luck * luck / 130000, 0, ${NOW} - iif(daily, 1, (${games} - id) * ${Math.floor((20 * DAY) / games)})
      FROM seeds;
    INSERT INTO moves SELECT games.id, turn.value, '1234', 0, 0, NULL, 0 FROM games, json_each('[1,2,3,4,5]') AS turn;
    INSERT INTO duels (guild_id, challenger_id, opponent_id, mode, length, symbols, secret, state, result, created_at, deadline)
      SELECT 'server 0', 'player ' || (id % ${members}), 'player ' || (luck * id % ${members}), 'digits', 4, 9, '1234', 'finished',
        iif(luck % 3, 'challenger', 'opponent'), 0, 0
      FROM seeds WHERE id <= ${4 * members};
    DROP TABLE seeds;
    COMMIT;`);
  db.close();
  return path;
}
