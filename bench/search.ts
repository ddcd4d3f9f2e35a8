import { seededRandom } from "../src/engine/random.ts";
import { drawCode, type Space } from "../src/engine/space.ts";
import { PackedCodes } from "../src/engine/strategy/packed.ts";
import { toSymbols } from "../src/engine/symbols.ts";
import { board } from "../test/support/boards.ts";
import { scoreArraysInto } from "./baselines/array-scorer.ts";
import { inFreshProcess, median, table, time } from "./measure.ts";

const CODES = 4096;
/** mmstrat's seconds on one core of the development machine. It is not run here. */
const PEER_SECONDS = { classic: 0.2, digits: 5.6 };

interface Proof {
  readonly optimum: number;
  readonly cold: number;
  readonly warm: number;
}

export async function run(): Promise<void> {
  const rates = [];
  for (const rules of [board(4, 6), board(8, 8)]) {
    rates.push([`${rules.length}x${rules.alphabet.length}`, ...(await scoringRates(rules))]);
  }
  table(["board", "packed, million scores a second", "plain arrays", "ratio"], rates);

  const proofs = Object.entries(PEER_SECONDS).map(([mode, peer]) => {
    const runs = Array.from({ length: 7 }, () => inFreshProcess<Proof>("fresh-proof.ts", mode));
    const [cold, warm] = [
      median(runs.map((proof) => proof.cold)),
      median(runs.map((proof) => proof.warm)),
    ];
    return [mode, String(runs[0]?.optimum), cold, warm, peer, cold / peer];
  });
  table(
    ["proof", "optimum", "new process, s", "again, s", "mmstrat, s", "new process / mmstrat"],
    proofs,
  );
}

async function scoringRates(space: Space): Promise<number[]> {
  const random = seededRandom(1);
  const codes = Array.from({ length: CODES }, () => toSymbols(drawCode(space, random), space));
  const arrays = codes.map((code) => [...code]);
  const packed = new PackedCodes(space, codes);
  const [fast, plain] = [new Uint8Array(CODES), new Uint8Array(CODES)];

  const rate = async (pass: () => void) => {
    const times = [];
    for (let n = 0; n < 5; n++) times.push(await time(pass));
    return CODES ** 2 / median(times) / 1000;
  };
  const packedRate = await rate(() => {
    for (const guess of codes) packed.scoreInto(guess, fast);
  });
  const plainRate = await rate(() => {
    for (const guess of arrays) scoreArraysInto(arrays, guess, space.alphabet.length, plain);
  });
  if (!Buffer.from(fast).equals(plain)) throw new Error("The two scorers disagree");
  return [packedRate, plainRate, packedRate / plainRate];
}
