import { EventEmitter } from "node:events";
import type { GameProblem } from "../game/problems.ts";
import { MINUTE } from "../game/time.ts";
import type { Log } from "../monitoring/log.ts";
import { nameFault } from "../store/faults.ts";
import type { Store } from "../store/store.ts";
import type { WorkerPool } from "../workers/pool.ts";
import { applyDeadlines } from "./deadlines.ts";
import type { PlayEvent } from "./events.ts";
import type { Actor, Moment, Turn } from "./turn.ts";

export interface Services {
  readonly store: Store;
  readonly workers: WorkerPool;
  readonly log: Log;
  readonly clock: () => number;
}

/** The door to the game for every front end. An event comes with who caused it, unless the clock did. */
export class Play extends EventEmitter<{ event: [PlayEvent, Actor | undefined] }> {
  readonly #services: Services;
  #isCatchingUp = false;
  #sweptAt = -Infinity;

  constructor(services: Services) {
    super();
    this.#services = services;
  }

  /** Runs one transaction. It resolves once that is on disk, and a `Refusal` undoes it. */
  act<T>(actor: Actor, act: (turn: Turn) => T): Promise<T> {
    const { workers } = this.#services;
    this.#catchUp();
    return this.#transact(actor, ({ store, now, events }) =>
      act({
        store,
        now,
        events,
        work: (name, ...args) => workers.run(actor.playerId, name, ...args),
        next: (later) => this.act(actor, later),
        ...actor,
      }),
    );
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
