import { TRANSLATED_COLOURS } from "./colour-names.ts";
import { COLOURS } from "./colours.ts";
import { plain } from "./text.ts";

/** Our colours, and those that other boards add. */
const INITIALS = new Map<string, string>([
  ...COLOURS.map(({ name, symbol }) => [name, symbol] as const),
  ["violet", "p"],
  ["cyan", "c"],
  ["magenta", "m"],
]);

const NAME = new RegExp([...INITIALS.keys()].join("|"), "g");
const TRANSLATED_NAME = new RegExp(
  [...TRANSLATED_COLOURS.keys()].sort((a, b) => b.length - a.length).join("|"),
  "g",
);
const ALL_INITIALS = [...INITIALS.values()];

/** Names count only where every symbol is a colour, so that "blue" is no B in a letter game. */
export function isPalette(alphabet: string): boolean {
  return [...alphabet].every((symbol) => ALL_INITIALS.includes(symbol));
}

/** The letters for a word of colours' names run together, in any language. */
export function abbreviateColours(word: string): string {
  const bare = plain(word);
  // The word must be nothing else, since some of these names are a single character.
  const isTranslated = bare.replace(TRANSLATED_NAME, "") === "";
  return isTranslated
    ? bare.replace(TRANSLATED_NAME, (name) => TRANSLATED_COLOURS.get(name) ?? name)
    : abbreviateEnglish(word);
}

/** A colour's letter is the initial of its English name, and of no other. */
export function abbreviateEnglish(word: string): string {
  return word.replace(NAME, (name) => INITIALS.get(name) ?? name);
}

export function namesColour(word: string): boolean {
  return abbreviateColours(word) !== word;
}
