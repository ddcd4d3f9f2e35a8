import { expect, test } from "vitest";
import { DAY } from "../../src/game/time.ts";
import { ENGLISH, textIn } from "../../src/text/catalogues.ts";
import { erase, exportOf, solveDaily, startWorld } from "../support/world.ts";

const RUSSIAN = textIn("ru");
const guessLabels = (t) => expect.arrayContaining([t("button.guess")]);

test("a player's own game and errors are in their Discord language, or else in English", async () => {
  const world = await startWorld();
  expect(RUSSIAN("button.guess")).not.toBe(ENGLISH("button.guess"));
  const ivan = world.player({ locale: "ru" });
  expect((await ivan.guess("1234")).text).toBe(RUSSIAN("problem.no-game"));
  expect((await ivan.run("mastermind start")).labels).toEqual(guessLabels(RUSSIAN));
  const marie = world.player({ locale: "fr", guildLocale: "ru" });
  expect((await marie.run("mastermind start")).labels).toEqual(guessLabels(ENGLISH));
});

test("what everyone shares is in the server's language, whoever moves", async () => {
  const world = await startWorld();
  const ann = world.player({ guildLocale: "ru" });
  const coop = await world.start(ann, "9876", {}, "mastermind coop");
  expect(coop.labels).toEqual(guessLabels(RUSSIAN));
  expect((await ann.guess("1234")).labels).toEqual(guessLabels(RUSSIAN));
  expect((await ann.guess("12")).text).toContain("A code here has");

  const duel = await ann.run("mastermind duel", { opponent: world.player() });
  expect(duel.labels).toContain(RUSSIAN("button.accept"));
  expect((await ann.run("mastermind challenge")).labels).toContain(RUSSIAN("button.results"));
  expect((await ann.run("mastermind leaderboard")).text).toMatch(/\p{sc=Cyrillic}/u);

  const inDm = world.player({ guildId: null, channelId: "1500000000000000000", locale: "ru" });
  expect((await inDm.run("mastermind coop")).labels).toEqual(guessLabels(RUSSIAN));
});

test("a recap follows the server's language, as the last daily there found it", async () => {
  const world = await startWorld();
  const channel = world.discord.addChannel();
  await world.player({ canManageServer: true }).run("mastermind-admin recap", { channel });
  await solveDaily(world, world.player({ guildLocale: "ru" }));
  world.time.now += DAY;
  await expect.poll(() => channel.posts).toHaveLength(1);
  expect(channel.posts[0].text).toContain(RUSSIAN("recap.ready"));
});

test("a chosen language is remembered, exported, undone and deleted", async () => {
  const world = await startWorld();
  const player = world.player();
  const refusal = async () => (await player.guess("1234")).text;
  const choose = (language) => player.run("mastermind language", { language });
  expect((await player.run("mastermind language")).text).toContain("That is now English");

  expect(await choose("ru")).toMatchObject({
    private: true,
    text: RUSSIAN("language.chosen", { language: "Русский" }),
  });
  await world.restart();
  expect(await refusal()).toBe(RUSSIAN("problem.no-game"));
  await choose("auto");
  expect(await refusal()).toBe(ENGLISH("problem.no-game"));

  await choose("en-GB");
  const inRussianDiscord = player.at({ locale: "ru" });
  expect(JSON.parse(await exportOf(inRussianDiscord)).language).toBe("en-GB");
  await erase(inRussianDiscord);
  expect((await inRussianDiscord.guess("1234")).text).toBe(RUSSIAN("problem.no-game"));
});
