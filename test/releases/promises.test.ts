import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ACTIONS, COMMANDS } from "../../src/chat/catalogue.ts";
import { MIGRATIONS } from "../../src/store/migrations.ts";
import { openDatabase } from "../../src/store/open.ts";
import { startWorld } from "../support/world.ts";

// The lists here may only grow: people depend on everything in them.

const RELEASED_MIGRATIONS = ["69269d11610a917c"];

const RELEASED_COMMANDS = {
  "mastermind start": "mode length symbols private",
  guess: "code",
  assist: "guess black white page symbols repeats private",
  hint: "",
  "mastermind board": "",
  "mastermind quit": "",
  "mastermind help": "",
  "mastermind review": "",
  "mastermind daily": "",
  "mastermind data": "",
  "mastermind solve": "mode length symbols",
  "mastermind coop": "mode length symbols",
  "mastermind duel": "opponent mode length symbols",
  "mastermind stats": "player",
  "mastermind leaderboard": "board",
};

const RELEASED_ACTIONS = `board ask-guess guess colour backspace submit ask-give-up give-up resume
  switch again exit review share nudge advice keys answer blacks undo-answer ask-code tell-code
  stop-solve solving page ask-page go-to-page ask-clue add-clue undo-clue fix best-guess download
  duel accept decline duel-board rematch leaderboard data export ask-erase erase`.split(/\s+/);

test("no released migration has been edited", () => {
  const digests = MIGRATIONS.map((sql) =>
    createHash("sha256").update(sql).digest("hex").slice(0, 16),
  );
  expect(digests.slice(0, RELEASED_MIGRATIONS.length)).toEqual(RELEASED_MIGRATIONS);
});

test("every released command, option and action is still there", () => {
  for (const [name, options] of Object.entries(RELEASED_COMMANDS)) {
    const declared = COMMANDS.find((command) => command.name === name).options ?? {};
    expect(Object.keys(declared)).toEqual(expect.arrayContaining(options.match(/\w+/g) ?? []));
  }
  expect(Object.keys(ACTIONS)).toEqual(expect.arrayContaining(RELEASED_ACTIONS));
});

test("a database of format 1 opens whole, and its old buttons work", async () => {
  const rows = readFileSync(new URL("format-1.sql", import.meta.url), "utf8");
  const world = await startWorld((path) =>
    openDatabase(path, MIGRATIONS.slice(0, 1)).exec(rows).close(),
  );
  const player = world.player({ id: "200000000000000001" });
  const anyMessage = await player.run("mastermind help");
  for (const [id, shown] of [
    ["colour:3:b", /🔴R 🔴R 🟠O 🟠O → ⚫\n.*🔴R 🟢G 🔵B ◌.*Assisted/s],
    ["share:2", /2030-01-15.*2\/10.*Streak: 1 day/s],
    ["review:2", /3,024 → 120/],
    ["duel:1", /200000000000000001> wins/],
    ["answer:4:0:aab:1:0", /`AAB` → ⚫\n.*Guess 2/s],
    ["board:5", /`BBBCC` → ⚪⚪ <@200000000000000002>/],
    ["page:1:2:next", /252 possible keys.*Page 2 of 5/s],
    ["fix:1:0:4:0", /1 possible key/],
    ["leaderboard:daily:1:first:200000000000000001", /2 guesses/],
    ["switch:3:solo:codebreaker:5:8:1", /The secret code was 🔴R 🟢G 🔵B 🔵B/],
  ]) {
    expect((await player.click(anyMessage, id).answered).message.text).toMatch(shown);
  }
});
