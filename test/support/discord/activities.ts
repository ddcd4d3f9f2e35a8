import type { IncomingHttpHeaders } from "node:http";
import { Rejection } from "./limits.ts";
import { APP_ID, newId, TOKEN } from "./types.ts";

export const CLIENT_SECRET = "the-client-secret";

/** OAuth2 and Activity instances: all that the bot asks to learn who opened its page. */
export class Activities {
  static readonly ROUTE = /^POST \/oauth2\/token$|^GET \/users\/@me$|\/activity-instances\//;
  readonly #codes = new Map<string, string>();
  readonly #instances = new Map<string, object>();

  /** Starts an instance with this player in it, and gives what Discord would give their page. */
  launch({ id, guildId, channelId }: { id: string; guildId: string | null; channelId: string }) {
    const [code, instanceId] = [newId(), `i-${newId()}`];
    this.#codes.set(code, id);
    const location = { guild_id: guildId, channel_id: channelId };
    this.#instances.set(instanceId, { users: [id], location });
    return { code, instanceId };
  }

  answer(route: string, headers: IncomingHttpHeaders, body: string): object {
    if (route.startsWith("POST")) return this.#exchange(headers, new URLSearchParams(body));
    if (route.endsWith("@me")) {
      const [, id] = /^Bearer access-(\d+)$/.exec(headers.authorization ?? "") ?? [];
      if (!id) throw new Rejection(401, 0, "401: Unauthorized");
      return { id, username: `name-of-${id}` };
    }
    const instance = this.#instances.get(route.split("/").at(-1) ?? "");
    if (headers.authorization !== `Bot ${TOKEN}`) throw new Rejection(401, 0, "401: Unauthorized");
    if (!instance) throw new Rejection(404, 0, "Unknown instance");
    return instance;
  }

  #exchange(headers: IncomingHttpHeaders, form: URLSearchParams): object {
    const code = form.get("code") ?? "";
    const id = this.#codes.get(code);
    const isWellFormed =
      headers["content-type"] === "application/x-www-form-urlencoded" &&
      form.get("client_id") === APP_ID &&
      form.get("client_secret") === CLIENT_SECRET &&
      form.get("grant_type") === "authorization_code";
    if (!id || !isWellFormed) throw new Rejection(400, 0, "invalid_grant");
    this.#codes.delete(code);
    return { access_token: `access-${id}` };
  }
}
