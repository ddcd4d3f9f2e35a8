import { LENGTHS, SYMBOL_COUNTS } from "../../game/modes.ts";
import type { Option } from "./command.ts";

/** The options that `chooseRules` takes. */
export const RULES_OPTIONS = {
  mode: {
    type: "string",
    description: "Which game. The default is digits.",
    choices: [
      { name: "digits: 4 different digits", value: "digits" },
      { name: "codebreaker: letters, at any size", value: "codebreaker" },
      { name: "classic: 4 coloured pegs", value: "classic" },
    ],
  },
  length: rangeOption("Code Breaker: letters in the code", LENGTHS),
  symbols: rangeOption("Code Breaker: letters to choose from", SYMBOL_COUNTS),
} as const satisfies Record<string, Option>;

export const PRIVATE_OPTION = { type: "boolean", description: "Show it only to you." } as const;

function rangeOption(what: string, { min, max, usual }: typeof LENGTHS) {
  const description = `${what}, ${min} to ${max}. The default is ${usual}.`;
  return { type: "integer", description, min, max } as const;
}
