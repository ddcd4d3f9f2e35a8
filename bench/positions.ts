import type { Random } from "../src/engine/random.ts";
import { board } from "../test/support/boards.ts";
import { textOf } from "../test/support/positions.ts";
import { randomGame } from "../test/support/random-games.ts";

/** A random game over a-f, as it would be typed. */
export function randomClues(random: Random, length: number, count: number): string {
  return textOf(randomGame(random, board(length, 6), count).clues);
}
