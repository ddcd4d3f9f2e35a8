import type { View } from "../chat/views/view.ts";
import type { Responder } from "./responder.ts";

const EVERY_MS = 1000;

/** Shows the newest progress in a placeholder, one edit at a time and not too often. */
export class Progress {
  readonly #responder: Responder;
  #newest: View | undefined;
  #editing: Promise<unknown> | undefined;
  #notBefore = Infinity;

  constructor(responder: Responder) {
    this.#responder = responder;
  }

  /** Call once there is a placeholder. */
  start(): void {
    this.#notBefore = 0;
    if (this.#newest) this.show(this.#newest);
  }

  show(view: View): void {
    this.#newest = view;
    if (this.#editing || performance.now() < this.#notBefore) return;
    this.#notBefore = performance.now() + EVERY_MS;
    // A lost step of progress is no reason to lose the result.
    this.#editing = this.#responder
      .showProgress(view)
      .catch(() => undefined)
      .finally(() => {
        this.#editing = undefined;
      });
  }

  /** Waits for an edit under way, which could otherwise land on top of the result. */
  async stop(): Promise<void> {
    await this.#editing;
  }
}
