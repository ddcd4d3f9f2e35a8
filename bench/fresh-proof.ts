/** Proves a board's optimum with no book, the score table included: cold, and then once more. */

import { Keys } from "../src/engine/counting/keys.ts";
import { LIVE, plan } from "../src/engine/strategy/plan.ts";
import { chooseRules } from "../src/game/modes.ts";

function prove() {
  const start = performance.now();
  const keys = Keys.of({ space: chooseRules({ mode: process.argv[2] }), clues: [] });
  const { optimum } = plan(keys, { ...LIVE, provablePairs: Infinity, proofSteps: Infinity });
  return { optimum, seconds: (performance.now() - start) / 1000 };
}

const cold = prove();
console.log(JSON.stringify({ optimum: cold.optimum, cold: cold.seconds, warm: prove().seconds }));
