import type { View } from "../chat/views/view.ts";
import { within } from "./within.ts";

/** How long a write waits for the one before it, out of Discord's three seconds. */
const PATIENCE_MS = 1000;

/** The writes to one message. It exists only while some request might yet make one. */
interface Lane {
  holders: number;
  /** The newest state that has set out for the message. */
  newest?: { readonly stamp: number; readonly view: View };
  /** The stamp of the newest state that has arrived. */
  landed: number;
  writing?: Promise<unknown>;
}

/**
 * Puts a view on the message with `send`, unless a newer one has gone first: then it resolves to
 * false. If a newer one overtakes it on the way, that one is put back with `edit`.
 */
export type Overwrite = (
  view: View,
  send: () => Promise<unknown>,
  edit: (view: View) => Promise<unknown>,
) => Promise<boolean>;

/** Sees to it that an older state never overwrites a newer one, however slow its reply. */
export class MessageOrder {
  readonly #lanes = new Map<string, Lane>();
  #stamps = 0;

  /** Take one just before reading the state. A later stamp means a newer state. */
  stamp(): number {
    return ++this.#stamps;
  }

  /** Runs work that may write the state with this stamp to the message. */
  async hold<T>(
    messageId: string | undefined,
    stamp: number,
    work: (overwrite: Overwrite) => Promise<T>,
  ): Promise<T> {
    const lane = this.#lanes.get(messageId ?? "") ?? { holders: 0, landed: 0 };
    if (messageId) this.#lanes.set(messageId, lane);
    lane.holders++;
    try {
      return await work((view, send, edit) => write(lane, { stamp, view }, send, edit));
    } finally {
      if (--lane.holders === 0 && messageId) this.#lanes.delete(messageId);
    }
  }
}

async function write(
  lane: Lane,
  state: { stamp: number; view: View },
  send: () => Promise<unknown>,
  edit: (view: View) => Promise<unknown>,
): Promise<boolean> {
  if (lane.newest && lane.newest.stamp > state.stamp) return false;
  lane.newest = state;
  const sending = lane.writing ? within(PATIENCE_MS, lane.writing).then(send) : send();
  lane.writing = sending.catch(() => undefined);
  await sending;
  if (lane.landed > state.stamp) await edit(lane.newest.view);
  else lane.landed = state.stamp;
  return true;
}
