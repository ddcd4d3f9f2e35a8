import type { Code } from "./space.ts";

export interface Feedback {
  /** Right symbol in the right position. */
  readonly black: number;
  /** Of the symbols left over, one that the secret has elsewhere. */
  readonly white: number;
}

export interface Clue extends Feedback {
  readonly guess: Code;
}

export function score(secret: Code, guess: Code): Feedback {
  const unmatched = [...secret];
  let black = 0;
  let shared = 0;
  for (const [position, symbol] of [...guess].entries()) {
    if (secret[position] === symbol) black++;
    const match = unmatched.indexOf(symbol);
    if (match >= 0) {
      unmatched.splice(match, 1);
      shared++;
    }
  }
  return { black, white: shared - black };
}

export function sameFeedback(a: Feedback, b: Feedback): boolean {
  return a.black === b.black && a.white === b.white;
}

export function fits(key: Code, clue: Clue): boolean {
  return sameFeedback(score(key, clue.guess), clue);
}

export function isWin({ guess, black }: Clue): boolean {
  return black === guess.length;
}

/** Every feedback on a code of this length. One white cannot complete a row of blacks. */
export function feedbacksFor(length: number): Feedback[] {
  const all: Feedback[] = [];
  for (let black = 0; black <= length; black++) {
    for (let white = 0; black + white <= length; white++) {
      if (black !== length - 1 || white !== 1) all.push({ black, white });
    }
  }
  return all;
}
