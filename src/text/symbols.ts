import type { Code } from "../engine/space.ts";
import { coloursOf } from "../notation/colours.ts";
import { makeAlphabet, symbolKind } from "../notation/write.ts";
import { typedCode } from "./markup.ts";
import type { Text } from "./text.ts";

/** "4 digits". */
export function countSymbols(t: Text, alphabet: string, count: number): string {
  return t(`symbols.${symbolKind(alphabet)}.count`, { count });
}

/** "the digits 1-9", "the colours red and orange". */
export function describeAlphabet(t: Text, alphabet: string): string {
  return t(`symbols.${symbolKind(alphabet)}.all`, {
    range: makeAlphabet(alphabet),
    names: coloursOf(alphabet).map(({ name }) => t(`colour.${name}`)),
  });
}

/** A code as a board shows it. Each colour has its letter too, so that none is told by hue alone. */
export function showCode(code: Code, alphabet: string): string {
  const colours = coloursOf(alphabet);
  if (colours.length === 0) return typedCode(code);
  const emojiOf = (letter: string) => colours.find(({ symbol }) => symbol === letter)?.emoji;
  return Array.from(code, (letter) => emojiOf(letter) + letter.toUpperCase()).join(" ");
}

/** Symbols in a sentence, where a box around each would be hard to read. */
export function showInProse(symbols: string, alphabet: string): string {
  return coloursOf(alphabet).length > 0 ? showCode(symbols, alphabet) : symbols.toUpperCase();
}
