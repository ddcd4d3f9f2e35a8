import type { Database, Statement } from "better-sqlite3";

/** A stretch of a long list of rows. */
export interface Span {
  readonly offset: number;
  readonly limit: number;
}

export const SPAN = "LIMIT @limit OFFSET @offset";

interface Prepared {
  readonly statement: Statement;
  toRow(values: unknown): unknown;
}

/** Runs SQL with bound values, preparing each statement once. */
export class Sql {
  /** The rows that `run` has changed so far. */
  changes = 0;
  readonly #db: Database;
  readonly #prepared = new Map<string, Prepared>();

  constructor(db: Database) {
    this.#db = db;
  }

  get<Row>(source: string, ...values: unknown[]): Row | undefined {
    const { statement, toRow } = this.#prepare(source);
    const found = statement.get(...values);
    return found === undefined ? undefined : (toRow(found) as Row);
  }

  all<Row>(source: string, ...values: unknown[]): Row[] {
    const { statement, toRow } = this.#prepare(source);
    return statement.all(...values).map(toRow) as Row[];
  }

  /** The row of a statement that always gives one, such as an aggregate. */
  one<Row>(source: string, ...values: unknown[]): Row {
    return this.get(source, ...values) as Row;
  }

  /** Returns the id of the row, if one was inserted. */
  run(source: string, ...values: unknown[]): number {
    const { changes, lastInsertRowid } = this.#prepare(source).statement.run(...values);
    this.changes += changes;
    return Number(lastInsertRowid);
  }

  /** Runs the statements in turn until about this many rows have changed: true if it came to that. */
  runSome(statements: readonly string[], value: unknown, rows: number): boolean {
    const enough = this.changes + rows;
    return statements.some((statement) => {
      this.run(`${statement} LIMIT ?`, value, rows);
      return this.changes >= enough;
    });
  }

  #prepare(source: string): Prepared {
    let prepared = this.#prepared.get(source);
    if (!prepared) {
      prepared = withPlainRows(this.#db.prepare(source));
      this.#prepared.set(source, prepared);
    }
    return prepared;
  }
}

/** better-sqlite3's own rows are hash tables, which take twice as long to make and longer to read. */
function withPlainRows(statement: Statement): Prepared {
  const columns = statement.reader ? statement.raw().columns() : [];
  const names = columns.map(({ name }) => name);
  const blank = Object.fromEntries(names.map((name): [string, unknown] => [name, null]));
  return {
    statement,
    toRow(values: unknown[]) {
      const row = { ...blank };
      names.forEach((name, at) => {
        row[name] = values[at];
      });
      return row;
    },
  };
}
