import { Budget } from "../budget.ts";
import { checkPosition } from "../check.ts";
import { type Clue, sameFeedback } from "../feedback.ts";
import type { Position } from "../position.ts";
import { type Space, sizeOf } from "../space.ts";
import { toSymbols } from "../symbols.ts";
import { type Acceptor, buildDiagram, DEAD, type Diagram, REJECTED } from "./diagram.ts";

/** 12x6, the largest board on which no real game may be refused. */
const LARGEST_REAL_BOARD = 6 ** 12;

/**
 * The states that one count may visit. This bounds its memory too, as a state adds at most one
 * memo entry and one node. Real boards get far more than any game was found to need (see
 * docs/performance.md); larger ones get about a second's worth, so that a refusal is quick.
 */
export function countingSteps(space: Space): number {
  return sizeOf(space) <= LARGEST_REAL_BOARD ? 6_000_000 : 1_000_000;
}

/** Every code of the space. The state is the set of symbols used up: the even, and the odd. */
function allCodes(space: Space, budget: Budget): Diagram {
  const acceptor: Acceptor = {
    start: [0, 0],
    expand(_position, evens, odds, nextEvens, nextOdds) {
      for (let symbol = 0; symbol < nextEvens.length; symbol++) {
        const bit = space.repeats ? 0 : 1 << (symbol >> 1);
        const [even, odd] = symbol & 1 ? [0, bit] : [bit, 0];
        nextEvens[symbol] = evens & even || odds & odd ? REJECTED : evens | even;
        nextOdds[symbol] = odds | odd;
      }
    },
  };
  return buildDiagram(space, acceptor, budget);
}

/**
 * The codes that fit one clue, repeats or not. The state is the pegs still to be earned, and a bit
 * for each of the guess's symbols that is still unmatched: the symbol counts so far, capped.
 */
export function codesFitting(space: Space, clue: Clue, budget: Budget): Diagram {
  const guess = toSymbols(clue.guess, space);
  const bitsOf = new Int32Array(space.alphabet.length);
  for (const [position, symbol] of guess.entries()) bitsOf[symbol]! |= 1 << position;

  const acceptor: Acceptor = {
    start: [(1 << guess.length) - 1, (clue.black << 8) | (clue.black + clue.white)],
    expand(position, unmatched, needs, nextUnmatched, nextNeeds) {
      const positionsLeft = guess.length - position - 1;
      for (let symbol = 0; symbol < bitsOf.length; symbol++) {
        const matches = unmatched & bitsOf[symbol]!;
        const pegs = (needs & 255) - (matches === 0 ? 0 : 1);
        const blacks = (needs >> 8) - (symbol === guess[position] ? 1 : 0);
        nextUnmatched[symbol] = REJECTED;
        if (pegs < 0 || blacks < 0 || pegs > positionsLeft || blacks > positionsLeft) continue;
        // Always the lowest bit goes, so equal counts make equal states.
        nextUnmatched[symbol] = unmatched ^ (matches & -matches);
        nextNeeds[symbol] = (blacks << 8) | pegs;
      }
    },
  };
  return buildDiagram(space, acceptor, budget);
}

/** The keys in both diagrams. The state is a node of each. */
export function intersect(left: Diagram, right: Diagram, budget: Budget): Diagram {
  const acceptor: Acceptor = {
    start: [left.root, right.root],
    expand(position, leftNode, rightNode, lefts, rights) {
      const width = lefts.length;
      const leftLayer = left.layers[position]!;
      const rightLayer = right.layers[position]!;
      for (let symbol = 0; symbol < width; symbol++) {
        lefts[symbol] = leftLayer[leftNode * width + symbol]!;
        rights[symbol] = rightLayer[rightNode * width + symbol]!;
        if (lefts[symbol] === DEAD || rights[symbol] === DEAD) lefts[symbol] = REJECTED;
      }
    },
  };
  return buildDiagram(left.space, acceptor, budget);
}

export function narrow(keys: Diagram, clue: Clue, budget: Budget): Diagram {
  if (keys.root === DEAD) return keys;
  return intersect(keys, codesFitting(keys.space, clue, budget), budget);
}

/** The keys before any clue, and then after each. */
export function diagramsOf(position: Position, given?: Budget): Diagram[] {
  checkPosition(position);
  const { space, clues } = position;
  const budget = given ?? new Budget(countingSteps(space));
  const diagrams = [allCodes(space, budget)];
  for (const [index, clue] of clues.entries()) {
    const isRepeat = clues.slice(0, index).some((earlier) => sameClue(earlier, clue));
    diagrams.push(isRepeat ? diagrams[index]! : narrow(diagrams[index]!, clue, budget));
  }
  return diagrams;
}

/** The keys that fit every clue. */
export function diagramOf(position: Position): Diagram {
  return diagramsOf(position).at(-1)!;
}

function sameClue(a: Clue, b: Clue): boolean {
  return a.guess === b.guess && sameFeedback(a, b);
}
