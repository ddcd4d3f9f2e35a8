/** Surveys each argument in turn. Prints the slowest time, and this whole process's peak memory. */

import { ifAffordable } from "../src/engine/budget.ts";
import { survey } from "../src/engine/counting/survey.ts";
import { readClues } from "../src/notation/clues.ts";
import { time } from "./measure.ts";

let ms = 0;
for (const clues of process.argv.slice(2)) {
  ms = Math.max(ms, await time(() => ifAffordable(() => survey(readClues(clues), 1))));
}
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 }));
