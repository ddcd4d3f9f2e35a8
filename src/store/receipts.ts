import { DAY } from "../game/time.ts";
import type { Sql } from "./sql.ts";

/** Far longer than Discord goes on replaying an interaction. */
const RECEIPT_LIFETIME = DAY;

export interface Receipt {
  /** The component id that shows the result again without repeating the change. */
  readonly replay: string;
}

/** The interactions that have changed something, so that none does so twice. */
export class Receipts {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(interactionId: string): Receipt | undefined {
    return this.#sql.get("SELECT replay FROM receipts WHERE interaction_id = ?", interactionId);
  }

  add(interactionId: string, { replay }: Receipt, now: number): void {
    this.#sql.run("INSERT OR IGNORE INTO receipts VALUES (?, ?, ?)", interactionId, replay, now);
  }

  /** Discord's ids grow with time, so the expired ones are at the front and need no index. */
  removeExpired(now: number): void {
    this.#sql.run(
      `DELETE FROM receipts WHERE interaction_id < ifnull(
         (SELECT interaction_id FROM receipts WHERE received_at > ? ORDER BY interaction_id LIMIT 1),
         char(0x10ffff))`,
      now - RECEIPT_LIFETIME,
    );
    // A browser's are in no order. They all begin with "web", and have an index to themselves.
    this.#sql.run(
      "DELETE FROM receipts INDEXED BY receipts_of_web WHERE interaction_id > 'web' AND received_at <= ?",
      now - RECEIPT_LIFETIME,
    );
  }
}
