/** Surveys each argument, as JSON. Prints the slowest time, and this whole process's peak memory. */

import { survey } from "../src/engine/counting/survey.ts";
import { Refusal } from "../src/refusal.ts";
import { cpuTime } from "./measure.ts";
import { usageOf } from "./wire.ts";

function ask(json: string): void {
  try {
    survey(JSON.parse(json), 1);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

const ms = Math.max(...process.argv.slice(2).map((json) => cpuTime(() => ask(json))));
console.log(JSON.stringify({ ms, megabytes: usageOf({ child: process }).peak }));
