import { readFileSync } from "node:fs";
import type { Discord } from "../test/support/discord/discord.ts";
import type { Exchange } from "../test/support/discord/exchange.ts";

export const PLAYERS_AT_A_TIME = 32;

/** Enough for the bot to edit a player's earlier messages, without the benchmark growing. */
const REMEMBERED_EXCHANGES = 5000;
const remembered: string[] = [];
let answered = 0;

/** Sends an interaction and waits for the answer. The loopback server forgets it a while later. */
export async function roundTrip(discord: Discord, send: () => Exchange) {
  const sentAt = performance.now();
  const exchange = await send().answered;
  const slot = answered++ % REMEMBERED_EXCHANGES;
  discord.exchanges.delete(remembered[slot] ?? "");
  remembered[slot] = exchange.token;
  return { exchange, acknowledged: exchange.acknowledgedAt - sentAt };
}

export function together(count: number, loop: () => Promise<void>): Promise<unknown> {
  return Promise.all(Array.from({ length: count }, loop));
}

/** Read from /proc, so these need Linux. They cover all of the process's threads. */
export function usageOf({ child }: { child: { pid?: number } }) {
  const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
  const megabytes = (field: string) =>
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]) / 1024;
  const [user = "", system = ""] = readFileSync(`/proc/${child.pid}/stat`, "utf8")
    .split(" ")
    .slice(13);
  return {
    resident: megabytes("VmRSS"),
    peak: megabytes("VmHWM"),
    cpuMs: 10 * (Number(user) + Number(system)),
  };
}
