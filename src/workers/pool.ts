import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameProblem } from "../game/problems.ts";
import type { Log } from "../monitoring/log.ts";
import { Refusal } from "../refusal.ts";
import type { JobArguments, JobName, JobResult } from "./jobs.ts";
import { type Claim, Lane, type Staffing } from "./lane.ts";
import { type Weight, weigh } from "./weight.ts";

const CLOSE_PATIENCE_MS = 2000;

/** Threads cannot load TypeScript, so this names the build whether it is read from src or dist. */
const WORKER = new URL("../../dist/workers/worker.js", import.meta.url);

const IS_LARGE_MACHINE = availableParallelism() >= 4;

const STAFFING: Readonly<Record<Weight, Staffing>> = {
  instant: { threads: 1, niceness: 5 },
  light: { threads: IS_LARGE_MACHINE ? 2 : 1, niceness: 10 },
  heavy: { threads: IS_LARGE_MACHINE ? 3 : 2, niceness: 15 },
};

/** Runs jobs in worker threads. Each weight of job has its own, so none waits for a heavier one. */
export class WorkerPool {
  readonly #log: Log;
  readonly #worker: URL;
  readonly #lanes = new Map<Weight, Lane>();

  constructor(log: Log, worker = WORKER) {
    this.#log = log;
    this.#worker = worker;
    // The others start when they are first needed, which beside their work costs little.
    this.#laneFor("instant");
  }

  /** Jobs that are running or waiting. */
  get pending(): number {
    return [...this.#lanes.values()].reduce((sum, lane) => sum + lane.pending, 0);
  }

  /** Whether every thread has loaded, and has nothing to do. */
  get isIdle(): boolean {
    return [...this.#lanes.values()].every(({ isIdle }) => isIdle);
  }

  async run<Name extends JobName>(
    claim: Claim,
    name: Name,
    ...args: JobArguments<Name>
  ): Promise<JobResult<Name>> {
    const outcome = await this.#laneFor(weigh(name, args)).run(claim, { name, args });
    if ("problem" in outcome) throw new Refusal(outcome.problem);
    return outcome.result as JobResult<Name>;
  }

  refuseAll(problem: GameProblem): void {
    for (const lane of this.#lanes.values()) lane.refuseAll(problem);
  }

  async close(): Promise<void> {
    // Node aborts the whole process if a thread is stopped while it is loading modules.
    const deadline = performance.now() + CLOSE_PATIENCE_MS;
    while (!this.isIdle && performance.now() < deadline) await sleep(5);
    await Promise.all(Array.from(this.#lanes.values(), (lane) => lane.close()));
  }

  #laneFor(weight: Weight): Lane {
    const lane = this.#lanes.get(weight) ?? new Lane(this.#log, this.#worker, STAFFING[weight]);
    this.#lanes.set(weight, lane);
    return lane;
  }
}
