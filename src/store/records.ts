import type { Outcome } from "../game/game.ts";
import type { DuelRecord, ModeRecord, PlayerRecord, Streak } from "../game/records.ts";
import { parseRules } from "../game/rules.ts";
import { INVOLVES_PLAYER } from "./duels.ts";
import { IS_COUNTED } from "./games.ts";
import type { Sql } from "./sql.ts";

interface Result {
  readonly rules: string;
  readonly outcome: Outcome;
  readonly guesses: number;
  readonly assisted: number;
}

/** The run of solved dailies that `player` is on. Today's need not have been played yet. */
export function currentStreakOf(player: string): string {
  return `ifnull((
    SELECT streak FROM games AS latest
    WHERE latest.player_id = ${player} AND latest.day >= @today - 1 AND streak IS NOT NULL
    ORDER BY latest.day DESC LIMIT 1), 0)`;
}

/** One player's statistics. */
export class Records {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  of(playerId: string, today: number): PlayerRecord {
    const daily = this.#sql.one<Streak>(
      `SELECT ${currentStreakOf("@playerId")} AS current, ifnull(max(streak), 0) AS best
       FROM games WHERE player_id = @playerId AND day IS NOT NULL`,
      { playerId, today },
    );
    const duels = this.#sql.one<DuelRecord>(
      `SELECT count(*) FILTER (WHERE result = side) AS won,
         count(*) FILTER (WHERE result = 'draw') AS drawn,
         count(*) FILTER (WHERE result NOT IN (side, 'draw')) AS lost
       FROM (SELECT result, iif(challenger_id = @playerId, 'challenger', 'opponent') AS side
             FROM duels WHERE ${INVOLVES_PLAYER})`,
      { playerId },
    );
    return { modes: this.#modes(playerId), daily, duels };
  }

  #modes(playerId: string): ModeRecord[] {
    const results = this.#sql.all<Result>(
      `SELECT rules, outcome, guesses, assisted FROM games
       WHERE player_id = ? AND ended_at IS NOT NULL AND ${IS_COUNTED} ORDER BY ended_at, id`,
      playerId,
    );
    const byRules = new Map<string, [Result, ...Result[]]>();
    for (const result of results) {
      if (!byRules.get(result.rules)?.push(result)) byRules.set(result.rules, [result]);
    }
    return [...byRules.values()].map(tally).sort((a, b) => b.played - a.played);
  }
}

/** The results share their rules, and are in the order that they happened. */
function tally(results: readonly [Result, ...Result[]]): ModeRecord {
  const rules = parseRules(results[0].rules);
  const won = results.filter(({ outcome }) => outcome === "won");
  const streak = { current: 0, best: 0 };
  for (const { outcome } of results) {
    streak.current = outcome === "won" ? streak.current + 1 : 0;
    streak.best = Math.max(streak.best, streak.current);
  }
  return {
    rules,
    played: results.length,
    won: won.length,
    assisted: results.filter(({ assisted }) => assisted).length,
    wins: Array.from(
      { length: rules.tries },
      (_, index) => won.filter(({ guesses }) => guesses === index + 1).length,
    ),
    streak,
  };
}
