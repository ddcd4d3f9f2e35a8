import type { Database } from "better-sqlite3";
import { dayOf } from "../game/time.ts";
import { CommitQueue } from "./commit-queue.ts";
import { Dailies } from "./dailies.ts";
import { Drafts } from "./drafts.ts";
import { Duels } from "./duels.ts";
import { Games } from "./games.ts";
import { Leaderboards } from "./leaderboards.ts";
import { PersonalData } from "./personal-data.ts";
import { Queries } from "./queries.ts";
import { Receipts } from "./receipts.ts";
import { Records } from "./records.ts";
import { Seats } from "./seats.ts";
import { Sql } from "./sql.ts";

/** All that is stored. Use its parts inside `transact`. */
export class Store {
  readonly games: Games;
  readonly seats: Seats;
  readonly drafts: Drafts;
  readonly dailies: Dailies;
  readonly duels: Duels;
  readonly queries: Queries;
  readonly receipts: Receipts;
  readonly records: Records;
  readonly leaderboards: Leaderboards;
  readonly personalData: PersonalData;
  readonly #db: Database;
  readonly #sql: Sql;
  readonly #commits: CommitQueue;

  constructor(db: Database) {
    const sql = new Sql(db);
    this.#db = db;
    this.#sql = sql;
    this.#commits = new CommitQueue(db);
    this.games = new Games(sql);
    this.seats = new Seats(sql);
    this.drafts = new Drafts(sql);
    this.dailies = new Dailies(sql);
    this.duels = new Duels(sql);
    this.queries = new Queries(sql);
    this.receipts = new Receipts(sql);
    this.records = new Records(sql);
    this.leaderboards = new Leaderboards(sql);
    this.personalData = new PersonalData(sql);
  }

  /** Runs `work` atomically, and resolves once its changes are on disk. */
  transact<T>(work: () => T): Promise<T> {
    return this.#commits.submit(work);
  }

  /** A number that grows with every change that must not be made twice. */
  changes(): number {
    return this.#sql.changes;
  }

  removeExpired(now: number): void {
    this.queries.removeExpired(now);
    this.receipts.removeExpired(now);
    this.dailies.forgetSpentBefore(dayOf(now));
  }

  /** Rejects unless the database can be read, and its write lock taken. */
  check(): Promise<unknown> {
    return this.transact(() => this.#sql.run("DELETE FROM games WHERE id = 0"));
  }

  close(): void {
    this.#db.close();
  }
}
