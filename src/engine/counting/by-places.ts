import { popCount } from "../bits.ts";
import type { Budget } from "../budget.ts";
import { checkCells, DEAD, type Diagram, END } from "./diagram.ts";
import type { Sum } from "./sums.ts";

/**
 * The keys that meet a sum of places, each of which is a hit, worth 1, or a miss. A node is copied
 * once for each number of hits that some key still needs on reaching it. Those numbers are found
 * first, as the bits of one integer, so there is no hashing and no dead end is ever entered.
 */
export function narrowByPlaces(keys: Diagram, { target, places }: Sum, budget: Budget): Diagram {
  const { space, layers, root } = keys;
  const width = space.alphabet.length;
  const hitsAt = (position: number) => places!.subarray(position * width, (position + 1) * width);
  for (const layer of layers) budget.spend(2 * layer.length);

  const offers: Int32Array[] = [];
  offers[layers.length] = new Int32Array(2).fill(1, END);
  for (let position = layers.length - 1; position >= 0; position--) {
    offers[position] = offersAbove(layers[position]!, hitsAt(position), offers[position + 1]!);
  }

  let needs: Int32Array = new Int32Array(offers[0]!.length);
  needs[root] = offers[0]![root]! & (1 << target);
  let size = needs[root] === 0 ? 1 : 2;
  let cells = 0;
  const newRoot = size - 1;
  const newLayers = layers.map((layer, position) => {
    cells += size * width;
    checkCells(cells);
    budget.spend(size * width);
    const copied = new Int32Array(size * width);
    const hits = hitsAt(position);
    const below = needsBelow(layer, hits, needs, offers[position + 1]!);
    // The offers are no longer needed, so their array holds each node's first copy.
    const firsts = offers[position + 1]!;
    size = numberCopies(below, firsts);
    copyNodes(layer, hits, needs, below, firsts, copied);
    needs = below;
    return copied;
  });
  return { space, root: newRoot, layers: newLayers };
}

/** For each node, the numbers of hits that the paths from it to the end can have. */
function offersAbove(layer: Int32Array, hits: Int8Array, below: Int32Array): Int32Array {
  const width = hits.length;
  const offers = new Int32Array(layer.length / width);
  for (let node = 0, edge = 0; node < offers.length; node++) {
    let offer = 0;
    for (let symbol = 0; symbol < width; symbol++) offer |= below[layer[edge++]!]! << hits[symbol]!;
    offers[node] = offer;
  }
  return offers;
}

/** For each child, the numbers of hits that its parents need of it, and that it can give. */
function needsBelow(
  layer: Int32Array,
  hits: Int8Array,
  needs: Int32Array,
  offers: Int32Array,
): Int32Array {
  const width = hits.length;
  const below = new Int32Array(offers.length);
  for (let node = 0; node < needs.length; node++) {
    const need = needs[node]!;
    if (need === 0) continue;
    for (let symbol = 0, edge = node * width; symbol < width; symbol++) {
      below[layer[edge++]!]! |= need >> hits[symbol]!;
    }
  }
  for (let node = 0; node < below.length; node++) below[node]! &= offers[node]!;
  return below;
}

/** Writes the number of each node's first copy, and returns the size of the new layer. */
function numberCopies(needs: Int32Array, firsts: Int32Array): number {
  let size = DEAD + 1;
  for (let node = 0; node < needs.length; node++) {
    firsts[node] = size;
    size += popCount(needs[node]!);
  }
  return size;
}

function copyNodes(
  layer: Int32Array,
  hits: Int8Array,
  needs: Int32Array,
  below: Int32Array,
  firsts: Int32Array,
  copied: Int32Array,
): void {
  const width = hits.length;
  for (let node = 0, out = width; node < needs.length; node++) {
    for (let left = needs[node]!; left !== 0; left &= left - 1) {
      const need = left & -left;
      for (let symbol = 0, edge = node * width; symbol < width; symbol++, out++) {
        const child = layer[edge++]!;
        const met = below[child]! & (need >> hits[symbol]!);
        if (met !== 0) copied[out] = firsts[child]! + popCount(below[child]! & (met - 1));
      }
    }
  }
}
