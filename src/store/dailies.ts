import { createHmac, randomBytes } from "node:crypto";
import type { Code } from "../engine/space.ts";
import { presetRules } from "../game/choice.ts";
import { DAILY_MODE } from "../game/presets.ts";
import { drawSecret } from "../game/secret.ts";
import type { Sql } from "./sql.ts";

interface Puzzle {
  readonly secret: Code;
  readonly salt: Buffer;
}

export class Dailies {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Drawn when the day's first player asks. */
  secretFor(day: number): Code {
    return this.#puzzle(day).secret;
  }

  /** Counts the player's finished game for that day into their streak, or ends the streak. */
  recordStreak(playerId: string | null, day: number, isSolved: boolean): void {
    this.#sql.run(
      `UPDATE games SET streak = iif(@solved, 1 + ifnull(
         (SELECT streak FROM games WHERE player_id = @playerId AND day = @day - 1), 0), 0)
       WHERE player_id = @playerId AND day = @day`,
      { playerId, day, solved: Number(isSolved) },
    );
  }

  /** The run that the player is on, and its last day. Today's need not have been played yet. */
  runningStreak(playerId: string, today: number): { days: number; day: number } | undefined {
    return this.#sql.get(
      `SELECT streak AS days, day FROM games
       WHERE player_id = ? AND day >= ? AND streak IS NOT NULL ORDER BY day DESC LIMIT 1`,
      [playerId, today - 1],
    );
  }

  bestStreak(playerId: string): number {
    const source =
      "SELECT ifnull(max(streak), 0) AS best FROM games WHERE player_id = ? AND day IS NOT NULL";
    return this.#sql.one<{ best: number }>(source, playerId).best;
  }

  /** The days solved in a row, ending with this one. */
  streakOn(playerId: string, day: number): number {
    return this.#sql.one<{ streak: number }>(
      "SELECT ifnull(max(streak), 0) AS streak FROM games WHERE player_id = ? AND day = ?",
      [playerId, day],
    ).streak;
  }

  /** Remembers an attempt whose game is being deleted, so that deleting buys no second one. */
  markSpent(playerId: string, day: number): void {
    this.#sql.run(
      "INSERT OR IGNORE INTO spent_dailies VALUES (?, ?)",
      day,
      this.#hash(playerId, day),
    );
  }

  isSpent(playerId: string, day: number): boolean {
    const source = "SELECT 1 FROM spent_dailies WHERE day = ? AND player_hash = ?";
    return this.#sql.get(source, day, this.#hash(playerId, day)) !== undefined;
  }

  forgetSpentBefore(day: number): void {
    this.#sql.run("DELETE FROM spent_dailies WHERE day < ?", day);
  }

  #hash(playerId: string, day: number): Buffer {
    return createHmac("sha256", this.#puzzle(day).salt).update(playerId).digest();
  }

  #puzzle(day: number): Puzzle {
    const stored = this.#sql.get<Puzzle>("SELECT secret, salt FROM dailies WHERE day = ?", day);
    if (stored) return stored;
    const puzzle = { secret: drawSecret(presetRules(DAILY_MODE)), salt: randomBytes(16) };
    this.#sql.run("INSERT INTO dailies VALUES (?, ?, ?)", day, puzzle.secret, puzzle.salt);
    return puzzle;
  }
}
