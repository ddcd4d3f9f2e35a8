import { type Code, firstRepeat, type Space } from "../engine/space.ts";
import { UserError } from "../errors.ts";
import { counted, listed } from "../words.ts";
import { COLOUR_ALPHABET, COLOURS } from "./colours.ts";
import { abbreviateColours, isPalette, namesColour } from "./palette.ts";
import { quote, tidy, wordsOf } from "./text.ts";
import { exampleCode, makeAlphabet } from "./write.ts";

/** A legal code of the space, however it was typed. */
export function readCode(text: string, space: Space): Code {
  const example = `For example: \`${exampleCode(space).toUpperCase()}\`.`;
  const code = spellCode(wordsOf(tidy(text)), space.alphabet, example);
  if (code.length !== space.length) {
    const noun = nounFor(space.alphabet);
    throw new UserError(
      `A code here has ${counted(space.length, noun)}, and that has ${code.length}. ${example}`,
    );
  }
  const repeat = space.repeats ? undefined : firstRepeat(code);
  if (repeat) {
    throw new UserError(
      `${quote(repeat)} is repeated, and the ${nounFor(space.alphabet)}s must all be different. ${example}`,
    );
  }
  return code;
}

/** Joins words into symbols of the alphabet. `remedy` ends the error for a foreign symbol. */
export function spellCode(words: readonly string[], alphabet: string, remedy: string): Code {
  const takesNames = isPalette(alphabet);
  let code = "";
  for (const word of words) {
    const symbols = takesNames ? abbreviateColours(word) : word;
    const foreign = [...symbols].find((symbol) => !alphabet.includes(symbol));
    if (foreign) {
      const culprit = takesNames || namesColour(word) ? word : foreign;
      throw new UserError(
        `${quote(culprit)} is not one of ${describeAlphabet(alphabet)}. ${remedy}`,
      );
    }
    code += symbols;
  }
  return code;
}

function nounFor(alphabet: string): string {
  if (alphabet === COLOUR_ALPHABET) return "colour";
  if (/^\d+$/.test(alphabet)) return "digit";
  return /^\p{L}+$/u.test(alphabet) ? "letter" : "symbol";
}

function describeAlphabet(alphabet: string): string {
  return alphabet === COLOUR_ALPHABET
    ? `the colours ${listed(COLOURS.map(({ name }) => name))}`
    : `the ${nounFor(alphabet)}s ${makeAlphabet(alphabet)}`;
}
