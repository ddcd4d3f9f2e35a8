import { EventEmitter } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { GameProblem } from "../game/problems.ts";
import { MINUTE } from "../game/time.ts";
import type { Log } from "../monitoring/log.ts";
import { nameFault } from "../store/faults.ts";
import type { Store } from "../store/store.ts";
import type { WorkerPool } from "../workers/pool.ts";
import { applyDeadlines } from "./deadlines.ts";
import type { PlayEvent } from "./events.ts";
import { noteName } from "./names.ts";
import { RateLimit } from "./rate-limit.ts";
import { refreshStandings } from "./standings.ts";
import { untilDone } from "./steps.ts";
import type { Actor, Errands, Moment, Turn } from "./turn.ts";

export interface Services {
  readonly store: Store;
  readonly workers: WorkerPool;
  readonly log: Log;
  readonly clock: () => number;
}

/** The door to the game for every front end. An event comes with who caused it, unless the clock did. */
export class Play extends EventEmitter<{ event: [PlayEvent, Actor | undefined] }> {
  /** One allowance for each player, whichever front ends they spend it in. */
  readonly rateLimit = new RateLimit();
  readonly #services: Services;
  #isCatchingUp = false;
  #isRanking = false;
  #sweptAt = -Infinity;
  #lastStep: Promise<unknown> = Promise.resolve();

  constructor(services: Services) {
    super();
    this.#services = services;
  }

  /** Runs one transaction. It resolves once that is on disk, and a `Refusal` undoes it. */
  act<T>(actor: Actor, act: (turn: Turn) => T): Promise<T> {
    this.#catchUp();
    const { work, step } = this.errands(actor.playerId);
    return this.#transact(actor, ({ store, now, events }) => {
      const turn = { store, now, events, work, step, ...actor };
      noteName(turn);
      return act(turn);
    });
  }

  /** For slow work. Each `asker` gets a fair share of the workers. */
  errands(asker: string): Errands {
    return {
      work: (name, ...args) => this.#services.workers.run(asker, name, ...args),
      step: (act) => {
        const step = this.#lastStep.then(() => this.#transact(undefined, act));
        this.#lastStep = step.catch(() => undefined);
        return step;
      },
    };
  }

  /** Lets time pass though nobody is playing. Without it, that waits for the next request. */
  tick(): void {
    this.#catchUp();
    if (this.#isRanking) return;
    this.#isRanking = true;
    untilDone(this.errands("rankings"), refreshStandings)
      .catch((err: unknown) => this.#services.log.warn({ err }, "Housekeeping failed"))
      .finally(() => {
        this.#isRanking = false;
      });
  }

  /** Resolves once no errand has a step under way or waiting. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.#lastStep; await setImmediate()) {
      last = this.#lastStep;
      await last;
    }
  }

  /** Whether a move could be saved now. */
  isHealthy(): Promise<boolean> {
    return this.#services.store.check().then(
      () => true,
      () => false,
    );
  }

  /** Logs an error that was no refusal, and returns what to tell the player. */
  reportFault(error: unknown, labels: object): GameProblem {
    const fault = nameFault(error);
    const summary = fault ? `The database is ${fault}` : "A request failed";
    this.#services.log.error({ err: error, ...labels }, summary);
    return { code: fault ? `database-${fault}` : "internal" };
  }

  async #transact<T>(actor: Actor | undefined, act: (moment: Moment) => T): Promise<T> {
    const { store, clock } = this.#services;
    const events: PlayEvent[] = [];
    const result = await store.transact(() => act({ store, now: clock(), events }));
    for (const event of events) this.emit("event", event, actor);
    return result;
  }

  /** What the clock has done goes ahead of the players in each commit, and apart from them. */
  #catchUp(): void {
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    this.#transact(undefined, (moment) => {
      this.#isCatchingUp = false;
      applyDeadlines(moment);
      if (moment.now - this.#sweptAt < MINUTE) return;
      this.#sweptAt = moment.now;
      moment.store.removeExpired(moment.now);
    }).catch((err: unknown) => {
      this.#isCatchingUp = false;
      this.#services.log.warn({ err }, "Housekeeping failed");
    });
  }
}
