import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { Piscina } from "piscina";
import { refuse } from "../game/problems.ts";
import type { Log } from "../monitoring/log.ts";
import { Refusal } from "../refusal.ts";
import type { JobArguments, JobName, JobResult, Task, TaskOutcome } from "./jobs.ts";

export const MAX_JOBS = 64;
export const MAX_JOBS_EACH = 3;
const CLOSE_PATIENCE_MS = 2000;

/** Threads cannot load TypeScript, so this names the build whether it is read from src or dist. */
const WORKER = new URL("../../dist/workers/worker.js", import.meta.url);

/** Runs jobs in worker threads. Only one of a player's is in the queue at a time, so all take turns. */
export class WorkerPool {
  /** Jobs that are running or waiting. */
  pending = 0;
  readonly #log: Log;
  readonly #piscina: Piscina<Task, TaskOutcome>;
  readonly #lines = new Map<string, { last: Promise<unknown>; length: number }>();

  constructor(log: Log, worker = WORKER) {
    this.#log = log;
    const threads = Math.max(2, Math.min(4, availableParallelism() - 1));
    this.#piscina = new Piscina({
      filename: worker.href,
      // A loader that the parent runs under, such as tsx, would rewrite the build and halve its speed.
      execArgv: [],
      minThreads: threads,
      maxThreads: threads,
      // By default the head of the queue goes to the back whenever it finds the workers busy.
      stricterFIFO: true,
      // By default an idle thread blocks instead of returning to its event loop, which is where
      // Node frees native memory: every picture's canvas would stay for good.
      atomics: "disabled",
      // When cores are short, moves in games go ahead of solving.
      niceIncrement: process.platform === "linux" ? 10 : 0,
      resourceLimits: { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 8 },
    });
    this.#piscina.on("error", (err) => log.error({ err }, "An idle worker failed"));
    // Piscina calls its first threads idle before they have loaded, unless each has a job.
    void Promise.allSettled(
      Array.from({ length: threads }, () => this.#piscina.run({ name: "ready", args: [] })),
    );
  }

  async run<Name extends JobName>(
    playerId: string,
    name: Name,
    ...args: JobArguments<Name>
  ): Promise<JobResult<Name>> {
    const line = this.#lines.get(playerId) ?? { last: Promise.resolve(), length: 0 };
    if (line.length >= MAX_JOBS_EACH) refuse({ code: "own-jobs-pending" });
    if (this.pending >= MAX_JOBS) refuse({ code: "workers-busy" });

    const job = line.last.then(() => this.#perform({ name, args }));
    line.last = job.catch(() => undefined);
    line.length++;
    this.pending++;
    this.#lines.set(playerId, line);
    try {
      return (await job) as JobResult<Name>;
    } finally {
      this.pending--;
      if (--line.length === 0) this.#lines.delete(playerId);
    }
  }

  /** Whether every thread has loaded, and has nothing to do. */
  get isIdle(): boolean {
    return this.#piscina.idleThreads === this.#piscina.maxThreads;
  }

  async close(): Promise<void> {
    // Node aborts the whole process if a thread is stopped while it is loading modules.
    const deadline = performance.now() + CLOSE_PATIENCE_MS;
    while (!this.isIdle && performance.now() < deadline) await sleep(5);
    await this.#piscina.destroy();
  }

  async #perform(task: Task): Promise<unknown> {
    const outcome = await this.#piscina.run(task).catch((err: unknown) => {
      // Piscina replaces a thread that has died.
      this.#log.error({ err, job: task.name }, "A worker failed");
      return refuse({ code: "worker-died" });
    });
    if ("problem" in outcome) throw new Refusal(outcome.problem);
    return outcome.result;
  }
}
