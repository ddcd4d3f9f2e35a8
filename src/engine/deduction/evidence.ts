import type { Code, Space } from "../space.ts";
import { toSymbols } from "../symbols.ts";
import { certainWhites, groupsOf } from "./checks.ts";
import type { Fact } from "./facts.ts";
import { knowing, knows, noKnowledge } from "./knowledge.ts";

/** What some facts show about a guess, so that a sentence need not leave it to the reader. */
export interface Evidence {
  /** The positions at which it is wrong. */
  readonly misses: readonly number[];
  /** The symbols that earn it a white peg, once for each peg. */
  readonly whites: readonly number[];
}

export function evidenceOn(guess: Code, facts: readonly Fact[], space: Space): Evidence {
  const notes = knowing(noKnowledge(space), facts);
  const symbols = toSymbols(guess, space);
  return {
    misses: [...symbols.keys()].filter((position) =>
      knows(notes, { kind: "not-at", symbol: symbols[position]!, position }),
    ),
    whites: groupsOf(symbols).flatMap((group) =>
      Array.from({ length: certainWhites(notes, group) }, () => group.symbol),
    ),
  };
}
