import type { MoveReview } from "../engine/review.ts";
import type { Sql } from "./sql.ts";

/** The reviews of finished games, which take seconds to work out and never change. */
export class Reviews {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(gameId: number): MoveReview[] | undefined {
    const row = this.#sql.get<{ moves: string }>(
      "SELECT moves FROM reviews WHERE game_id = ?",
      gameId,
    );
    return row && JSON.parse(row.moves);
  }

  /** Does nothing if the game was deleted while it was being reviewed. */
  add(gameId: number, skill: number, moves: readonly MoveReview[]): void {
    this.#sql.run("REPLACE INTO reviews SELECT id, ?, ? FROM games WHERE id = ?", [
      skill,
      JSON.stringify(moves),
      gameId,
    ]);
  }
}
