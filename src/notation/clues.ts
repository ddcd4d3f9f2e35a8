import { type Clue, type Feedback, sameFeedback } from "../engine/feedback.ts";
import type { Position } from "../engine/position.ts";
import { firstRepeat, type Space, sizeOf } from "../engine/space.ts";
import { UserError } from "../errors.ts";
import { counted } from "../words.ts";
import { inferAlphabet, readAlphabet, SYMBOLS_EXAMPLE } from "./alphabet.ts";
import { spellCode } from "./code.ts";
import { CLUE_EXAMPLE, type PartedClue, partClue } from "./feedback.ts";
import { quote, tidy, wordsOf } from "./text.ts";
import { makeAlphabet } from "./write.ts";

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
  if (lines.length === 0) refuse("I need a guess and its feedback.");
  if (lines.length > MAX_CLUES) {
    refuse(`I can follow ${MAX_CLUES} clues at most, and that makes ${lines.length}.`);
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
    guess: spellCode(guess, alphabet, `Is it a typo, or do you need others? ${SYMBOLS_EXAMPLE}`),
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
  if (black === undefined || white === undefined) {
    throw new UserError("Give both `black` and `white`, as in `guess:abc black:2 white:0`.");
  }
  if (black < 0 || white < 0) refuse("A number of pegs cannot be negative.");
  return { black, white };
}

function guessAndFeedback(line: string, pegsAreSymbols = false): PartedClue {
  if (/\s[-−]\d{1,2}\b/.test(line)) refuse(`${quote(line)} has a negative number of pegs.`);
  const parted = partClue(line, pegsAreSymbols);
  if (!parted) refuse(`${quote(line)} needs two numbers after the guess: black, then white.`);
  const { guess } = parted;
  if (guess.length === 0) refuse(`${quote(line)} needs a guess, and then both numbers of pegs.`);
  // In "1234 2 0 1", the 2 could belong to the guess or to the feedback.
  if (isRunTogether(guess) && /\d \d$/.test(guess.join(" "))) {
    refuse(`${quote(line)} is ambiguous: I cannot tell where the guess ends.`);
  }
  return parted;
}

function guessAlone(line: string, feedback: Feedback): PartedClue {
  // "1 2 3 4" and "red black white" only look as if they end in feedback.
  const inline = partClue(line, true);
  const isDigitByDigit = /^[\d\W]+$/.test(line) && !isRunTogether(inline?.guess ?? []);
  if (!inline?.guess.length || isDigitByDigit) return { guess: wordsOf(line), feedback };
  if (sameFeedback(inline.feedback, feedback)) return guessAndFeedback(line);
  return refuse(
    `${quote(line)} has feedback that differs from \`black\` and \`white\`. Give it once.`,
  );
}

function isRunTogether(words: readonly string[]): boolean {
  return words.some((word) => /^\d{2}/.test(word));
}

function checkClue({ guess, black, white }: Clue, length: number): void {
  if (guess.length !== length) {
    refuse(`${quote(guess)} has length ${guess.length}, but the first guess has length ${length}.`);
  }
  if (black + white > length) {
    refuse(
      `${black} black and ${white} white are more pegs than the ${counted(length, "position")} of ${quote(guess)}.`,
    );
  }
}

function checkSpace(space: Space): void {
  const symbols = `the ${space.alphabet.length} symbols ${makeAlphabet(space.alphabet)}`;
  if (space.length > MAX_LENGTH) {
    refuse(`A guess can have length ${MAX_LENGTH} at most, and that has ${space.length}.`);
  }
  if (sizeOf(space) === 0) {
    throw new UserError(
      `A key of length ${space.length} cannot be made from ${symbols} without repeats. Pass \`repeats:True\`.`,
    );
  }
  if (sizeOf(space) > 2 ** 53) {
    throw new UserError(
      `Length ${space.length} over ${symbols} makes more than 2^53 codes, too many to count exactly. ` +
        "Use a shorter guess or fewer symbols, such as `symbols:a-f`.",
    );
  }
}

function refuse(cause: string): never {
  throw new UserError(`${cause} ${CLUE_EXAMPLE}`);
}
