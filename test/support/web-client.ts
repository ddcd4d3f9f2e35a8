import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocket } from "ws";

type Headers = Record<string, string | undefined>;

/** One browser, as the server sees it: an origin and a cookie. */
export class WebClient {
  readonly url: URL;
  cookie: string | undefined;

  constructor(url: string) {
    this.url = new URL(url);
  }

  /** Unlike `fetch`, this lets a test set any header, or leave it out. */
  async send(method: string, path: string, body?: string, headers: Headers = {}) {
    const sending = request(new URL(path, this.url), { method, headers: this.#headers(headers) });
    const [response] = await once(sending.end(body), "response");
    this.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? this.cookie;
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  async post(route: string, input: object = {}, headers?: Headers) {
    const response = await this.send("POST", `api/${route}`, JSON.stringify(input), headers);
    return { ...response, ...JSON.parse(response.body) };
  }

  /** The result of a request that must succeed. */
  async call(route: string, input?: object, headers?: Headers) {
    const { result, problem } = await this.post(route, input, headers);
    if (problem) throw new Error(`${route} was refused: ${JSON.stringify(problem)}`);
    return result;
  }

  /** Rejects, with the status, if the socket is refused. */
  async watch(subject: string, headers: Headers = {}) {
    const url = new URL(`api/live/${subject}`, this.url.href.replace("http", "ws"));
    const socket = new WebSocket(url, { headers: this.#headers(headers) });
    const answers: unknown[] = [];
    socket.on("message", (data) => answers.push(JSON.parse(String(data))));
    const closed = new Promise<number>((resolve) => socket.on("close", resolve));
    await once(socket, "message");
    return { socket, answers, closed };
  }

  #headers(changes: Headers): Record<string, string> {
    const all = Object.entries({ origin: this.url.origin, cookie: this.cookie, ...changes });
    return Object.fromEntries(all.flatMap(([name, value]) => (value ? [[name, value]] : [])));
  }
}

/** The link in a reply to Open board. */
export function linkIn({ buttons }: { buttons: { url?: string }[] }) {
  const url = buttons[0]?.url ?? "";
  const [, id, token] = /#\/\w+\/(\d+)\?link=(.+)$/.exec(url) ?? [];
  return { url, id: Number(id), token };
}
