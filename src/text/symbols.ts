import { coloursOf } from "../notation/colours.ts";
import { makeAlphabet, symbolKind } from "../notation/write.ts";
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
