import { expect, test } from "vitest";
import { COMMANDS } from "../../src/chat/catalogue.ts";

// The lists here may only grow: people depend on everything in them.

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

test("every released command and option is still there", () => {
  for (const [name, options] of Object.entries(RELEASED_COMMANDS)) {
    const declared = COMMANDS.find((command) => command.name === name).options ?? {};
    expect(Object.keys(declared)).toEqual(expect.arrayContaining(options.match(/\w+/g) ?? []));
  }
});
