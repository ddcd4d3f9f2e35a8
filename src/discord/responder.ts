import {
  type BaseInteraction,
  InteractionResponseType,
  type RawFile,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Message, Placement } from "../chat/core/reply.ts";
import { codeOf } from "../errors.ts";
import type { Modal, View } from "../views/view.ts";
import { toFlags, toModal, toPayload } from "./payload.ts";

const {
  ChannelMessageWithSource,
  DeferredChannelMessageWithSource,
  DeferredMessageUpdate,
  UpdateMessage,
} = InteractionResponseType;

/**
 * The ways to answer one interaction. It goes straight to the client's REST routes: the payloads
 * need no conversion, and the interaction's own methods refuse to edit after a missed acknowledgement.
 */
export class Responder {
  /** Whether a retry of ours, or another delivery, had acknowledged the interaction already. */
  cameSecond = false;
  readonly #rest: REST;
  readonly #callback: `/${string}`;
  readonly #interaction: BaseInteraction;

  constructor(interaction: BaseInteraction) {
    this.#interaction = interaction;
    this.#rest = interaction.client.rest;
    this.#callback = Routes.interactionCallback(interaction.id, interaction.token);
  }

  send({ view, replace, private: isPrivate }: Message): Promise<void> {
    const { data, files } = toPayload(view, isPrivate && !replace);
    return this.#respond(replace ? UpdateMessage : ChannelMessageWithSource, data, files);
  }

  defer({ replace, private: isPrivate }: Placement): Promise<void> {
    if (replace) return this.#respond(DeferredMessageUpdate);
    return this.#respond(DeferredChannelMessageWithSource, { flags: toFlags(isPrivate) });
  }

  showModal(modal: Modal): Promise<void> {
    return this.#respond(InteractionResponseType.Modal, toModal(modal));
  }

  async edit(view: View): Promise<void> {
    const { data, files } = toPayload(view);
    await this.#rest.patch(this.#original(), { body: data, files, auth: false });
  }

  async followUp({ view, private: isPrivate }: Message): Promise<void> {
    const { applicationId, token } = this.#interaction;
    const { data, files } = toPayload(view, isPrivate);
    await this.#rest.post(Routes.webhook(applicationId, token), { body: data, files, auth: false });
  }

  async deleteOriginal(): Promise<void> {
    await this.#rest.delete(this.#original(), { auth: false });
  }

  async #respond(type: InteractionResponseType, data?: object, files?: RawFile[]): Promise<void> {
    try {
      await this.#rest.post(this.#callback, { body: { type, data }, files, auth: false });
    } catch (error) {
      if (codeOf(error) !== String(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
        throw error;
      this.cameSecond = true;
    }
  }

  #original(): `/${string}` {
    return Routes.webhookMessage(
      this.#interaction.applicationId,
      this.#interaction.token,
      "@original",
    );
  }
}
