import { expect, test } from "vitest";
import { DAY } from "../../src/game/time.ts";
import { guessesOn } from "../support/fixtures.ts";
import {
  expectRefusal,
  followUpOf,
  missesOf,
  NOON,
  play,
  solveDaily,
  startWorld,
} from "../support/world.ts";

test("one secret for everyone, one attempt, no hints, and nothing in public", async () => {
  const world = await startWorld();
  const [ann, bob] = [world.player(), world.player()];
  const board = await ann.run("mastermind daily");
  expect(board.labels).toEqual(["Guess", "Give up"]);
  await world.restart();
  await bob.run("mastermind daily");
  const secret = world.secretOf(ann);
  expect(world.secretOf(bob)).toBe(secret);

  expectRefusal(await ann.run("hint"), "no hints");
  for (const action of ["nudge", "advice", "keys"]) {
    expectRefusal((await ann.click(board, `${action}:1`).answered).message, "no hints");
  }
  const [first, second] = missesOf(secret, 2);
  await ann.type(board, "Guess", first);
  await ann.run("mastermind board");
  const end = await play(ann.at({ guildId: null }), second, secret);
  expect(end.text).toContain(`Next puzzle: <t:${(NOON + DAY / 2) / 1000}:t>`);
  await ann.press(end, "Review");
  await ann.run("mastermind review");
  expectRefusal((await bob.click(end, end.idOf("Review")).answered).message, "'s game");
  const reopened = await ann.run("mastermind daily");
  expect(guessesOn(reopened)).toHaveLength(3);
  await bob.run("mastermind quit");
  expect(world.publicHistory()).toBe("");

  const shared = await ann.press(reopened, "Share");
  expect(shared.private).toBe(false);
  expect(shared.text).toMatch(/\*\*3\/10\*\*\n\n[⚫⚪–]+\n[⚫⚪–]+\n⚫⚫⚫⚫\n\nStreak: 1 day/u);
  for (const code of [first, second, secret]) expect(world.publicHistory()).not.toContain(code);
});

test("a game begun before midnight belongs to its own day", async () => {
  const world = await startWorld();
  const player = world.player();
  await player.run("mastermind daily");
  const secret = world.secretOf(player);
  world.time.now += DAY;
  expect((await player.run("mastermind daily")).labels).toContain("Resume");
  expect((await player.guess(secret)).text).toMatch(/2030-01-15.*A new puzzle is ready/s);
  expect((await player.run("mastermind leaderboard")).text).toContain("Nobody here yet");

  const today = await solveDaily(world, player);
  expect((await player.press(today, "Share")).text).toMatch(/2030-01-16.*Streak: 2 days/s);
  expect(world.sql("SELECT day FROM dailies")).toHaveLength(2);
});

test("a streak ends with a missed day or a loss", async () => {
  const world = await startWorld();
  const player = world.player();
  const streak = async () =>
    /Daily streak\*\* (.*)/.exec((await player.run("mastermind stats")).text)[1];
  for (const _ of [1, 2]) {
    await solveDaily(world, player);
    world.time.now += DAY;
  }
  expect(await streak()).toBe("2 days (best 2)");
  world.time.now += DAY;
  expect(await streak()).toBe("0 days (best 2)");
  await solveDaily(world, player);
  world.time.now += DAY;
  await player.run("mastermind daily");
  expect(await streak()).toBe("1 day (best 2)");
  await player.run("mastermind quit");
  expect(await streak()).toBe("0 days (best 2)");
});

test("it asks before ending another game, and giving it up for a public one shows nothing", async () => {
  const world = await startWorld();
  const player = world.player();
  await player.run("mastermind start", { mode: "classic" });
  const question = await player.run("mastermind daily");
  expect(world.sql("SELECT outcome FROM games")).toEqual([{ outcome: null }]);
  const daily = await followUpOf(player.click(question, question.idOf("Give up and start")));
  expect(daily).toMatchObject({ private: true, text: expect.stringContaining("Daily puzzle") });

  const secret = world.secretOf(player);
  const again = await player.run("mastermind start", { mode: "classic" });
  await followUpOf(player.click(again, again.idOf("Give up and start")));
  expect(again.text).toContain(secret);
  expect(world.publicHistory()).not.toContain(secret);
});
