import { COLOURS } from "./colours.ts";

/** Our colours, and those that other boards add. */
const INITIALS = new Map<string, string>([
  ...COLOURS.map(({ name, symbol }) => [name, symbol] as const),
  ["violet", "p"],
  ["cyan", "c"],
  ["magenta", "m"],
]);

const NAME = new RegExp([...INITIALS.keys()].join("|"), "g");
const ALL_INITIALS = [...INITIALS.values()];

/** Names count only where every symbol is a colour, so that "blue" is no B in a letter game. */
export function isPalette(alphabet: string): boolean {
  return [...alphabet].every((symbol) => ALL_INITIALS.includes(symbol));
}

export function abbreviateColours(word: string): string {
  return word.replace(NAME, (name) => INITIALS.get(name) ?? name);
}

export function namesColour(word: string): boolean {
  return abbreviateColours(word) !== word;
}
