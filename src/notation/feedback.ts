import type { Feedback } from "../engine/feedback.ts";
import { refuse } from "./problems.ts";
import { NUMBER_WORDS, wordsOf } from "./text.ts";

/** A clue's words, parted into the guess and the feedback that follows it. */
export interface PartedClue {
  readonly guess: readonly string[];
  readonly feedback: Feedback;
}

type Peg = keyof Feedback;

/** A lone "b" is missing: it is black in 2b0w, but white in 2A0B. */
const LABELS = new Map<string, Peg>([
  ...["a", "black", "blacks", "bull", "bulls"].map((label) => [label, "black"] as const),
  ...["w", "c", "white", "whites", "cow", "cows"].map((label) => [label, "white"] as const),
]);

/**
 * Finds the feedback at the end of tidied text, if there is any. Where black or white is among
 * the symbols, a bare row of them could be either, and so is not taken for feedback.
 */
export function partClue(tidied: string, pegsAreSymbols = false): PartedClue | undefined {
  const words = wordsOf(simplifyPhrases(tidied));
  const counted = labelledPair(words) ?? plainPair(words) ?? loneLabel(words);
  return counted ?? (pegsAreSymbols ? undefined : rowOfPegs(words));
}

function simplifyPhrases(text: string): string {
  return text
    .replace(/in (?:the )?correct position/g, "black")
    .replaceAll("out of place", "white")
    .replaceAll("no help", " 0 0")
    .replace(/(black|white) pegs?/g, "$1")
    .replace(/(\d|\d[abcw]|(?:black|white|bull|cow)s?),? and /g, "$1 ");
}

/** "2b0w", "0B 2A", "black 2, white 0". */
function labelledPair(words: readonly string[]): PartedClue | undefined {
  if (words.length < 4) return undefined;
  const [a = "", b = "", c = "", d = ""] = words.slice(-4);
  const feedback = labelled(a, b, c, d) ?? labelled(b, a, d, c);
  return feedback && { guess: words.slice(0, -4), feedback };
}

function labelled(one: string, oneLabel: string, two: string, twoLabel: string) {
  const first = numberOf(one);
  const second = numberOf(two);
  if (first === undefined || second === undefined) return undefined;
  if (![oneLabel, twoLabel].every((label) => label === "b" || LABELS.has(label))) return undefined;
  if (LABELS.get(oneLabel) === LABELS.get(twoLabel)) {
    refuse({ code: "peg-twice", text: `${one} ${oneLabel} ${two} ${twoLabel}` });
  }
  const blackFirst = LABELS.get(oneLabel) === "black" || LABELS.get(twoLabel) === "white";
  return blackFirst ? { black: first, white: second } : { black: second, white: first };
}

/** "2 0". */
function plainPair(words: readonly string[]): PartedClue | undefined {
  const [black, white] = words.slice(-2).map(numberOf);
  if (black === undefined || white === undefined) return undefined;
  return { guess: words.slice(0, -2), feedback: { black, white } };
}

/** "2 bulls", which leaves the other count at 0. */
function loneLabel(words: readonly string[]): PartedClue | undefined {
  const [number = "", label = ""] = words.slice(-2);
  const count = numberOf(number);
  if (count === undefined) return undefined;
  if (label === "b") refuse({ code: "lone-b", text: `${count}b` });
  const peg = LABELS.get(label);
  return peg && { guess: words.slice(0, -2), feedback: { black: 0, white: 0, [peg]: count } };
}

/** "⚫⚫⚪", as copied from a board. */
function rowOfPegs(words: readonly string[]): PartedClue | undefined {
  const start = words.findLastIndex((word) => word !== "black" && word !== "white") + 1;
  const pegs = words.slice(start);
  if (pegs.length === 0) return undefined;
  const black = pegs.filter((peg) => peg === "black").length;
  return { guess: words.slice(0, start), feedback: { black, white: pegs.length - black } };
}

/** Three digits or more are a guess: no code is long enough for that many pegs. */
function numberOf(word: string): number | undefined {
  if (/^\d{1,2}$/.test(word)) return Number(word);
  if (word === "no") return 0;
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : undefined;
}
