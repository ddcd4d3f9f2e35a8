import { expect, onTestFinished, test } from "vitest";

import { MAX_JOBS, MAX_JOBS_EACH } from "../../src/workers/pool.ts";
import { positionFrom } from "../support/positions.ts";
import { expectRefusal, followUpOf, play, startWorld } from "../support/world.ts";

const EASY = positionFrom("abc 2 0");

test("while the workers are full, a move is answered, and solving is deferred", async () => {
  const world = await startWorld();
  const player = world.player();
  await world.start(player, "9876");
  world.holdWorkers();
  const solving = player.send("assist", { guess: "abc 2 0" });
  expect((await player.guess("1234")).text).toContain("9 tries left");
  await expect.poll(() => solving.callbackType).toBe(5);
  world.releaseWorkers();
  expect((await solving.answered).message.text).toContain("15 possible keys");
});

test("a second delivery that fails leaves the first one's answer standing", async () => {
  const world = await startWorld();
  const player = world.player();
  const list = await player.run("assist", { guess: "abc 2 0" });
  const answered = await player.click(list, list.idOf("Best guess")).answered;
  await world.restart();
  // The stored query becomes one that is refused, but only after it has been deferred.
  world.sql("UPDATE queries SET position = ?", JSON.stringify(positionFrom("abc 3 0; abd 3 0")));
  world.holdWorkers();
  answered.redeliver();
  await expect.poll(() => world.discord.rejections).toHaveLength(1);
  world.releaseWorkers();
  expectRefusal(await followUpOf(answered), "No key");
  expect(answered.original).toMatchObject({
    deleted: false,
    text: expect.stringContaining("Best guess"),
  });
});

test("a review that has to wait shows its progress", async () => {
  const world = await startWorld();
  const player = world.player();
  await world.start(player, "9876");
  await play(player, "1234", "9876");
  world.holdWorkers();
  const review = player.send("mastermind review");
  await expect.poll(() => review.original?.text).toContain("Reviewing guess 1 of 2");
  world.releaseWorkers();
  expect((await review.answered).message.text).toMatch(/^Review/);
});

test("players take turns, and the queue is bounded for each and for all", async () => {
  const { workers } = await startWorld();
  const run = (playerId) => workers.run(playerId, "survey", EASY, 1);
  const greedy = Array.from({ length: MAX_JOBS_EACH }, () => run("greedy"));
  const oneTooMany = run("greedy");
  let othersDone = 0;
  const others = Array.from({ length: MAX_JOBS - MAX_JOBS_EACH }, (_, n) =>
    run(`other ${n}`).then(() => othersDone++),
  );
  const late = run("late");
  await expect(oneTooMany).rejects.toThrow("own-jobs-pending");
  await expect(late).rejects.toThrow("workers-busy");

  // The second job went to the back of the queue, though it was asked for before the others.
  await greedy[1];
  expect(othersDone).toBeGreaterThan(others.length - 8);
  await Promise.all([...greedy, ...others]);
  expect(workers.pending).toBe(0);
});

test("a dead worker is replaced, and its player told", async () => {
  const threads = [];
  const collect = (thread) => threads.push(thread);
  process.on("worker", collect);
  onTestFinished(() => process.off("worker", collect));
  const world = await startWorld();
  const player = world.player();
  await expect.poll(() => world.workers.isIdle).toBe(true);

  world.holdWorkers();
  const doomed = player.run("assist", { guess: "abc 2 0" });
  await expect.poll(() => world.workers.pending).toBe(1);
  await Promise.all(threads.map((thread) => thread.terminate()));
  expectRefusal(await doomed, "The solver stopped");
  world.releaseWorkers();
  expect((await player.run("assist", { guess: "abc 2 0" })).text).toContain("15 possible keys");
  expect(world.errors.splice(0).join()).toContain("A worker failed");
});
