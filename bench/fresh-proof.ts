/** Proves a board's optimum with no book, the score table included: cold, and then once more. */

import { Keys } from "../src/engine/counting/keys.ts";
import { LIVE, plan } from "../src/engine/strategy/plan.ts";
import { board, DIGITS } from "../test/support/boards.ts";

function prove() {
  const start = performance.now();
  const keys = Keys.of({ space: process.argv[2] === "digits" ? DIGITS : board(4, 6), clues: [] });
  const { optimum } = plan(keys, { ...LIVE, provablePairs: Infinity, proofSteps: Infinity });
  return { optimum, seconds: (performance.now() - start) / 1000 };
}

const cold = prove();
console.log(JSON.stringify({ optimum: cold.optimum, cold: cold.seconds, warm: prove().seconds }));
