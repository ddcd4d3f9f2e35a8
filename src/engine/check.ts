import type { Clue } from "./feedback.ts";
import type { Position } from "./position.ts";
import { refuse, reject } from "./problems.ts";
import { type Code, firstRepeat, MAX_LENGTH, MAX_SYMBOLS, type Space, sizeOf } from "./space.ts";

/** Refuses a position that the engine could only answer wrongly. Clues may still conflict. */
export function checkPosition({ space, clues }: Position): void {
  checkSpace(space);
  if (!Array.isArray(clues)) reject({ fault: "malformed", field: "clues" });
  for (const [index, clue] of clues.entries()) checkClue(clue, index, space);
  if (sizeOf(space) > 2 ** 53) refuse({ code: "too-hard" });
}

export function checkSpace(space: Space): void {
  if (typeof space?.alphabet !== "string") reject({ fault: "malformed", field: "alphabet" });
  const { alphabet, length, repeats } = space;
  if (typeof repeats !== "boolean") reject({ fault: "malformed", field: "repeats" });
  const wide = [...alphabet].find((symbol) => /[^\0-\ud7ff\ue000-\uffff]/u.test(symbol));
  if (wide) reject({ fault: "wide-symbol", symbol: wide });
  if (!isWithin(alphabet.length, 1, MAX_SYMBOLS)) {
    reject({ fault: "symbol-count", most: MAX_SYMBOLS, got: alphabet.length });
  }
  const symbol = firstRepeat(alphabet);
  if (symbol) reject({ fault: "duplicate-symbol", symbol });
  if (!isWithin(length, 1, MAX_LENGTH)) reject({ fault: "length", most: MAX_LENGTH, got: length });
  if (sizeOf(space) === 0) reject({ fault: "no-codes" });
}

export function checkClue(clue: Clue, index: number, space: Space): void {
  checkCode(clue?.guess, space);
  const { black, white } = clue;
  if (!isWithin(black, 0, space.length) || !isWithin(white, 0, space.length - black)) {
    reject({ fault: "bad-pegs", clue: index });
  }
}

/** A guess may repeat a symbol even where keys may not. */
export function checkCode(code: Code, { alphabet, length }: Space): void {
  if (typeof code !== "string") reject({ fault: "malformed", field: "guess" });
  const symbol = [...code].find((symbol) => !alphabet.includes(symbol));
  if (symbol) reject({ fault: "foreign-symbol", symbol });
  if (code.length !== length) reject({ fault: "wrong-length", wanted: length, got: code.length });
}

export function checkIndex(index: number, least: number, most = Infinity): void {
  if (!isWithin(index, least, most)) reject({ fault: "bad-index", got: index });
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
