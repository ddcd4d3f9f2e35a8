import { DEAD, type Diagram } from "./diagram.ts";

/** What holds for every key. Each string is a part of the alphabet. */
export interface Summary {
  /** The symbols that each position can still hold. */
  readonly positions: readonly string[];
  readonly certainlyIn: string;
  readonly certainlyOut: string;
}

/** The diagram must have a key. Every node but DEAD lies on one, so each edge is evidence. */
export function summarise({ space, layers, root }: Diagram): Summary {
  const width = space.alphabet.length;
  const possible = new Int32Array(space.length);
  // For each node, the symbols that lie on every path from it to the end.
  let unavoidable = new Int32Array(2);
  for (let position = space.length - 1; position >= 0; position--) {
    const layer = layers[position]!;
    const above = new Int32Array(layer.length / width).fill(-1);
    for (let node = 0, edge = 0; node < above.length; node++) {
      for (let symbol = 0; symbol < width; symbol++) {
        const child = layer[edge++]!;
        if (child === DEAD) continue;
        possible[position]! |= 1 << symbol;
        above[node]! &= unavoidable[child]! | (1 << symbol);
      }
    }
    unavoidable = above;
  }

  const spell = (mask: number) =>
    [...space.alphabet].filter((_, bit) => (mask >> bit) & 1).join("");
  return {
    positions: Array.from(possible, spell),
    certainlyIn: spell(unavoidable[root]!),
    certainlyOut: spell(~possible.reduce((all, mask) => all | mask)),
  };
}
