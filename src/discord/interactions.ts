import type { Interaction } from "discord.js";
import { Bot, nameOf, type Services } from "../chat/bot.ts";
import { type Reply, refusal } from "../chat/core/reply.ts";
import type { Metrics } from "../monitoring/metrics.ts";
import { deliver } from "./deliver.ts";
import { RateLimit } from "./rate-limit.ts";
import { type Answerable, isAnswerable, toRequest } from "./request.ts";
import { Responder } from "./responder.ts";
import { within } from "./within.ts";

const TOO_FAST = refusal({ text: "That is too fast for me. Wait a minute, then carry on." });
/** How long an update waits for the one before it, out of Discord's three seconds. */
const ORDER_PATIENCE_MS = 1000;

/** Takes each interaction to the bot, and its reply back to Discord. */
export class Interactions {
  readonly #services: Services;
  readonly #metrics: Metrics;
  readonly #bot: Bot;
  readonly #rateLimit = new RateLimit();
  readonly #inFlight = new Map<string, Promise<void>>();
  /** The newest update on its way to each message. */
  readonly #updates = new Map<string, Promise<unknown>>();

  constructor(services: Services, metrics: Metrics) {
    this.#services = services;
    this.#metrics = metrics;
    this.#bot = new Bot(services);
  }

  receive(interaction: Interaction): void {
    const { id } = interaction;
    // A second delivery would only race the first one's reply.
    if (!isAnswerable(interaction) || this.#inFlight.has(id)) return;
    const answering = this.#answer(interaction).finally(() => this.#inFlight.delete(id));
    this.#inFlight.set(id, answering);
  }

  /** Resolves once everything received so far has been answered. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#inFlight.values());
  }

  async #answer(interaction: Answerable): Promise<void> {
    const { log, clock } = this.#services;
    const arrivedAt = performance.now();
    const request = toRequest(interaction);
    const name = nameOf(request);
    let outcome: string;
    try {
      const reply = this.#rateLimit.allows(request.playerId, clock())
        ? await this.#bot.handle(request)
        : TOO_FAST;
      const message = await this.#inOrder(interaction, reply, () =>
        deliver(new Responder(interaction), reply, arrivedAt),
      );
      outcome = reply === TOO_FAST ? "limited" : (message?.failure ?? "ok");
    } catch (err) {
      outcome = "undelivered";
      log.warn({ err, request: name, id: request.id }, "A reply could not be delivered");
    }
    const ms = performance.now() - arrivedAt;
    this.#metrics.record(name, outcome, ms);
    log.debug({ request: name, id: request.id, outcome, ms }, "Answered");
  }

  /** Two updates racing to one message could leave it showing the older board. */
  async #inOrder<T>(interaction: Answerable, reply: Reply, send: () => Promise<T>): Promise<T> {
    const target = interaction.isChatInputCommand() ? undefined : interaction.message?.id;
    if (!target || reply.kind !== "message" || !reply.replace) return send();
    const earlier = this.#updates.get(target);
    const sending = earlier
      ? within(ORDER_PATIENCE_MS, Promise.allSettled([earlier])).then(send)
      : send();
    this.#updates.set(target, sending);
    try {
      return await sending;
    } finally {
      if (this.#updates.get(target) === sending) this.#updates.delete(target);
    }
  }
}
