import { presetRules } from "../game/choice.ts";
import { isMode, type Mode } from "../game/presets.ts";
import { type Leaderboard, MIN_RANKED_GAMES, RANKED_DAYS, type Standing } from "../game/records.ts";
import { makeRules } from "../game/rules.ts";
import { DAY, dayOf } from "../game/time.ts";
import { IS_COUNTED } from "./games.ts";
import { currentStreakOf } from "./records.ts";
import type { Sql } from "./sql.ts";

interface Ranking {
  /** A row for each player, with the figures that their standing shows. */
  readonly rows: string;
  readonly bestFirst: string;
}

/** A game that was not won counts as one guess more than the tries allowed. */
function byAverage(mode: Mode): Ranking {
  const rules = presetRules(mode);
  const loss = rules.tries + 1;
  return {
    rows: `
      SELECT player_id AS playerId, avg(iif(outcome = 'won', guesses, ${loss})) AS average,
        count(*) AS games
      FROM games
      WHERE guild_id = @guildId AND rules = '${makeRules(rules)}' AND ended_at > @since
        AND ${IS_COUNTED} AND NOT assisted
      GROUP BY player_id HAVING games >= ${MIN_RANKED_GAMES}`,
    bestFirst: "average",
  };
}

const RANKINGS: Readonly<Record<Exclude<Leaderboard, Mode>, Ranking>> = {
  daily: {
    rows: `
      SELECT player_id AS playerId, iif(outcome = 'won', guesses, NULL) AS guesses FROM games
      WHERE guild_id = @guildId AND day = @today AND outcome IS NOT NULL`,
    bestFirst: "guesses NULLS LAST",
  },
  streaks: {
    rows: `
      SELECT playerId, ${currentStreakOf("playerId")} AS days
      FROM (SELECT DISTINCT player_id AS playerId FROM games INDEXED BY games_by_guild_day
            WHERE guild_id = @guildId AND day >= @today - 1)
      WHERE days > 0`,
    bestFirst: "days DESC",
  },
  duels: {
    rows: `
      WITH finished AS (
        SELECT challenger_id, opponent_id, result FROM duels
        WHERE guild_id = @guildId AND state = 'finished' AND ranked)
      SELECT playerId, sum(result = side) AS won, sum(result = 'draw') AS drawn,
        sum(result NOT IN (side, 'draw')) AS lost
      FROM (SELECT challenger_id AS playerId, 'challenger' AS side, result FROM finished
            UNION ALL SELECT opponent_id, 'opponent', result FROM finished)
      WHERE playerId IS NOT NULL GROUP BY playerId`,
    // Everyone starts with one win and one loss, so that 1 of 1 does not outrank 9 of 10.
    bestFirst: "(won + drawn / 2.0 + 1) / (won + drawn + lost + 2) DESC",
  },
};

export class Leaderboards {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  standings(board: Leaderboard, guildId: string, now: number): Standing[] {
    const { rows, bestFirst } = isMode(board) ? byAverage(board) : RANKINGS[board];
    return this.#sql.all(
      `SELECT @board AS board, rank() OVER (ORDER BY ${bestFirst}) AS rank, *
       FROM (${rows}) ORDER BY rank, playerId`,
      { board, guildId, today: dayOf(now), since: now - RANKED_DAYS * DAY },
    );
  }
}
