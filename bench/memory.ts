import { COMMANDS } from "../src/chat/catalogue.ts";
import { Discord } from "../test/support/discord/discord.ts";
import type { Exchange } from "../test/support/discord/exchange.ts";
import { Player } from "../test/support/discord/player.ts";
import { Program } from "../test/support/program.ts";
import { scratchFolder } from "./local-bot.ts";
import { figure, table } from "./measure.ts";
import { Tour } from "./tour.ts";
import { PLAYERS_AT_A_TIME, roundTrip, together, usageOf } from "./wire.ts";

const NEW_PLAYERS = 200_000;
const TOURS = 2000;
const TOURS_AT_A_TIME = 8;
const SAMPLES = 5;

/** Mostly new games, with a query in every ten and a refusal in every ten. */
function nthInteraction(player: Player, n: number): Exchange {
  if (n % 10 === 0) return player.send("assist", { guess: "abcd 1 1; ccde 0 2" });
  return n % 10 === 1 ? player.send("guess", { code: "1234" }) : player.send("mastermind start");
}

export async function run(): Promise<void> {
  const discord = await Discord.start();
  const program = await Program.serve(discord, scratchFolder()).ready();

  async function sample(
    name: string,
    times: number,
    atATime: number,
    step: (n: number) => Promise<unknown>,
  ) {
    const samples = [[0, usageOf(program).resident]];
    let begun = 0;
    await together(atATime, async () => {
      while (begun < times) {
        const n = ++begun;
        await step(n);
        if (n % (times / SAMPLES) === 0) samples.push([n, usageOf(program).resident]);
      }
    });
    table([name, "resident MB"], samples);
  }

  try {
    const used = new Set<string>();
    await sample("tours of every command", TOURS, TOURS_AT_A_TIME, () =>
      new Tour(discord, used).take(),
    );
    const missed = COMMANDS.filter(({ name }) => !used.has(name));
    if (missed.length > 0) throw new Error(`The tour misses ${missed.map(({ name }) => name)}`);
    await sample("interactions, each from a new player", NEW_PLAYERS, PLAYERS_AT_A_TIME, (n) =>
      roundTrip(discord, () => nthInteraction(new Player(discord), n)),
    );
    console.log(`\nPeak: ${figure(usageOf(program).peak)} MB`);
  } finally {
    await program.stop();
    discord.close();
  }
}
