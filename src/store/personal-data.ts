import type { Draft, Move } from "../game/game.ts";
import type { Holdings } from "../game/records.ts";
import { INVOLVES_PLAYER } from "./duels.ts";
import type { Sql } from "./sql.ts";

/** Every place that holds a player's id. A co-op or a duel stays, with a gap, for the others. */
const ERASURES = [
  "DELETE FROM games WHERE player_id = ? AND kind <> 'coop'",
  "UPDATE games SET player_id = NULL WHERE player_id = ?",
  "UPDATE moves SET player_id = NULL WHERE player_id = ?",
  "UPDATE duels SET challenger_id = NULL WHERE challenger_id = ?",
  "UPDATE duels SET opponent_id = NULL WHERE opponent_id = ?",
  "DELETE FROM drafts WHERE player_id = ?",
  "DELETE FROM seats WHERE player_id = ?",
  "DELETE FROM queries WHERE player_id = ?",
];

export class PersonalData {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  holdings(playerId: string): Holdings {
    return this.#sql.one(
      `SELECT (SELECT count(*) FROM games WHERE player_id = @playerId) AS games,
         (SELECT count(*) FROM moves WHERE player_id = @playerId) AS coopGuesses,
         (SELECT count(*) FROM duels WHERE ${INVOLVES_PLAYER}) AS duels,
         (SELECT count(*) FROM queries WHERE player_id = @playerId) AS queries`,
      { playerId },
    );
  }

  coopGuesses(playerId: string): (Omit<Move, "playerId"> & { gameId: number })[] {
    return this.#sql.all(
      `SELECT game_id AS gameId, guess, black, white, played_at AS playedAt
       FROM moves WHERE player_id = ? ORDER BY game_id, turn`,
      playerId,
    );
  }

  drafts(playerId: string): (Omit<Draft, "playerId"> & { gameId: number })[] {
    return this.#sql.all(
      "SELECT game_id AS gameId, code FROM drafts WHERE player_id = ?",
      playerId,
    );
  }

  erase(playerId: string): void {
    for (const statement of ERASURES) this.#sql.run(statement, playerId);
  }
}
