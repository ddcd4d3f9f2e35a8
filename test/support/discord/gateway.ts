import type { Server } from "node:http";
import { type WebSocket, WebSocketServer } from "ws";
import { APP_ID, BOT_USER, newId, TOKEN } from "./types.ts";

/** One identify's worth of events. It outlives its socket, so that it can be resumed. */
export interface Session {
  readonly id: string;
  readonly shard: number;
  socket: WebSocket;
  sequence: number;
  readonly recent: { s: number; frame: string }[];
}

interface Frame {
  op: number;
  d: { token: string; shard?: [number, number]; intents: number; session_id: string; seq: number };
}

const REPLAYABLE_EVENTS = 200;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);

export class Gateway {
  shards = 1;
  identifies = 0;
  resumes = 0;
  /** While set, new connections get no Hello, and so hang. */
  silent = false;
  readonly sessions: Session[] = [];
  /** This shard's identify goes unanswered. */
  stalledShard: number | undefined;
  /** The servers that the bot is in. */
  readonly guildIds: Set<string>;
  readonly #server: WebSocketServer;

  constructor(http: Server, guildIds: Set<string>) {
    this.guildIds = guildIds;
    this.#server = new WebSocketServer({ server: http });
    this.#server.on("connection", (socket, { headers }) => {
      socket.on("error", () => socket.terminate());
      socket.on("message", (data) =>
        this.#receive(socket, JSON.parse(String(data)), `ws://${headers.host}`),
      );
      if (!this.silent) socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });
  }

  /** The newest session of the shard that gets this server's events. */
  sessionFor(guildId: string | null): Session {
    const session = this.sessions.findLast(({ shard }) => shard === this.#shardOf(guildId));
    if (!session) throw new Error("That shard has not identified");
    return session;
  }

  dispatch(session: Session, t: string, d: unknown): void {
    const s = ++session.sequence;
    const frame = JSON.stringify({ op: 0, t, s, d });
    if (session.recent.push({ s, frame }) > REPLAYABLE_EVENTS) session.recent.shift();
    if (session.socket.readyState === session.socket.OPEN) session.socket.send(frame);
  }

  close(): void {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }

  #shardOf(guildId: string | null): number {
    return guildId === null ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(this.shards));
  }

  #receive(socket: WebSocket, { op, d }: Frame, url: string): void {
    if (op === 1) socket.send(JSON.stringify({ op: 11 }));
    else if (d.token !== TOKEN) socket.close(4004);
    else if (op === 2) this.#identify(socket, d, url);
    else if (op === 6) this.#resume(socket, d);
  }

  #identify(
    socket: WebSocket,
    { shard: [shard, count] = [0, 1], intents }: Frame["d"],
    url: string,
  ): void {
    this.identifies++;
    if (count !== this.shards || intents & PRIVILEGED_INTENTS) {
      socket.close(count === this.shards ? 4014 : 4010);
      return;
    }
    if (shard === this.stalledShard) return;
    const session = { id: newId(), shard, socket, sequence: 0, recent: [] };
    this.sessions.push(session);
    this.dispatch(session, "READY", {
      v: 10,
      user: BOT_USER,
      application: { id: APP_ID, flags: 0 },
      guilds: [...this.guildIds]
        .filter((id) => this.#shardOf(id) === shard)
        .map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard: [shard, count],
    });
  }

  #resume(socket: WebSocket, { session_id, seq }: Frame["d"]): void {
    const session = this.sessions.find(({ id }) => id === session_id);
    if (!session) {
      socket.send(JSON.stringify({ op: 9, d: false }));
      return;
    }
    this.resumes++;
    session.socket = socket;
    for (const { s, frame } of session.recent) if (s > seq) socket.send(frame);
    this.dispatch(session, "RESUMED", {});
  }
}
