import { checkIndex } from "../check.ts";
import type { Position } from "../position.ts";
import type { Code, Space } from "../space.ts";
import { type Symbols, toCode } from "../symbols.ts";
import { diagramOf } from "./constraints.ts";
import { DEAD, type Diagram } from "./diagram.ts";

/** The keys of a diagram as a list in alphabetical order, which is never written out. */
export class Keys {
  readonly space: Space;
  readonly count: number;
  readonly #diagram: Diagram;
  /** The keys below each node, by layer. Doubles are exact up to the limit of 2^53 codes. */
  readonly #counts: Float64Array[] = [];

  constructor(diagram: Diagram) {
    const { space, layers, root } = diagram;
    const width = space.alphabet.length;
    let below = Float64Array.of(0, 1);
    for (let position = space.length - 1; position >= 0; position--) {
      this.#counts[position] = below;
      const layer = layers[position]!;
      const counts = new Float64Array(layer.length / width);
      for (let node = 0, edge = 0; node < counts.length; node++) {
        for (let symbol = 0; symbol < width; symbol++) counts[node]! += below[layer[edge++]!]!;
      }
      below = counts;
    }
    this.space = space;
    this.count = below[root]!;
    this.#diagram = diagram;
  }

  static of(position: Position): Keys {
    return new Keys(diagramOf(position));
  }

  /** The key with this many keys before it, found by skipping whole subtrees. */
  at(index: number): Symbols {
    checkIndex(index, 0, this.count - 1);
    const { layers, root } = this.#diagram;
    const width = this.space.alphabet.length;
    const key = new Uint8Array(layers.length);
    let toSkip = index;
    let node = root;
    for (let position = 0; position < layers.length; position++) {
      const layer = layers[position]!;
      const counts = this.#counts[position]!;
      let edge = node * width;
      while (toSkip >= counts[layer[edge]!]!) toSkip -= counts[layer[edge++]!]!;
      key[position] = edge - node * width;
      node = layer[edge]!;
    }
    return key;
  }

  all(): Symbols[] {
    return Array.from({ length: this.count }, (_, index) => this.at(index));
  }

  has(code: Symbols): boolean {
    const { layers, root } = this.#diagram;
    const width = this.space.alphabet.length;
    let node = root;
    for (let position = 0; position < layers.length && node !== DEAD; position++) {
      node = layers[position]![node * width + code[position]!]!;
    }
    return node !== DEAD;
  }

  slice(start: number, end: number): Code[] {
    const length = Math.max(0, Math.min(end, this.count) - start);
    return Array.from({ length }, (_, step) => toCode(this.at(start + step), this.space));
  }

  /** Every key as a line of text, in chunks, so that memory does not grow with the count. */
  *lines(): Generator<string> {
    const { layers, root } = this.#diagram;
    const { alphabet } = this.space;
    const counts = this.#counts;
    const childOf = (position: number, node: number, symbol: number) =>
      layers[position]![node * alphabet.length + symbol]!;

    function spell(position: number, node: number, prefix: string): string {
      if (position === layers.length) return `${prefix}\n`;
      let text = "";
      for (let symbol = 0; symbol < alphabet.length; symbol++) {
        const child = childOf(position, node, symbol);
        if (child !== DEAD) text += spell(position + 1, child, prefix + alphabet[symbol]);
      }
      return text;
    }

    function* chunks(position: number, node: number, prefix: string): Generator<string> {
      for (let symbol = 0; symbol < alphabet.length; symbol++) {
        const child = childOf(position, node, symbol);
        const longer = prefix + alphabet[symbol];
        if (counts[position]![child]! > CHUNK_KEYS) yield* chunks(position + 1, child, longer);
        else if (child !== DEAD) yield spell(position + 1, child, longer);
      }
    }

    yield* chunks(0, root, "");
  }
}

const CHUNK_KEYS = 8192;
