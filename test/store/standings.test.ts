import fc from "fast-check";
import { expect, test } from "vitest";
import { openDatabase } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";

test("pages and ranks agree with sorting everybody, through any run of changes", () => {
  const changes = fc.array(fc.tuple(fc.nat(40), fc.nat(6)), { maxLength: 150, size: "max" });
  const property = fc.property(changes, (steps) => {
    const store = new Store(openDatabase(":memory:"));
    const keyOf = (player) => ({
      playerId: `player ${100 + player}`,
      guildId: "guild",
      board: "streaks",
    });
    const truth = new Map();
    for (const [player, days] of steps) {
      store.standings.set(keyOf(player), days ? { board: "streaks", days } : undefined, undefined);
      truth.set(keyOf(player).playerId, days);
    }
    const all = [...truth]
      .filter(([, days]) => days > 0)
      .sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
    const expected = all.map(([playerId, days]) => ({
      playerId,
      days,
      rank: 1 + all.findIndex((other) => other[1] === days),
    }));

    const { pages, own } = store.standings.page(keyOf(0), 1);
    const listed = Array.from(
      { length: pages },
      (_, page) => store.standings.page(keyOf(0), page + 1).standings,
    );
    expect(listed.flat()).toMatchObject(expected);
    expect(own?.rank).toBe(expected.find(({ playerId }) => playerId === "player 100")?.rank);
    store.close();
  });
  fc.assert(property, { numRuns: 40 });
});
