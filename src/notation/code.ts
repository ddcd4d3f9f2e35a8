import { type Code, firstRepeat, type Space } from "../engine/space.ts";
import { abbreviateColours, isPalette, namesColour } from "./palette.ts";
import { refuse } from "./problems.ts";
import { tidy, wordsOf } from "./text.ts";

/** A legal code of the space, however it was typed. */
export function readCode(typed: string, space: Space): Code {
  const code = spellCode(wordsOf(tidy(typed)), space.alphabet, (text) =>
    refuse({ code: "foreign-symbol", text, space }),
  );
  if (code.length !== space.length) {
    refuse({ code: "wrong-length", wanted: space.length, got: code.length, space });
  }
  const repeat = space.repeats ? undefined : firstRepeat(code);
  if (repeat) refuse({ code: "repeated-symbol", text: repeat, space });
  return code;
}

/** Joins words into symbols of the alphabet. */
export function spellCode(
  words: readonly string[],
  alphabet: string,
  refuseForeign: (text: string) => never,
): Code {
  const takesNames = isPalette(alphabet);
  let code = "";
  for (const word of words) {
    const symbols = takesNames ? abbreviateColours(word) : word;
    const foreign = [...symbols].find((symbol) => !alphabet.includes(symbol));
    if (foreign) refuseForeign(takesNames || namesColour(word) ? word : foreign);
    code += symbols;
  }
  return code;
}
