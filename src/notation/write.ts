import type { Code, Space } from "../engine/space.ts";
import { COLOUR_ALPHABET, COLOURS } from "./colours.ts";

/** A well-formed code to show as an example. */
export function exampleCode({ alphabet, length }: Space): Code {
  const symbols =
    alphabet === COLOUR_ALPHABET ? COLOURS.map(({ symbol }) => symbol).join("") : alphabet;
  return symbols.repeat(length).slice(0, length);
}

/** "a-f" for an unbroken run, otherwise every symbol. `readAlphabet` reads both back. */
export function makeAlphabet(alphabet: string): string {
  const last = alphabet.length - 1;
  const isRun = last > 2 && alphabet.charCodeAt(last) - alphabet.charCodeAt(0) === last;
  return isRun ? `${alphabet[0]}-${alphabet[last]}` : alphabet;
}
