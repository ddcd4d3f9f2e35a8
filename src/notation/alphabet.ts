import { firstRepeat } from "../engine/space.ts";
import { UserError } from "../errors.ts";
import { COLOUR_ALPHABET } from "./colours.ts";
import { abbreviateColours, namesColour } from "./palette.ts";
import { quote, tidy, wordsOf } from "./text.ts";

const MIN_SYMBOLS = 2;
const MAX_SYMBOLS = 10;
const RANGE = /([\p{L}\d]) ?(?:\p{Pd}|\.\.+) ?([\p{L}\d])/gu;

export const SYMBOLS_EXAMPLE = "Pass `symbols`, such as `a-h`, `0-9` or `RGBYWK`.";

/** The `symbols` option: ranges, single symbols, or colours. */
export function readAlphabet(text: string): string {
  const tidied = tidy(text);
  // In "r-g-b" the dashes only separate.
  const isList = /\p{Pd}.\p{Pd}/u.test(tidied) || namesColour(tidied);
  const words = wordsOf(isList ? tidied : tidied.replace(RANGE, expandRange));
  if (/^colou?rs$/.test(words.join(""))) return COLOUR_ALPHABET;

  const symbols = [...words.map(abbreviateColours).join("")];
  const unusable = symbols.find((symbol) => symbol.length > 1 || !/[\p{L}\d]/u.test(symbol));
  if (unusable) refuse(`${quote(unusable)} is not a letter, a digit or a colour.`);
  if (symbols.length < MIN_SYMBOLS || symbols.length > MAX_SYMBOLS) {
    refuse(`I need ${MIN_SYMBOLS} to ${MAX_SYMBOLS} symbols, and that is ${symbols.length}.`);
  }
  const alphabet = symbols.sort().join("");
  const repeat = firstRepeat(alphabet);
  if (repeat) refuse(`${quote(repeat)} is among the symbols twice.`);
  return alphabet;
}

/** The alphabet that the words of some guesses imply. */
export function inferAlphabet(words: readonly string[]): string {
  const all = words.join("");
  if (/^[a-f]+$/.test(all)) return "abcdef";
  if (/^\d+$/.test(all)) return all.includes("0") ? "0123456789" : "123456789";
  const initials = [...words.map(abbreviateColours).join("")];
  if (initials.every((symbol) => COLOUR_ALPHABET.includes(symbol))) return COLOUR_ALPHABET;
  return refuse(
    `I cannot tell which symbols ${quote(words.join(" "))} comes from: ` +
      "by myself I know only a-f, digits, and the six classic colours.",
  );
}

function expandRange(range: string, from: string, to: string): string {
  const first = from.charCodeAt(0);
  const size = to.charCodeAt(0) - first + 1;
  if (size < 1) refuse(`The range ${quote(range)} runs backwards.`);
  if (size > MAX_SYMBOLS) refuse(`The range ${quote(range)} has over ${MAX_SYMBOLS} symbols.`);
  return String.fromCharCode(...Array.from({ length: size }, (_, step) => first + step));
}

function refuse(cause: string): never {
  throw new UserError(`${cause} ${SYMBOLS_EXAMPLE}`);
}
