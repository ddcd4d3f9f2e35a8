import type { Sql } from "./sql.ts";

/** The languages that players have chosen. */
export class Locales {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(playerId: string): string | undefined {
    const source = "SELECT locale FROM locales WHERE player_id = ?";
    return this.#sql.get<{ locale: string }>(source, playerId)?.locale;
  }

  set(playerId: string, locale: string): void {
    this.#sql.run("REPLACE INTO locales VALUES (?, ?)", playerId, locale);
  }

  remove(playerId: string): void {
    this.#sql.run("DELETE FROM locales WHERE player_id = ?", playerId);
  }
}
