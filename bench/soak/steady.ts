import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE } from "../../src/game/time.ts";
import { Player } from "../../test/support/discord/player.ts";
import { figure, median, table } from "../measure.ts";
import { PLAYERS_AT_A_TIME, roundTrip, together, usageOf } from "../wire.ts";
import { withCrowd } from "./crowd.ts";
import type { World } from "./world.ts";

/** The bot's two large caches. Until they are full, it grows by design. */
const LIVE_MESSAGES = 10_000;
const PAGE_CACHE_BYTES = 16_000 * 1024;
const PARTS = 6;
/** For the heaps of the main thread and the workers to reach their size. */
const WARM_UP_PARTS = 2;
const SAMPLES_IN_A_PART = 50;
const MOST_GROWTH = 0.05;

/** Plays under faults with no kill, and checks that resident memory has stopped growing. */
export async function holdSteady(world: World, minutes: number, stop: AbortSignal): Promise<void> {
  const { program } = await world.host.running();
  const parts: { answers: number; resident: number }[] = [];
  let answers = 0;
  world.traffic.on("answer", () => answers++);
  await fillCaches(world);

  await withCrowd(world, async () => {
    while (parts.length < PARTS && !stop.aborted) {
      const samples: number[] = [];
      while (samples.length < SAMPLES_IN_A_PART) {
        await sleep((minutes * MINUTE) / PARTS / SAMPLES_IN_A_PART);
        samples.push(usageOf(program).resident);
      }
      parts.push({ answers, resident: median(samples) });
    }
  });
  table(
    ["minute", "answers", "median resident MB"],
    parts.map(({ answers, resident }, at) => [((at + 1) * minutes) / PARTS, answers, resident]),
  );

  const [settled, last] = [parts[WARM_UP_PARTS], parts[PARTS - 1]];
  if (!settled || !last) return world.report.fail("memory", "The stretch was cut short");
  const growth = last.resident - settled.resident;
  console.log(
    `\nGrowth after warming up: ${figure(growth)} MB. Peak: ${figure(usageOf(program).peak)} MB`,
  );
  if (growth > MOST_GROWTH * settled.resident)
    world.report.fail("memory", `It grew by ${figure(growth)} MB`);
}

/** New players begin games, which is the quickest way to add messages and pages. */
async function fillCaches({ discord, host, ledger }: World): Promise<void> {
  let begun = 0;
  async function isFull(): Promise<boolean> {
    const sql =
      "SELECT 1 FROM pragma_page_count, pragma_page_size WHERE page_count * page_size > ?";
    return begun >= LIVE_MESSAGES && (await host.read(sql, PAGE_CACHE_BYTES)).length > 0;
  }
  await together(PLAYERS_AT_A_TIME, async () => {
    for (; !(await isFull()); begun++) {
      const player = new Player(discord);
      await roundTrip(discord, () => player.send("mastermind start"));
      await ledger.openAccount(player.id);
    }
  });
  console.log(`\nThe caches were full after ${figure(begun)} games.`);
}
