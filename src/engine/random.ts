/** Uniform integers below a bound of up to 2^53. */
export type Random = (bound: number) => number;

/** A repeatable stream, so that advice from samples is repeatable too. Never for secrets. */
export function seededRandom(seed: number): Random {
  let counter = seed | 0;
  // A Weyl sequence through MurmurHash3's finaliser.
  const next = () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  return (bound) => {
    // Draws past the last whole multiple of the bound would favour small values.
    const fairLimit = 2 ** 53 - (2 ** 53 % bound);
    for (;;) {
      const draw = (next() >>> 11) * 2 ** 32 + next();
      if (draw < fairLimit) return draw % bound;
    }
  };
}
