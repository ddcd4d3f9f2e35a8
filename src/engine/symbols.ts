import type { Code, Space } from "./space.ts";

/** A code as indexes into its alphabet, the form that the solver works in. */
export type Symbols = Uint8Array;

export function toSymbols(code: Code, { alphabet }: Space): Symbols {
  return Uint8Array.from(code, (symbol) => alphabet.indexOf(symbol));
}

export function toCode(symbols: Symbols, { alphabet }: Space): Code {
  let code = "";
  for (const symbol of symbols) code += alphabet[symbol];
  return code;
}
