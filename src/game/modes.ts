import { type Space, sizeOf } from "../engine/space.ts";
import { UserError } from "../errors.ts";
import { COLOUR_ALPHABET } from "../notation/colours.ts";

const MODES = ["digits", "codebreaker", "classic"] as const;
export type Mode = (typeof MODES)[number];

export const LENGTHS = { min: 3, max: 8, usual: 4 };
export const SYMBOL_COUNTS = { min: 4, max: 8, usual: 6 };

export interface Rules extends Space {
  readonly mode: Mode;
  readonly tries: number;
  /** Whether the last allowed guess gets a clue, rather than only the win or the loss. */
  readonly lastGuessGetsClue: boolean;
}

export const DIGITS: Rules = {
  mode: "digits",
  alphabet: "123456789",
  length: 4,
  repeats: false,
  tries: 10,
  lastGuessGetsClue: true,
};

export const CLASSIC: Rules = {
  mode: "classic",
  alphabet: COLOUR_ALPHABET,
  length: 4,
  repeats: true,
  tries: 10,
  lastGuessGetsClue: true,
};

export function codebreaker(length = LENGTHS.usual, symbols = SYMBOL_COUNTS.usual): Rules {
  checkRange("length", length, LENGTHS);
  checkRange("symbols", symbols, SYMBOL_COUNTS);
  const space = { alphabet: "abcdefgh".slice(0, symbols), length, repeats: true };
  // ceil(log2 n) is the bit length of n - 1, with no rounding to go wrong.
  const bits = (sizeOf(space) - 1).toString(2).length;
  return { ...space, mode: "codebreaker", tries: 1 + bits, lastGuessGetsClue: false };
}

export interface RulesChoice {
  readonly mode?: string;
  readonly length?: number;
  readonly symbols?: number;
}

/** The rules that a player asked for. A size with no mode means Code Breaker. */
export function chooseRules({ mode, length, symbols }: RulesChoice): Rules {
  const sized = length !== undefined || symbols !== undefined;
  const chosen = mode ?? (sized ? "codebreaker" : "digits");
  if (chosen === "codebreaker") return codebreaker(length, symbols);

  const rules = [DIGITS, CLASSIC].find((fixed) => fixed.mode === chosen);
  if (!rules)
    throw new UserError(`Choose a mode from ${MODES.join(", ")}, as in \`mode:classic\`.`);
  const size = choiceOf(rules);
  if ((length ?? size.length) !== size.length || (symbols ?? size.symbols) !== size.symbols) {
    throw new UserError(
      `\`${chosen}\` always has length ${size.length} and ${size.symbols} symbols. ` +
        "For other sizes use `mode:codebreaker length:5 symbols:8`.",
    );
  }
  return rules;
}

/** The inverse of `chooseRules`, for storing rules. */
export function choiceOf({ mode, length, alphabet }: Rules): Required<RulesChoice> {
  return { mode, length, symbols: alphabet.length };
}

function checkRange(option: string, value: number, { min, max }: typeof LENGTHS): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new UserError(`\`${option}\` goes from ${min} to ${max}, as in \`${option}:5\`.`);
}
