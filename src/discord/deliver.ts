import { RESTJSONErrorCodes } from "discord.js";
import type { Message, Pending, Reply } from "../chat/core/reply.ts";
import { codeOf } from "../errors.ts";
import { Progress } from "./progress.ts";
import type { Responder } from "./responder.ts";
import { within } from "./within.ts";

/** Discord allows three seconds for the first response, and the network needs its share. */
const DEFER_AFTER_MS = 700;

/** Sends a reply, deferring if it is slow. Resolves to the message that the player ends up with. */
export async function deliver(
  responder: Responder,
  reply: Reply,
  arrivedAt: number,
): Promise<Message | undefined> {
  if (reply.kind === "pending") return deliverPending(responder, reply, arrivedAt);
  if (reply.kind === "modal") {
    await responder.showModal(reply.modal);
    return undefined;
  }
  await responder.send(reply);
  for (const next of reply.followUps ?? []) await responder.followUp(next);
  return reply;
}

async function deliverPending(
  responder: Responder,
  pending: Pending,
  arrivedAt: number,
): Promise<Message> {
  const progress = new Progress(responder);
  const finishing = pending.finish((view) => progress.show(view));
  const quick = await within(arrivedAt + DEFER_AFTER_MS - performance.now(), finishing);
  // An upload can itself take longer than the three seconds.
  if (quick && !quick.view.file) {
    await responder.send(quick);
    return quick;
  }

  await responder.defer(pending);
  if (!quick) progress.start();
  const message = await finishing;
  await progress.stop();

  if (message.failure && (pending.replace || responder.cameSecond)) {
    // What stands there may be a real message, which a failure must not wipe out.
    await responder.followUp(message);
  } else if (!message.failure || pending.private) {
    await fillPlaceholder(responder, message);
  } else {
    // No edit makes a public placeholder private, and until it is edited, a follow-up would fill it.
    await responder.edit({ text: "…" });
    await responder.followUp(message);
    await responder.deleteOriginal();
  }
  return message;
}

/** If the placeholder was deleted meanwhile, the answer comes as a new message. */
async function fillPlaceholder(responder: Responder, message: Message): Promise<void> {
  try {
    await responder.edit(message.view);
  } catch (error) {
    if (codeOf(error) !== String(RESTJSONErrorCodes.UnknownMessage)) throw error;
    await responder.followUp(message);
  }
}
