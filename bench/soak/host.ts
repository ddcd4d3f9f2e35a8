import { setMaxListeners } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import type { Discord } from "../../test/support/discord/discord.ts";
import { Program } from "../../test/support/program.ts";
import { scratchFolder } from "../local-bot.ts";
import type { Report } from "./report.ts";

/** One process, from when it is ready until it dies. */
export class Life {
  readonly program: Program;
  readonly #death = new AbortController();

  constructor(program: Program) {
    this.program = program;
    setMaxListeners(0, this.#death.signal);
    void program.exited.then(() => this.#death.abort());
  }

  get isOver(): boolean {
    return this.#death.signal.aborted;
  }

  /** The result, or undefined if the time passes or the process dies first. */
  within<Result>(ms: number, work: Promise<Result>): Promise<Result | undefined> {
    const { signal } = this.#death;
    return Promise.race([
      work,
      sleep(ms, undefined, { signal, ref: false }).catch(() => undefined),
    ]);
  }
}

/** Runs the built bot again and again, on one database and one port. */
export class Host {
  readonly webUrl: string;
  readonly #discord: Discord;
  readonly #report: Report;
  readonly #folder = scratchFolder();
  readonly #path = join(this.#folder, "soak.db");
  #program: Program | undefined;
  #life: Life | undefined;
  #waiting: ((life: Life) => void)[] = [];
  #reader: Database.Database | undefined;

  constructor(discord: Discord, report: Report, port: string) {
    this.webUrl = `http://127.0.0.1:${port}/`;
    this.#discord = discord;
    this.#report = report;
    process.on("exit", () => this.#program?.child.kill("SIGKILL"));
  }

  /** Spawns the process, and does not wait for it. */
  launch(): Program {
    // The bot would rightly slow down long before it had used a day's allowance of identifies.
    this.#discord.gateway.identifies = 0;
    const program = Program.serve(this.#discord, this.#folder, {
      DATABASE_PATH: this.#path,
      WEB_PORT: new URL(this.webUrl).port,
      WEB_URL: this.webUrl,
      LOG_LEVEL: "error",
    });
    this.#program = program;
    void program.exited.then((status) => {
      if (!program.child.killed)
        throw new Error(`The bot exited with ${status} by itself:\n${program.stderr}`);
      for (const line of program.stderr.split("\n").filter(Boolean))
        this.#report.fail("process", `It logged ${line}`);
    });
    return program;
  }

  async start(): Promise<Life> {
    const life = new Life(await this.launch().ready());
    this.#life = life;
    for (const wake of this.#waiting.splice(0)) wake(life);
    return life;
  }

  async kill(): Promise<void> {
    this.#life = undefined;
    const stopping = this.#program?.stop("SIGKILL");
    // An open reader would spare the next process from recovering the write-ahead log.
    this.#reader?.close();
    this.#reader = undefined;
    await stopping;
  }

  /** Waits out a restart. */
  async running(): Promise<Life> {
    return this.#life ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  async read<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    while (!this.#life) await this.running();
    this.#reader ??= new Database(this.#path, { readonly: true });
    return this.#reader.prepare<unknown[], Row>(sql).all(...values);
  }
}
