import { readFileSync } from "node:fs";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { openDatabase } from "../../src/store/open.ts";
import { startWorld } from "../support/world.ts";

export const fixture = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** Today's bot, started on a database that format 1 wrote, and the players who are in it. */
export async function upgradedWorld(rows = fixture("format-1-every-kind.sql")) {
  const world = await startWorld((path) =>
    openDatabase(path, MIGRATIONS.slice(0, 1)).exec(rows).close(),
  );
  const [ann, bob, cat, dan, eve] = [1, 2, 3, 4, 5].map((n) =>
    world.player({ id: `20000000000000000${n}`, channelId: "300000000000000001" }),
  );
  return { world, ann, bob, cat, dan, eve };
}
