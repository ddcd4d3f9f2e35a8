import type { Sql } from "./sql.ts";
import type { StandingKey } from "./standings.ts";

const OF_KEY = "player_id = @playerId AND guild_id = @guildId AND board = @board";

export interface ResultTotals {
  readonly games: number;
  readonly average: number | null;
  /** When the oldest that counts began to, and when the next that does not yet will. */
  readonly oldest: number | null;
  readonly upcoming: number | null;
}

/** What each recent game adds to its player's average in a server. */
export class Results {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  set(key: StandingKey, gameId: number, result: { guesses: number; countsAt: number }): void {
    this.#sql.run(
      "REPLACE INTO results VALUES (@playerId, @guildId, @board, @gameId, @guesses, @countsAt)",
      { gameId, ...key, ...result },
    );
  }

  removeUpTo(key: StandingKey, time: number): void {
    this.#sql.run(`DELETE FROM results WHERE ${OF_KEY} AND counts_at <= @time`, { time, ...key });
  }

  totals(key: StandingKey, now: number): ResultTotals {
    return this.#sql.one(
      `SELECT count(*) FILTER (WHERE counts_at <= @now) AS games,
         avg(guesses) FILTER (WHERE counts_at <= @now) AS average, min(counts_at) AS oldest,
         min(counts_at) FILTER (WHERE counts_at > @now) AS upcoming
       FROM results WHERE ${OF_KEY}`,
      { now, ...key },
    );
  }
}
