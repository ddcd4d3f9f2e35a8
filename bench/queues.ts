/** What a crowd of heavy requests does to a cheap one, and to each other. */
import { seededRandom } from "../src/engine/random.ts";
import { drawCode } from "../src/engine/space.ts";
import { localBot } from "./local-bot.ts";
import { median, percentile, table, time } from "./measure.ts";

const CROWD = Array.from({ length: 50 }, (_, n) => `player ${n}`);
const LARGEST = { alphabet: "abcdefgh", length: 8, repeats: true };
const GUESSES = 4;
const QUERIES = 50;

export async function run(): Promise<void> {
  const bot = localBot();
  const random = seededRandom(1);
  for (const player of CROWD) {
    await bot.succeed("mastermind start", { length: 8, symbols: 8 }, player);
    for (let turn = 0; turn < GUESSES; turn++)
      await bot.succeed("guess", { code: drawCode(LARGEST, random) }, player);
  }

  const assist = () => time(() => bot.succeed("assist", { guess: "abc 2 0" }, "bystander"));
  const idle = [];
  for (let n = 0; n < QUERIES; n++) idle.push(await assist());

  async function crowdAsks(command: string) {
    const asked = Promise.all(CROWD.map((player) => time(() => bot.succeed(command, {}, player))));
    const cheap = [];
    for (let n = 0; n < QUERIES; n++) cheap.push(await assist());
    const seconds = (await asked).map((ms) => ms / 1000);
    return [median(cheap), percentile(cheap, 100), Math.min(...seconds), Math.max(...seconds)];
  }

  const hints = await crowdAsks("hint");
  for (const player of CROWD) await bot.succeed("mastermind quit", {}, player);
  const reviews = await crowdAsks("mastermind review");
  table(
    ["behind", "/assist p50 ms", "worst ms", "their first, s", "their last, s"],
    [
      ["nothing", median(idle), percentile(idle, 100), "", ""],
      ["fifty 8x8 hints", ...hints],
      ["fifty 8x8 reviews", ...reviews],
    ],
  );
  await bot.close();
}
