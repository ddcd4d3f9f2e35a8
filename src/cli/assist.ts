import { once } from "node:events";

import { Keys } from "../engine/counting/keys.ts";
import { survey } from "../engine/counting/survey.ts";
import type { Position } from "../engine/position.ts";

import { type ClueOptions, MAX_LENGTH, readClues } from "../notation/clues.ts";
import { readNumber } from "../notation/number.ts";
import { Lines } from "../terminal/lines.ts";
import { printPlain } from "../terminal/render.ts";
import { explainConflict } from "../text/conflict.ts";
import { explain, problemOf, refuse } from "../text/problems.ts";
import { ENGLISH } from "../text/text.ts";

export interface AssistOptions extends ClueOptions {
  readonly count?: boolean;
}

/** Prints the keys that fit the clues, or asks for a clue if there are none. */
export async function assist(clues: string, options: AssistOptions): Promise<void> {
  const position = clues ? readClues(clues, options) : await askForClue(options);
  const keys = Keys.of(position);
  if (options.count) return console.log(String(keys.count));

  if (!clues) console.log("The possible key patterns are:");
  for (const chunk of keys.lines()) {
    // Waiting for a slow reader is what keeps memory constant.
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
  }
  const findings = keys.count === 0 ? survey(position, 1) : undefined;
  if (findings?.fits === false)
    printPlain(
      `${ENGLISH("assist.noKey")}. ${explainConflict(ENGLISH, position, findings.diagnosis, "clue")}`,
    );
}

async function askForClue(options: ClueOptions): Promise<Position> {
  const lines = new Lines();

  /** A person is asked again after a mistake. A pipe cannot be. */
  async function ask<T>(prompt: string, read: (answer: string) => T): Promise<T> {
    const answer = await lines.ask(prompt);
    if (answer === undefined) refuse({ code: "input-ended" });
    try {
      return read(answer);
    } catch (error) {
      const problem = problemOf(error);
      if (!problem || !lines.isInteractive) throw error;
      printPlain(explain(ENGLISH, problem));
      return ask(prompt, read);
    }
  }

  try {
    const length = await ask("Enter the pattern length: ", (answer) => {
      const value = readNumber(answer);
      if (value >= 1 && value <= MAX_LENGTH) return value;
      return refuse({ code: "bad-pattern-length", max: MAX_LENGTH });
    });
    const guess = await ask("Input the guess pattern: ", (answer) => {
      const { space } = readClues(answer, { ...options, black: 0, white: 0 });
      if (space.length === length) return answer;
      return refuse({ code: "not-pattern-length", wanted: length, got: space.length });
    });
    const withPegs = (black: number, white: number) =>
      readClues(guess, { ...options, black, white });
    const black = await ask("Enter the number of black pegs in the feedback: ", (answer) => {
      const value = readNumber(answer);
      withPegs(value, 0);
      return value;
    });
    return await ask("Enter the number of white pegs in the feedback: ", (answer) =>
      withPegs(black, readNumber(answer)),
    );
  } finally {
    if (!lines.isInteractive) process.stdout.write("\n");
    lines.close();
  }
}
