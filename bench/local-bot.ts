import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Bot } from "../src/chat/bot.ts";
import type { Message } from "../src/chat/core/reply.ts";
import type { CommandInput } from "../src/chat/core/request.ts";
import { createLog } from "../src/monitoring/log.ts";
import { Play } from "../src/play/play.ts";
import { openDatabase } from "../src/store/open.ts";
import { Store } from "../src/store/store.ts";
import { WorkerPool } from "../src/workers/pool.ts";

/** A folder on the same disk as other temporary files, removed when the benchmark ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "mastermind-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The bot from request to reply, with its real database and workers but no front end. */
export function localBot(clock = Date.now) {
  const db = openDatabase(join(scratchFolder(), "bench.db"));
  const log = createLog("error");
  const store = new Store(db);
  const workers = new WorkerPool(log);
  const bot = new Bot(new Play({ store, workers, log, clock }));
  let requests = 0;

  async function run(name: string, options: CommandInput["options"] = {}): Promise<Message> {
    const reply = await bot.handle({
      actor: {
        requestId: String(1e15 + requests++),
        playerId: "player 0",
        guildId: "server 0",
        channelId: "channel",
        canManageMessages: false,
      },
      uploadLimit: 0,
      input: { kind: "command", name, options },
    });
    if (reply.kind === "modal") throw new Error("A command opened a modal");
    return reply.kind === "pending" ? reply.finish(() => {}) : reply;
  }

  return {
    db,
    store,
    run,
    /** Like `run`, but a refusal would make the timing meaningless, and so throws. */
    async succeed(...args: Parameters<typeof run>): Promise<void> {
      const { failure, view } = await run(...args);
      if (failure) throw new Error(view.text);
    },
    async close(): Promise<void> {
      await workers.close();
      store.close();
    },
  };
}
