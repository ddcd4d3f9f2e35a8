import type { Code } from "../../engine/space.ts";
import { choose } from "./choose.ts";
import { feedbackFilling } from "./diagnose.ts";
import { guessesAt } from "./guesses.ts";
import { familiesOf, rolesOf } from "./lexicon.ts";
import type { Page } from "./page.ts";
import { hide } from "./tokens.ts";

const TIME = String.raw`\[?(?:[\d./-]{6,10},? )?\d\d?:\d\d(?::\d\d)?(?:\s?[AP]M)?\]?`;
const WORD = String.raw`@?\p{L}[\p{L}\p{M}\d_.]{0,31}`;
const WORDS = String.raw`@?\p{L}[\p{L}\p{M}_.' ]{0,24}[\p{L}\p{M}\d_]{0,8}`;
/** In the middle of a line, there is no telling where a name of several words begins. */
const NAME = `^${WORDS}|${WORD}`;
const COLON = String.raw`(?::(?!\S)|：)`;
const LABELS = [
  `${TIME} (?:- )?(${WORDS}|${WORD})${COLON}`, // [12:01] Ana:
  `(${NAME})${COLON}`,
  `(?:${TIME} )?<(${WORD})>`,
  `(${NAME})(?: — [\\p{L} ]{0,16}|, | {2})${TIME}`, // Ana — Today at 12:01
];
const LABEL = new RegExp(`(?<!\\S)(?:${LABELS.join("|")})`, "gmu");

interface Remark {
  readonly speaker: string;
  readonly label: string;
  readonly said: string;
}

type Reader = (text: string) => Page;

/**
 * A copied chat, without the names before its guesses and their feedback. Left in, `Bob: 1 2` would
 * be a guess of blue, orange and blue. The text keeps its length and its lines.
 */
export function withoutSpeakers(source: string, read: Reader): string {
  const remarks = remarksIn(source);
  if (remarks.length === 1) return source;
  const codes = labelsThatAreCodes(remarks, read);
  const signs = new Map<Remark, string>();
  let asked: { remark: Remark; length: number } | undefined;

  function answers({ speaker, said }: Remark, length: number): boolean {
    // In a list of `guess: feedback`, the labels are as long as each other.
    const isGuess = codes.some(
      (code) => code.length === speaker.length && (code !== speaker || code.length === length),
    );
    return (
      !isGuess && !meansSomething(read(speaker)) && feedbackFilling(read(said), length).length > 0
    );
  }

  for (const remark of remarks) {
    if (asked && answers(remark, asked.length)) {
      // A semicolon begins a row even where a paste has lost its line breaks.
      if (!meansSomething(read(asked.remark.speaker))) signs.set(asked.remark, ";");
      signs.set(remark, "→");
    } else {
      const length = lengthOfGuessIn(remark, read);
      if (length) asked = { remark, length };
    }
  }

  return remarks
    .map((remark) => {
      const sign = signs.get(remark);
      return (sign ? sign + hide(remark.label.slice(1)) : remark.label) + remark.said;
    })
    .join("");
}

/** The first is whatever comes before any label. */
function remarksIn(source: string): Remark[] {
  const labels = [...source.matchAll(LABEL)];
  return [
    { speaker: "", label: "", said: source.slice(0, labels[0]?.index) },
    ...labels.map((match, at) => ({
      speaker: match.slice(1).join(""),
      label: match[0],
      said: source.slice(match.index + match[0].length, labels[at + 1]?.index),
    })),
  ];
}

/** Nobody plays one guess twice, so a label that comes again is a name. */
function labelsThatAreCodes(remarks: readonly Remark[], read: Reader): string[] {
  const speakers = remarks.map(({ speaker }) => speaker);
  return speakers.filter(
    (speaker) =>
      speakers.indexOf(speaker) === speakers.lastIndexOf(speaker) && wholeGuess(read(speaker)),
  );
}

/** Of a remark with no feedback that is only a guess, or that is someone's and has a long number. */
function lengthOfGuessIn({ label, said }: Remark, read: Reader): number | undefined {
  const guess = wholeGuess(read(said)) ?? (label && /\d{3,}/.exec(said)?.[0]);
  if (!guess) return undefined;
  // In `rgby: bbw`, the label is the guess.
  const isClue = choose(read(label + said), false).some(({ fault }) => !fault);
  return isClue ? undefined : guess.length;
}

function wholeGuess(page: Page): Code | undefined {
  return guessesAt(page, 0).find(
    ({ code, end, fault }) => end === page.tokens.length && code.length > 2 && !fault,
  )?.code;
}

/** The grammar reads such labels as `Result:` and `Cows:` itself. */
function meansSomething({ tokens }: Page): boolean {
  return tokens.every(({ key }) => rolesOf(key).length > 0 || familiesOf(key).length > 0);
}
