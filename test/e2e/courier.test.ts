import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { Pool } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { Courier, Rejected } from "../../src/discord/courier.ts";
import { roundTrip } from "../../src/discord/round-trip.ts";

const JSON_TYPE = { "content-type": "application/json" };
const FOLLOW_UP = { method: "POST", route: "/follow-up", body: {}, wantsAnswer: true };

/** A server that meets each request with the next of these, and after them with a message. */
async function serving(...answers) {
  const arrivals = [];
  const server = createServer((_, response) => {
    const answer = answers[arrivals.push(performance.now()) - 1];
    if (answer) answer(response);
    else response.writeHead(200, JSON_TYPE).end('{"id":"1"}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const courier = new Courier(`${origin}/api`);
  onTestFinished(async () => {
    await courier.close();
    server.close().closeAllConnections();
  });
  const send = (hangMs = 3000) => {
    const until = performance.now() + 3_600_000;
    return courier.send(FOLLOW_UP, { until, hangMs, lastHangMs: hangMs, maxPauseMs: 300 });
  };
  return { origin, courier, arrivals, send };
}

const cutShort = (status) => (response) =>
  response.writeHead(status, JSON_TYPE).write("{", () => response.socket.end());

test.each([
  ["is not JSON", (response) => response.writeHead(200, JSON_TYPE).end("{")],
  ["is cut short", cutShort(200)],
  ["never ends", (response) => response.writeHead(200, JSON_TYPE).write("{")],
])("what Discord has accepted is not sent again, though the answer %s", async (_, answer) => {
  const { arrivals, send } = await serving(answer);
  expect(await send()).toBeUndefined();
  expect(arrivals).toHaveLength(1);
});

test("a refusal is final, though it only claims to be JSON", async () => {
  const { send } = await serving((response) => response.writeHead(400, JSON_TYPE).end("<html>"));
  await expect(send()).rejects.toThrow(Rejected);
});

test.each([
  ["a refusal that is cut short", cutShort(400)],
  [
    "an early hint, and then a closed socket",
    (response) => response.socket.end("HTTP/1.1 103 Early Hints\r\n\r\n"),
  ],
])("it is sent again after %s", async (_, answer) => {
  const { send } = await serving(answer);
  expect(await send()).toEqual({ id: "1" });
});

test.each([
  ["in its JSON", JSON_TYPE, '{"retry_after":1}'],
  ["beside a page", { "retry-after": "1" }, "<html>"],
  ["beside broken JSON", { ...JSON_TYPE, "retry-after": "1" }, "<html>"],
])("a 429 is waited out for the time given %s", async (_, headers, body) => {
  const { arrivals, send } = await serving((response) =>
    response.writeHead(429, headers).end(body),
  );
  await send();
  expect(arrivals[1] - arrivals[0]).toBeGreaterThan(900);
});

test("a connection that came too late for one request serves the next", async () => {
  const { origin, arrivals } = await serving();
  const handshakes = [];
  const pool = new Pool(origin, {
    connect({ hostname, port }, done) {
      const finish = () => {
        const socket = connect(Number(port), hostname, () => done(null, socket));
      };
      if (handshakes.push(finish) > 1) finish();
    },
  });
  onTestFinished(() => pool.destroy());
  const request = { method: "POST", path: "/", body: "{}" };
  await expect(roundTrip(pool, request, 10)).rejects.toThrow("No answer");
  handshakes[0]();
  await once(pool, "connect");
  await expect.poll(() => pool.stats.free).toBe(1);
  expect((await roundTrip(pool, request, 30_000)).status).toBe(200);
  expect([handshakes.length, arrivals.length]).toEqual([1, 1]);
});

test.each([
  ["hangs", () => {}],
  [
    "waits for its next attempt",
    (response) => response.writeHead(503, { "retry-after": "600" }).end(),
  ],
])("in a hurry, a request that %s is sent again at once", async (_, answer) => {
  const { courier, arrivals, send } = await serving(answer);
  const sending = send(600_000);
  await expect.poll(() => arrivals).toHaveLength(1);
  courier.hurry();
  expect(await sending).toEqual({ id: "1" });
});
