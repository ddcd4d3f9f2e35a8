/** Regenerates the opening book with the bot's own search, given far more effort. */
import { writeFileSync } from "node:fs";
import { Keys } from "../src/engine/counting/keys.ts";
import { type Clue, feedbacksFor, isWin } from "../src/engine/feedback.ts";
import { type Code, type Space, sizeOf } from "../src/engine/space.ts";
import { type BookEntry, entryName, patternOf } from "../src/engine/strategy/book.ts";
import { type Effort, plan } from "../src/engine/strategy/plan.ts";
import { toCode } from "../src/engine/symbols.ts";
import { codebreaker, DIGITS, LENGTHS, SYMBOL_COUNTS } from "../src/game/modes.ts";

const THOROUGH: Effort = {
  provablePairs: 4096 ** 2,
  proofSteps: Infinity,
  searchableKeys: 8000,
  searchSteps: 4e9,
  shortlistScores: 3e8,
};

/** Past either limit, a proof of the opening takes more than a few minutes. */
const MAX_PROVEN_CODES = 4096;
const MAX_LENGTH = 5;
/** On smaller boards than these, the second guess is quick to search on the spot. */
const MIN_SLOW_CODES = 1000;

const book: Record<string, BookEntry> = {};

function record(space: Space, clue?: Clue): Code {
  const keys = Keys.of({ space, clues: clue ? [clue] : [] });
  if (keys.count === 0) return "";
  const provable = sizeOf(space) <= MAX_PROVEN_CODES && space.length <= MAX_LENGTH;
  const { guess, optimum } = plan(keys, provable ? THOROUGH : { ...THOROUGH, provablePairs: 0 });
  const name = entryName(space, clue);
  // An opening is stored as its pattern, such as 0012, which stands for all of its kind.
  const stored = clue ? guess : patternOf(space, toCode(guess, space));
  book[name] = { keys: keys.count, guess: stored.join(""), optimum };
  console.log(name, book[name]);
  return toCode(stored, space);
}

function recordOpening(space: Space): void {
  const guess = record(space);
  if (sizeOf(space) < MIN_SLOW_CODES || space.length > MAX_LENGTH) return;
  for (const feedback of feedbacksFor(space.length)) {
    if (!isWin({ guess, ...feedback })) record(space, { guess, ...feedback });
  }
}

recordOpening(DIGITS);
for (let length = LENGTHS.min; length <= LENGTHS.max; length++) {
  for (let symbols = SYMBOL_COUNTS.min; symbols <= SYMBOL_COUNTS.max; symbols++) {
    recordOpening(codebreaker(length, symbols));
  }
}

const lines = Object.entries(book).map(([name, entry]) => `"${name}": ${JSON.stringify(entry)}`);
writeFileSync(new URL("../src/engine/strategy/book.json", import.meta.url), `{\n${lines.join()}}`);
