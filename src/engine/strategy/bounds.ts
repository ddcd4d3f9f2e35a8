/*
 * The *cost* of a set of keys is the total number of guesses to find each of them in turn, the
 * winning guess included. Divided by their number, it is the expected length of the game.
 */

/** What a number of keys usually costs: a rough curve that runs close to the known optima. */
export function likelyCost(keys: number): number {
  if (keys <= 2) return Math.max(0, 2 * keys - 1);
  return 2 * keys - 1 + 0.46 * keys * Math.log(1 + (keys - 2) / 10);
}
