import { createHash } from "node:crypto";
import type { Sql } from "./sql.ts";

export type BarScope = `rankings of ${string}` | `challenge ${number}`;

/** What players are barred from. A bar outlives the deletion of their data, so it holds no id. */
export class Bars {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  has(scope: BarScope, playerId: string): boolean {
    // Most scopes bar nobody, which is quicker to see than a hash is to make.
    if (!this.#sql.get("SELECT 1 FROM bars WHERE scope = ?", scope)) return false;
    const source = "SELECT 1 FROM bars WHERE scope = ? AND player_hash = ?";
    return this.#sql.get(source, scope, hash(scope, playerId)) !== undefined;
  }

  add(scope: BarScope, playerId: string, expiresAt?: number): void {
    this.#sql.run("REPLACE INTO bars VALUES (?, ?, ?)", scope, hash(scope, playerId), expiresAt);
  }

  remove(scope: BarScope, playerId: string): void {
    this.#sql.run(
      "DELETE FROM bars WHERE scope = ? AND player_hash = ?",
      scope,
      hash(scope, playerId),
    );
  }

  removeExpired(now: number): void {
    this.#sql.run("DELETE FROM bars WHERE expires_at <= ?", now);
  }
}

function hash(scope: BarScope, playerId: string): Buffer {
  return createHash("sha256").update(`${scope}\n${playerId}`).digest();
}
