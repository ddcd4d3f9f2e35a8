/*
 * The *cost* of a set of keys is the total number of guesses to find each of them in turn, the
 * winning guess included. Divided by their number, it is the expected length of the game.
 */

/**
 * The least that each number of keys could cost if no guess has more than `branching` answers
 * besides the win: one key is found by the first guess, `branching` by the second, and so on.
 */
export function leastCosts(maxKeys: number, branching: number): Int32Array {
  const costs = new Int32Array(maxKeys + 1);
  let guesses = 1;
  let places = 1;
  let free = 1;
  for (let keys = 1; keys <= maxKeys; keys++) {
    if (free === 0) {
      guesses++;
      places *= Math.max(1, branching);
      free = places;
    }
    free--;
    costs[keys] = costs[keys - 1]! + guesses;
  }
  return costs;
}

/** What a number of keys usually costs: a rough curve that runs close to the known optima. */
export function likelyCost(keys: number): number {
  if (keys <= 2) return Math.max(0, 2 * keys - 1);
  return 2 * keys - 1 + 0.46 * keys * Math.log(1 + (keys - 2) / 10);
}
