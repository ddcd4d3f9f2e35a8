import {
  type APIMessage,
  type BaseInteraction,
  InteractionResponseType,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  Routes,
} from "discord.js";
import type { Message, Placement } from "../chat/core/reply.ts";
import type { Modal, View } from "../chat/views/view.ts";
import { codeOf } from "../errors.ts";
import { toFlags, toModal, toPayload } from "./payload.ts";

const {
  ChannelMessageWithSource,
  DeferredChannelMessageWithSource,
  DeferredMessageUpdate,
  UpdateMessage,
} = InteractionResponseType;

const WITH_RESPONSE = new URLSearchParams({ with_response: "true" });
const ORIGINAL = "@original";

/** A message that has been sent, and that its interaction's token can still edit. */
export interface Posted {
  readonly id: string | undefined;
  /** Whether it is the message whose button was pressed, rather than a new one. */
  readonly wasPressed: boolean;
  edit(view: View): Promise<void>;
}

/**
 * The ways to answer one interaction. It goes straight to the client's REST routes: the payloads
 * need no conversion, and the interaction's own methods refuse to edit after a missed acknowledgement.
 */
export class Responder {
  /** Whether a retry of ours, or another delivery, had acknowledged the interaction already. */
  cameSecond = false;
  readonly #rest: REST;
  readonly #id: string;
  readonly #appId: string;
  readonly #token: string;
  readonly #pressedId: string | undefined;

  constructor(
    { client, id, applicationId, token }: BaseInteraction,
    pressedId: string | undefined,
  ) {
    this.#rest = client.rest;
    this.#id = id;
    this.#appId = applicationId;
    this.#token = token;
    this.#pressedId = pressedId;
  }

  /** The message whose button was pressed, once it has been updated or an update deferred. */
  get pressed(): Posted {
    return this.#posted(this.#pressedId, ORIGINAL, true);
  }

  async post({ view, private: isPrivate, live }: Message): Promise<Posted> {
    const { data, files } = toPayload(view, isPrivate);
    const query = live && WITH_RESPONSE;
    const response = await this.#respond(ChannelMessageWithSource, data, { files, query });
    return this.#posted(response?.resource?.message?.id, ORIGINAL);
  }

  async update(view: View): Promise<void> {
    const { data, files } = toPayload(view);
    await this.#respond(UpdateMessage, data, { files });
  }

  async defer({ replace, private: isPrivate }: Placement): Promise<void> {
    if (replace) await this.#respond(DeferredMessageUpdate);
    else await this.#respond(DeferredChannelMessageWithSource, { flags: toFlags(isPrivate) });
  }

  async showModal(modal: Modal): Promise<void> {
    await this.#respond(InteractionResponseType.Modal, toModal(modal));
  }

  async edit(view: View, which = ORIGINAL): Promise<void> {
    await this.#patch(view, which);
  }

  /** Puts the answer where the placeholder of a deferred new message was. */
  async fill(view: View): Promise<Posted> {
    return this.#posted((await this.#patch(view, ORIGINAL)).id, ORIGINAL);
  }

  async followUp({ view, private: isPrivate }: Message): Promise<Posted> {
    const { data, files } = toPayload(view, isPrivate);
    const route = Routes.webhook(this.#appId, this.#token);
    const { id } = (await this.#rest.post(route, { body: data, files, auth: false })) as APIMessage;
    return this.#posted(id, id);
  }

  async deleteOriginal(): Promise<void> {
    await this.#rest.delete(this.#route(ORIGINAL), { auth: false });
  }

  async #respond(type: InteractionResponseType, data?: object, { files, query }: RequestData = {}) {
    const route = Routes.interactionCallback(this.#id, this.#token);
    try {
      const response = await this.#rest.post(route, {
        body: { type, data },
        files,
        query,
        auth: false,
      });
      return response as Partial<RESTPostAPIInteractionCallbackWithResponseResult>;
    } catch (error) {
      if (codeOf(error) !== String(RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged))
        throw error;
      this.cameSecond = true;
      return undefined;
    }
  }

  #patch(view: View, which: string): Promise<APIMessage> {
    const { data, files } = toPayload(view);
    const request = { body: data, files, auth: false };
    return this.#rest.patch(this.#route(which), request) as Promise<APIMessage>;
  }

  #posted(id: string | undefined, which: string, wasPressed = false): Posted {
    return { id, wasPressed, edit: (view) => this.edit(view, which) };
  }

  #route(which: string): `/${string}` {
    return Routes.webhookMessage(this.#appId, this.#token, which);
  }
}
