import { type Clue, type Feedback, sameFeedback } from "../engine/feedback.ts";
import type { Position } from "../engine/position.ts";
import { firstRepeat, type Space, sizeOf } from "../engine/space.ts";
import { inferAlphabet, readAlphabet } from "./alphabet.ts";
import { spellCode } from "./code.ts";
import { type PartedClue, partClue } from "./feedback.ts";
import { refuse } from "./problems.ts";
import { tidy, wordsOf } from "./text.ts";

export const MAX_LENGTH = 20;
const MAX_CLUES = 30;

export interface ClueOptions {
  readonly symbols?: string;
  readonly repeats?: boolean;
  /** The feedback on the last guess, where it is given apart from the text. */
  readonly black?: number;
  readonly white?: number;
}

/** Clues separated by `;` or new lines, with the space that they and the options imply. */
export function readClues(text: string, options: ClueOptions = {}): Position {
  const lines = tidy(text)
    .split(/[;\n]/)
    .filter((line) => wordsOf(line).length > 0);
  if (lines.length === 0) refuse({ code: "no-clue" });
  if (lines.length > MAX_CLUES) {
    refuse({ code: "too-many-clues", max: MAX_CLUES, got: lines.length });
  }

  const given = separateFeedback(options);
  const symbols = options.symbols === undefined ? undefined : readAlphabet(options.symbols);
  const pegsAreSymbols = /[kw]/.test(symbols ?? "");
  const parted = lines.map((line, index) =>
    given && index === lines.length - 1
      ? guessAlone(line, given)
      : guessAndFeedback(line, pegsAreSymbols),
  );
  const alphabet = symbols ?? inferAlphabet(parted.flatMap(({ guess }) => guess));
  const clues = parted.map(({ guess, feedback }) => ({
    guess: spellCode(guess, alphabet, (text) =>
      refuse({ code: "foreign-in-clue", text, alphabet }),
    ),
    ...feedback,
  }));

  const isBullsAndCows = /^\d+$/.test(alphabet) && !clues.some(({ guess }) => firstRepeat(guess));
  const length = clues[0]?.guess.length ?? 0;
  const space = { alphabet, length, repeats: options.repeats ?? !isBullsAndCows };
  for (const clue of clues) checkClue(clue, length);
  checkSpace(space);
  return { space, clues };
}

/** The inverse of `readClues`. */
export function makeClues(clues: readonly Clue[]): string {
  return clues.map(({ guess, black, white }) => `${guess} ${black} ${white}`).join("; ");
}

function separateFeedback({ black, white }: ClueOptions): Feedback | undefined {
  if (black === undefined && white === undefined) return undefined;
  if (black === undefined || white === undefined) refuse({ code: "half-feedback" });
  if (black < 0 || white < 0) refuse({ code: "negative-pegs", text: `${black} ${white}` });
  return { black, white };
}

function guessAndFeedback(line: string, pegsAreSymbols = false): PartedClue {
  if (/\s[-−]\d{1,2}\b/.test(line)) refuse({ code: "negative-pegs", text: line });
  const parted = partClue(line, pegsAreSymbols);
  if (!parted) refuse({ code: "no-feedback", text: line });
  const { guess } = parted;
  if (guess.length === 0) refuse({ code: "no-guess", text: line });
  // In "1234 2 0 1", the 2 could belong to the guess or to the feedback.
  if (isRunTogether(guess) && /\d \d$/.test(guess.join(" "))) {
    refuse({ code: "unclear-end", text: line });
  }
  return parted;
}

function guessAlone(line: string, feedback: Feedback): PartedClue {
  // "1 2 3 4" and "red black white" only look as if they end in feedback.
  const inline = partClue(line, true);
  const isDigitByDigit = /^[\d\W]+$/.test(line) && !isRunTogether(inline?.guess ?? []);
  if (!inline?.guess.length || isDigitByDigit) return { guess: wordsOf(line), feedback };
  if (sameFeedback(inline.feedback, feedback)) return guessAndFeedback(line);
  return refuse({ code: "feedback-twice", text: line });
}

function isRunTogether(words: readonly string[]): boolean {
  return words.some((word) => /^\d{2}/.test(word));
}

function checkClue({ guess, black, white }: Clue, length: number): void {
  if (guess.length !== length) {
    refuse({ code: "uneven-guess", text: guess, wanted: length, got: guess.length });
  }
  if (black + white > length) {
    refuse({ code: "too-many-pegs", text: guess, black, white, count: length });
  }
}

function checkSpace(space: Space): void {
  const { length, alphabet } = space;
  if (length > MAX_LENGTH) refuse({ code: "guess-too-long", max: MAX_LENGTH, got: length });
  if (sizeOf(space) === 0) refuse({ code: "needs-repeats", length, alphabet });
  if (sizeOf(space) > 2 ** 53) refuse({ code: "too-many-codes", length, alphabet });
}
