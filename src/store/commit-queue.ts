import type { Database } from "better-sqlite3";
import { codeOf } from "../errors.ts";

/** How long to wait for another process's write, well inside Discord's three seconds. */
const LOCK_PATIENCE_MS = 1200;
const LOCK_RETRY_MS = 2;

interface Job {
  /** Does the work, and returns the function that hands over its result. */
  readonly run: () => () => void;
  readonly fail: (error: unknown) => void;
  readonly queuedAt: number;
}

/**
 * Runs units of work atomically and in order. Those that arrive together share one commit, and so
 * one wait for the disk; none gets its result until that commit is done.
 */
export class CommitQueue {
  readonly #db: Database;
  readonly #inSavepoint: (job: Job) => () => void;
  readonly #waiting: Job[] = [];

  constructor(db: Database) {
    this.#db = db;
    this.#inSavepoint = db.transaction((job: Job) => job.run());
    // SQLite's own wait for a lock would stop the event loop.
    db.pragma("busy_timeout = 0");
  }

  /**
   * If `work` throws, its changes are undone and the others' are kept. Work that is submitted from
   * inside other work is a unit of its own, in the next commit.
   */
  submit<T>(work: () => T): Promise<T> {
    return new Promise((resolve, fail) => {
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      if (this.#waiting.push({ run, fail, queuedAt: performance.now() }) === 1) {
        setImmediate(() => this.#flush());
      }
    });
  }

  #flush(): void {
    const batch = this.#waiting.splice(0);
    try {
      if (!this.#begin(batch)) {
        this.#waiting.push(...batch);
        setTimeout(() => this.#flush(), LOCK_RETRY_MS);
        return;
      }
      const outcomes = batch.map((job) => this.#attempt(job));
      this.#db.exec("COMMIT");
      for (const settle of outcomes) settle();
    } catch (error) {
      for (const job of batch) job.fail(error);
      if (this.#db.inTransaction) this.#db.exec("ROLLBACK");
    }
  }

  /** False if the write lock is worth waiting for. */
  #begin([oldest]: Job[]): boolean {
    try {
      this.#db.exec("BEGIN IMMEDIATE");
    } catch (error) {
      const waited = performance.now() - (oldest?.queuedAt ?? 0);
      if (codeOf(error).startsWith("SQLITE_BUSY") && waited < LOCK_PATIENCE_MS) return false;
      // Without the lock, those who only read still get their answers.
      this.#db.exec("BEGIN");
    }
    return true;
  }

  #attempt(job: Job): () => void {
    try {
      return this.#inSavepoint(job);
    } catch (error) {
      // Some errors, a full disk among them, make SQLite undo the whole transaction.
      if (!this.#db.inTransaction) throw error;
      return () => job.fail(error);
    }
  }
}
