import { UserError } from "../errors.ts";
import { MINUTE } from "../game/time.ts";
import type { Log } from "../monitoring/log.ts";
import { describeFault } from "../store/faults.ts";
import type { Store } from "../store/store.ts";
import { explain, problemOf } from "../text/problems.ts";
import { ENGLISH } from "../text/text.ts";
import { parseId } from "../views/ids.ts";
import type { WorkerPool } from "../workers/pool.ts";
import { ACTIONS, COMMANDS } from "./catalogue.ts";
import { type Context, runCommand, unknownButton } from "./core/command.ts";
import { type Message, type Pending, type Reply, refusal } from "./core/reply.ts";
import type { Request } from "./core/request.ts";
import { applyDeadlines } from "./play/duels.ts";

export interface Services {
  readonly store: Store;
  readonly workers: WorkerPool;
  readonly log: Log;
  readonly clock: () => number;
}

const COMMANDS_BY_NAME = new Map(COMMANDS.map((command) => [command.name, command]));
const ACTIONS_BY_NAME = new Map(Object.entries(ACTIONS));

/** Turns requests into replies, for every front end. This is the one error boundary. */
export class Bot {
  readonly #services: Services;
  #sweptAt = -Infinity;

  constructor(services: Services) {
    this.#services = services;
  }

  /** Never rejects. Whatever the request changed is on disk by the time this resolves. */
  async handle(request: Request): Promise<Reply> {
    const { store } = this.#services;
    this.#sweep();
    try {
      return await store.transact(() => {
        const receipt = store.receipts.find(request.id);
        if (!receipt) return this.#apply(request);
        // A second delivery only shows the result of the first, in a message of its own.
        const input = { kind: "component", id: receipt.replay } as const;
        return this.#apply({ ...request, message: undefined, input });
      });
    } catch (error) {
      return this.#explain(error, request);
    }
  }

  #apply(request: Request): Reply {
    const { store, workers, clock } = this.#services;
    const now = clock();
    applyDeadlines(store, now);

    const changesBefore = store.changes();
    const reply = dispatch({ store, workers, now, ...request }, request.input);
    if (reply.kind === "modal") return reply;
    if (reply.replay && store.changes() > changesBefore) {
      store.receipts.add(request.id, { replay: reply.replay }, now);
    }
    if (reply.kind === "message") return place(reply, request);

    const finish: Pending["finish"] = (showProgress) =>
      reply.finish(showProgress).then(
        (finished) => place(finished, request),
        (error: unknown) => this.#explain(error, request),
      );
    return { ...place(reply, request), finish };
  }

  /** Housekeeping rides on requests, so it needs no timer. */
  #sweep(): void {
    const { store, log, clock } = this.#services;
    const now = clock();
    if (now - this.#sweptAt < MINUTE) return;
    this.#sweptAt = now;
    store
      .transact(() => store.removeExpired(now))
      .catch((err: unknown) => log.warn({ err }, "Housekeeping failed"));
  }

  #explain(error: unknown, request: Request): Message {
    if (error instanceof UserError) return refusal({ text: error.message });
    const problem = problemOf(error);
    if (problem) return refusal({ text: explain(ENGLISH, problem) });
    const fault = describeFault(error);
    const summary = fault ? `The database ${fault}` : "A request failed";
    this.#services.log.error({ err: error, request: nameOf(request), id: request.id }, summary);
    const text = fault
      ? `My database ${fault}, so I could not do that. It cost no try. Try again soon, or tell whoever hosts me.`
      : "Something went wrong on my side, and I have logged it. `/mastermind board` shows where your game stands.";
    return { ...refusal({ text }), failure: "error" };
  }
}

/** The command or action, without arguments, which may hold a secret. */
export function nameOf({ input }: Request): string {
  if (input.kind === "command")
    return COMMANDS_BY_NAME.has(input.name) ? `/${input.name}` : "unknown";
  const { name } = parseId(input.id);
  return ACTIONS_BY_NAME.has(name) ? name : "unknown";
}

function dispatch(context: Context, input: Request["input"]): Reply {
  if (input.kind === "component") {
    const { name, args } = parseId(input.id);
    return (ACTIONS_BY_NAME.get(name) ?? unknownButton)(context, args, input.text ?? "");
  }
  const command = COMMANDS_BY_NAME.get(input.name);
  if (!command)
    throw new UserError("I do not know that command. `/mastermind help` lists them all.");
  return runCommand(command, context, input);
}

/** Something private never takes the place of a message that others can see. */
function place<Placed extends Message | Pending>(reply: Placed, { message }: Request): Placed {
  const replace = Boolean(reply.replace && message && (message.private || !reply.private));
  return { ...reply, replace };
}
