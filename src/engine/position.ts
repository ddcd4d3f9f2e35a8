import type { Clue } from "./feedback.ts";
import type { Space } from "./space.ts";

/** All that a code breaker knows, and all that the solver is ever told. */
export interface Position {
  readonly space: Space;
  readonly clues: readonly Clue[];
}

/** Copies only the public facts, so that nothing else on a game can reach the solver. */
export function positionOf({ alphabet, length, repeats }: Space, clues: readonly Clue[]): Position {
  return {
    space: { alphabet, length, repeats },
    clues: clues.map(({ guess, black, white }) => ({ guess, black, white })),
  };
}
