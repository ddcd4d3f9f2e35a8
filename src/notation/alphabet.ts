import { firstRepeat } from "../engine/space.ts";
import { COLOUR_ALPHABET } from "./colours.ts";
import { abbreviateColours, namesColour } from "./palette.ts";
import { refuse } from "./problems.ts";
import { tidy, wordsOf } from "./text.ts";

const MIN_SYMBOLS = 2;
const MAX_SYMBOLS = 10;
const RANGE = /([\p{L}\d]) ?(?:\p{Pd}|\.\.+) ?([\p{L}\d])/gu;

/** The `symbols` option: ranges, single symbols, or colours. */
export function readAlphabet(text: string): string {
  const tidied = tidy(text);
  // In "r-g-b" the dashes only separate.
  const isList = /\p{Pd}.\p{Pd}/u.test(tidied) || namesColour(tidied);
  const words = wordsOf(isList ? tidied : tidied.replace(RANGE, expandRange));
  if (/^colou?rs$/.test(words.join(""))) return COLOUR_ALPHABET;

  const symbols = [...words.map(abbreviateColours).join("")];
  const unusable = symbols.find((symbol) => symbol.length > 1 || !/[\p{L}\d]/u.test(symbol));
  if (unusable) refuse({ code: "unusable-symbol", text: unusable });
  if (symbols.length < MIN_SYMBOLS || symbols.length > MAX_SYMBOLS) {
    refuse({ code: "symbol-count", min: MIN_SYMBOLS, max: MAX_SYMBOLS, got: symbols.length });
  }
  const alphabet = symbols.sort().join("");
  const repeat = firstRepeat(alphabet);
  if (repeat) refuse({ code: "symbol-twice", text: repeat });
  return alphabet;
}

/** The alphabet that the words of some guesses imply. */
export function inferAlphabet(words: readonly string[]): string {
  const all = words.join("");
  if (/^[a-f]+$/.test(all)) return "abcdef";
  if (/^\d+$/.test(all)) return all.includes("0") ? "0123456789" : "123456789";
  const initials = [...words.map(abbreviateColours).join("")];
  if (initials.every((symbol) => COLOUR_ALPHABET.includes(symbol))) return COLOUR_ALPHABET;
  return refuse({ code: "unknown-symbols", text: words.join(" ") });
}

function expandRange(range: string, from: string, to: string): string {
  const first = from.charCodeAt(0);
  const size = to.charCodeAt(0) - first + 1;
  if (size < 1) refuse({ code: "backward-range", text: range });
  if (size > MAX_SYMBOLS) refuse({ code: "long-range", text: range, max: MAX_SYMBOLS });
  return String.fromCharCode(...Array.from({ length: size }, (_, step) => first + step));
}
