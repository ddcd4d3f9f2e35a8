import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { WebSocketServer } from "ws";
import { HostError, messageOf } from "../../errors.ts";
import { SECOND } from "../../game/time.ts";
import { appFor } from "./app.ts";
import { MAX_CONNECTIONS, REQUEST_TIMEOUT } from "./limits.ts";
import type { Site } from "./site.ts";

const CLOSE_PATIENCE = 2 * SECOND;

export interface Listening {
  readonly port: number;
  /** Lets the requests in flight finish. Pages reconnect by themselves. */
  close(): Promise<void>;
}

export async function listen(site: Site, host: string, port: number): Promise<Listening> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 128 });
  const server = createAdaptorServer({
    fetch: appFor(site).fetch,
    websocket: { server: sockets },
    // The bot's other libraries keep Node's own Request and Response.
    overrideGlobalObjects: false,
    serverOptions: { requestTimeout: REQUEST_TIMEOUT, connectionsCheckingInterval: SECOND },
  }) as Server;
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new HostError(
      `Cannot serve the browser board (${messageOf(error)}). Change WEB_PORT or WEB_HOST.`,
      { cause: error },
    );
  }

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), "close");
      for (const socket of sockets.clients) socket.terminate();
      const impatience = setTimeout(() => server.closeAllConnections(), CLOSE_PATIENCE);
      await closed;
      clearTimeout(impatience);
    },
  };
}
