import { QUERY_LIFETIME, type Query } from "../game/query.ts";
import { SPAN, type Span, type Sql } from "./sql.ts";

interface QueryRow extends Omit<Query, "private" | "position" | "pinned"> {
  readonly private: number;
  /** These two are JSON. */
  readonly position: string;
  readonly pinned: string;
}

const COLUMNS = "id, parent_id AS parentId, player_id AS playerId, private, position, pinned";

export class Queries {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  create(query: Omit<Query, "id">, now: number): Query {
    const id = this.#sql.run(
      `INSERT INTO queries (parent_id, player_id, private, position, pinned, used_at)
       VALUES (?, ?, ?, ?, ?, ?)`,
      [query.parentId, query.playerId, Number(query.private)],
      [JSON.stringify(query.position), JSON.stringify(query.pinned), now],
    );
    return { ...query, id };
  }

  /** Finds a query that has not expired, and renews it. */
  use(id: number | null, now: number): Query | undefined {
    const row = this.#sql.get<QueryRow>(
      `UPDATE queries SET used_at = ? WHERE id = ? AND used_at > ? RETURNING ${COLUMNS}`,
      [now, id, now - QUERY_LIFETIME],
    );
    return row && toQuery(row);
  }

  allOf(playerId: string, span: Span): Query[] {
    const source = `SELECT ${COLUMNS} FROM queries WHERE player_id = @playerId ORDER BY id ${SPAN}`;
    return this.#sql.all<QueryRow>(source, { playerId, ...span }).map(toQuery);
  }

  removeExpired(now: number): void {
    this.#sql.run("DELETE FROM queries WHERE used_at <= ?", now - QUERY_LIFETIME);
  }
}

function toQuery({ position, pinned, ...row }: QueryRow): Query {
  return {
    ...row,
    private: row.private === 1,
    position: JSON.parse(position),
    pinned: JSON.parse(pinned),
  };
}
