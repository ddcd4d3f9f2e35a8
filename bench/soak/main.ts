/**
 * Players of every kind of game against the built bot, under Discord's faults and then SIGKILL.
 * The seed fixes their choices and the faults, but not the timing or the bot's secrets.
 */
import { z } from "zod";
import { figure } from "../measure.ts";
import { checkIntegrity, killAgainAndAgain } from "./kills.ts";
import { expectRightfulSightings } from "./secrecy.ts";
import { holdSteady } from "./steady.ts";
import { createWorld } from "./world.ts";

const SETTINGS = z.object({
  SOAK_SEED: z.coerce.number().int().default(1),
  SOAK_KILLS: z.coerce.number().int().min(0).default(1000),
  /** Of play with no kill, in which memory must be flat. */
  SOAK_MINUTES: z.coerce.number().min(0).default(12),
});

export async function run(): Promise<void> {
  const { SOAK_SEED, SOAK_KILLS, SOAK_MINUTES } = SETTINGS.parse(process.env);
  const world = await createWorld(SOAK_SEED);
  // SIGTERM cuts the run short, and still checks what has been played.
  const stop = new AbortController();
  const cutShort = () => stop.abort();
  process.once("SIGTERM", cutShort);
  const start = performance.now();
  try {
    await world.host.start();
    if (SOAK_MINUTES > 0) await holdSteady(world, SOAK_MINUTES, stop.signal);
    if (SOAK_KILLS > 0) await killAgainAndAgain(world, SOAK_KILLS, stop.signal);
    await world.ledger.audit();
    await checkIntegrity(world);
    expectRightfulSightings(world.report);
  } finally {
    process.off("SIGTERM", cutShort);
    await world.host.kill();
    world.discord.close();
  }
  console.log(`\nSeed ${SOAK_SEED}, ${figure((performance.now() - start) / 60_000)} minutes`);
  world.report.conclude();
}
