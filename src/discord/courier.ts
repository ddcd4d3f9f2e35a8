import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { APIVersion, DefaultUserAgent } from "discord.js";
import { type Dispatcher, FormData, Pool, util } from "undici";
import { type Attachment, isPicture } from "../chat/views/view.ts";
import { refuse } from "../game/problems.ts";
import { SECOND } from "../game/time.ts";
import { isSuccess, type RawResponse, roundTrip } from "./round-trip.ts";

const FIRST_PAUSE_MS = 40;
const HURRIED_PAUSE_MS = 200;
/** An upload gets a millisecond more for every so many bytes, which allows for 256 kbit/s. */
const SLOWEST_BYTES_A_MS = 32;

const NO_TIMEOUTS = { headersTimeout: 0, bodyTimeout: 0 };

export interface Parcel {
  readonly method: "POST" | "PATCH" | "DELETE";
  readonly route: string;
  readonly body?: object;
  readonly file?: Attachment;
  /** Whether the caller reads what Discord says to a request that succeeds. */
  readonly wantsAnswer?: boolean;
}

export interface Persistence {
  /** No attempt begins after this, by `performance.now()`. */
  readonly until: number;
  /** How long an attempt may hang while there is time for another, and when there is not. */
  readonly hangMs: number;
  readonly lastHangMs: number;
  readonly maxPauseMs: number;
}

/** Discord's final no. */
export class Rejected extends Error {
  readonly code: number | undefined;
  /** Whether an earlier attempt, whose answer never came, may have got through. */
  readonly wasRetry: boolean;

  constructor(status: number, { code, message }: Answer, wasRetry: boolean) {
    super(`${status} ${message ?? ""}`);
    this.code = code;
    this.wasRetry = wasRetry;
  }
}

interface Answer {
  readonly code?: number;
  readonly message?: string;
  readonly retry_after?: number;
}

interface Outcome {
  /** 0 if neither a success nor a whole refusal came. */
  readonly status: number;
  readonly answer?: Answer;
  readonly retryAfterMs?: number;
  readonly error?: unknown;
}

/**
 * Makes the requests that an interaction's token allows. discord.js's own client retries at once,
 * and gives every request the same 15 seconds, where these have deadlines of their own.
 */
export class Courier {
  readonly #origin: string;
  readonly #base: string;
  readonly #haste = new AbortController();
  #pool: Pool;

  constructor(api: string) {
    const { origin, pathname } = new URL(`${api}/v${APIVersion}`);
    this.#origin = origin;
    this.#base = pathname;
    this.#pool = new Pool(origin, NO_TIMEOUTS);
    setMaxListeners(0, this.#haste.signal);
  }

  /** Tries again after a rate limit, a server's error, a lost socket or a hang. */
  async send<Result>(parcel: Parcel, persistence: Persistence): Promise<Result | undefined> {
    const { until, hangMs, lastHangMs, maxPauseMs } = persistence;
    const uploadMs = (parcel.file?.data.length ?? 0) / SLOWEST_BYTES_A_MS;
    const { signal } = this.#haste;
    let mayHaveArrived = false;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, maxPauseMs)) {
      if (signal.aborted && parcel.file) refuse({ code: "restarting" });
      const isLast = performance.now() + hangMs > until;
      const { status, answer, retryAfterMs, error } = await this.#attempt(
        parcel,
        (isLast ? lastHangMs : hangMs) + uploadMs,
      );
      if (isSuccess(status)) return answer as Result | undefined;
      const rejected = new Rejected(status, answer ?? {}, mayHaveArrived);
      if (status >= 300 && status < 500 && status !== 429) throw rejected;
      mayHaveArrived ||= status !== 429;
      // The jitter keeps the replies that one outage caught from all coming back together.
      const wait = retryAfterMs || pause * (0.5 + Math.random() / 2);
      if (performance.now() + wait > until) throw error ?? new Error(rejected.message);
      if (!signal.aborted) await sleep(wait, undefined, { signal }).catch(() => undefined);
      else await sleep(retryAfterMs || Math.min(wait, HURRIED_PAUSE_MS));
    }
  }

  /** For a program that is stopping. Uploads are given up, and all else is tried again at once. */
  hurry(): void {
    const pool = this.#pool;
    this.#pool = new Pool(this.#origin, NO_TIMEOUTS);
    this.#haste.abort();
    void pool.destroy();
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #attempt(parcel: Parcel, ms: number): Promise<Outcome> {
    try {
      const { headers, body } = encode(parcel);
      const request = { method: parcel.method, path: this.#base + parcel.route, headers, body };
      const response = await roundTrip(this.#pool, request, ms);
      const { status } = response;
      return isSuccess(status) && !parcel.wantsAnswer ? { status } : decode(response);
    } catch (error) {
      if (this.#pool.destroyed) throw error;
      return { status: 0, error };
    }
  }
}

function decode({ status, headers: raw, chunks }: RawResponse): Outcome {
  const headers = util.parseHeaders(raw);
  const answer = parse(Buffer.concat(chunks).toString());
  const retryAfterMs = SECOND * (answer?.retry_after ?? Number(headers["retry-after"]));
  return { status, answer, retryAfterMs };
}

/** A proxy in between may answer with a page of its own, whatever it calls it. */
function parse(text: string): Answer | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const HEADERS = { "user-agent": DefaultUserAgent };
const JSON_HEADERS = { ...HEADERS, "content-type": "application/json" };

function encode({ body, file }: Parcel): Pick<Dispatcher.DispatchOptions, "headers" | "body"> {
  if (!body) return { headers: HEADERS };
  if (!file) return { headers: JSON_HEADERS, body: JSON.stringify(body) };
  const type = isPicture(file) ? "image/png" : undefined;
  const form = new FormData();
  form.append("payload_json", JSON.stringify(body));
  form.append("files[0]", new Blob([file.data], { type }), file.name);
  return { headers: HEADERS, body: form };
}
