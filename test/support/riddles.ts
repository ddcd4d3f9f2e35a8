import type { Position } from "../../src/engine/position.ts";
import type { Space } from "../../src/engine/space.ts";

/** Clues written as "682 1 0; 614 0 1". */
export function riddle(space: Space, text: string): Position {
  const clues = text.split("; ").map((clue) => {
    const [guess = "", black, white] = clue.split(" ");
    return { guess, black: Number(black), white: Number(white) };
  });
  return { space, clues };
}

export const LOCK = riddle(
  { alphabet: "0123456789", length: 3, repeats: false },
  "682 1 0; 614 0 1; 206 0 2; 738 0 0; 780 0 1",
);
