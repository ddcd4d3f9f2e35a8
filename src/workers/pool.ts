import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameProblem } from "../game/problems.ts";
import type { Log } from "../monitoring/log.ts";
import { Refusal } from "../refusal.ts";
import type { JobArguments, JobName, JobResult } from "./jobs.ts";
import { type Claim, Lane } from "./lane.ts";
import { weigh } from "./weight.ts";

const CLOSE_PATIENCE_MS = 2000;

/** Threads cannot load TypeScript, so this names the build whether it is read from src or dist. */
const WORKER = new URL("../../dist/workers/worker.js", import.meta.url);

/** Runs jobs in worker threads. Heavy jobs have threads of their own, so no other waits for one. */
export class WorkerPool {
  readonly #lanes: Readonly<Record<"quick" | "heavy", Lane>>;

  constructor(log: Log, worker = WORKER) {
    const share = Math.floor(availableParallelism() / 2);
    this.#lanes = {
      quick: new Lane(log, worker, { threads: share > 1 ? 2 : 1, niceness: 5 }),
      heavy: new Lane(log, worker, { threads: share > 2 ? 3 : 2, niceness: 15 }),
    };
  }

  /** Jobs that are running or waiting. */
  get pending(): number {
    return this.#lanes.quick.pending + this.#lanes.heavy.pending;
  }

  /** Whether every thread has loaded, and has nothing to do. */
  get isIdle(): boolean {
    return Object.values(this.#lanes).every(({ isIdle }) => isIdle);
  }

  async run<Name extends JobName>(
    claim: Claim,
    name: Name,
    ...args: JobArguments<Name>
  ): Promise<JobResult<Name>> {
    const weight = weigh(name, args);
    const lane = this.#lanes[weight === "heavy" ? "heavy" : "quick"];
    const outcome = await lane.run(claim, { name, args }, weight === "instant");
    if ("problem" in outcome) throw new Refusal(outcome.problem);
    return outcome.result as JobResult<Name>;
  }

  refuseAll(problem: GameProblem): void {
    for (const lane of Object.values(this.#lanes)) lane.refuseAll(problem);
  }

  async close(): Promise<void> {
    // Node aborts the whole process if a thread is stopped while it is loading modules.
    const deadline = performance.now() + CLOSE_PATIENCE_MS;
    while (!this.isIdle && performance.now() < deadline) await sleep(5);
    await Promise.all(Object.values(this.#lanes).map((lane) => lane.close()));
  }
}
