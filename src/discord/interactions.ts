import type { Interaction } from "discord.js";
import { Bot, nameOf, refusalOf } from "../chat/bot.ts";
import type { Metrics } from "../monitoring/metrics.ts";
import type { Subject } from "../play/events.ts";
import type { Play, Services } from "../play/play.ts";
import type { RateLimit } from "../play/rate-limit.ts";
import { answerAutocomplete } from "./autocomplete.ts";
import { Delivery } from "./delivery.ts";
import { keyOf, LiveMessages } from "./live-messages.ts";
import { MessageOrder } from "./message-order.ts";
import { type Answerable, isAnswerable, pressedMessage, toRequest } from "./request.ts";
import { Responder } from "./responder.ts";

const TOO_FAST = refusalOf({ code: "too-fast" });

/** Takes each interaction to the bot, and its reply back to Discord. */
export class Interactions {
  readonly #services: Services;
  readonly #metrics: Metrics;
  readonly #bot: Bot;
  readonly #rateLimit: RateLimit;
  readonly #order = new MessageOrder();
  readonly #live: LiveMessages;
  /** The interactions being answered, each with the subjects that it has changed. */
  readonly #inFlight = new Map<string, Map<string, Subject>>();
  readonly #unfinished = new Set<Promise<void>>();

  constructor(play: Play, services: Services, metrics: Metrics, webUrl?: string) {
    this.#services = services;
    this.#metrics = metrics;
    this.#bot = new Bot(play, webUrl);
    this.#rateLimit = play.rateLimit;
    this.#live = new LiveMessages(this.#bot, this.#order, services.clock);
    play.on("event", ({ subject }, actor) => {
      const changed = this.#inFlight.get(actor?.requestId ?? "");
      if (changed) changed.set(keyOf(subject), subject);
      else this.#tidy(this.#live.refresh(subject));
    });
  }

  receive(interaction: Interaction): void {
    const { id } = interaction;
    if (interaction.isAutocomplete()) this.#tidy(answerAutocomplete(interaction));
    // A second delivery would only race the first one's reply.
    if (!isAnswerable(interaction) || this.#inFlight.has(id)) return;
    const changed = new Map<string, Subject>();
    this.#inFlight.set(id, changed);
    this.#track(this.#answer(interaction, changed).finally(() => this.#inFlight.delete(id)));
  }

  /** Resolves once everything received so far has been answered, and tidied up after. */
  async drain(): Promise<void> {
    while (this.#unfinished.size > 0) await Promise.allSettled(this.#unfinished);
  }

  async #answer(interaction: Answerable, changed: Map<string, Subject>): Promise<void> {
    const { log, clock } = this.#services;
    const [arrivedAt, askedAt, stamp] = [performance.now(), clock(), this.#order.stamp()];
    const request = toRequest(interaction);
    const { actor } = request;
    const pressedId = pressedMessage(interaction)?.id;
    const name = nameOf(request);
    const labels = { request: name, id: actor.requestId };

    const outcome = await this.#order.hold(pressedId, stamp, async (overwrite) => {
      const isAllowed = this.#rateLimit.allows(actor.playerId, askedAt);
      const delivery = new Delivery(new Responder(interaction, pressedId), overwrite, arrivedAt);
      try {
        const message = await delivery.deliver(
          isAllowed ? await this.#bot.handle(request) : TOO_FAST,
        );
        return isAllowed ? (message?.failure ?? "ok") : "limited";
      } catch (err) {
        log.warn({ err, ...labels }, "A reply could not be delivered");
        return "undelivered";
      } finally {
        for (const shown of delivery.shown) {
          changed.delete(keyOf(shown.subject));
          this.#tidy(this.#live.add({ actor, stamp, askedAt, ...shown }));
        }
        for (const subject of changed.values()) this.#tidy(this.#live.refresh(subject));
      }
    });
    const ms = performance.now() - arrivedAt;
    this.#metrics.record(name, outcome, ms);
    log.debug({ outcome, ms, ...labels }, "Answered");
  }

  /** For what is best effort: an older message may have been deleted, or a suggestion be too late. */
  #tidy(work: Promise<void>): void {
    this.#track(
      work.catch((err: unknown) =>
        this.#services.log.debug({ err }, "A request that was best effort failed"),
      ),
    );
  }

  #track(work: Promise<void>): void {
    const tracked = work.finally(() => this.#unfinished.delete(tracked));
    this.#unfinished.add(tracked);
  }
}
