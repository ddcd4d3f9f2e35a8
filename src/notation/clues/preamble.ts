import { Refusal } from "../../refusal.ts";
import { namesColour } from "../palette.ts";
import { countedBy } from "./clauses.ts";
import { countOf, familiesOf, markIn, plays, rolesOf } from "./lexicon.ts";
import type { Counted } from "./page.ts";
import { readSymbols, writeSymbols } from "./symbols.ts";
import { hide, isDash, opensLine, type Token } from "./tokens.ts";

/** What a message says of its own game. */
export interface Statement {
  readonly symbols?: string;
  readonly repeats?: boolean;
  /** Whether it is the assistant's, and so ends in a list of keys. */
  readonly listsKeys: boolean;
  /** The text with the statement blanked out. */
  readonly rest: string;
}

const RANGE = /\b[a-z\d] ?(?:[-–~]|to|through|(?<=between . )and) ?[a-z\d]\b(?!-)/.source;
const PEGS = /(?: ?(?:\p{Extended_Pictographic}\ufe0f?|:\w{1,32}:)[a-z]?(?![a-z])){2,36}/u.source;
const NOUN = /(?:digits|numbers|letters|colou?rs|symbols)/.source;
const OF_KEYS =
  /Keys of length \d\d? from (?:the \w{1,9} colours? \()?(?<symbols>[^\n]{1,400}?)\)?(?=, (?:repeats allowed|no repeats))/iu;
const OF_CODE = new RegExp(
  `(?:The code is )?(?:\\b\\d\\d? )?(?:(?:different|distinct|unique) )?${NOUN}(?: are| range| go)?(?: from| between|:)? \\(?(?<symbols>${RANGE}|${PEGS})`,
  "iu",
);
const NO_REPEATS = new RegExp(
  `\\b(?:no|without) (?:repeat|duplicate|repetition)\\w{0,3}(?: allowed)?|\\b(?:repeat|duplicate)s (?:are )?not allowed|\\b(?:different|distinct|unique) ${NOUN}`,
  "iu",
);
const REPEATS =
  /\b(?:repeat|duplicate|repetition)s? (?:are |is )?allowed|\b(?:may|can) (?:repeat|be repeated)/iu;

export function readStatement(text: string): Statement {
  const ofKeys = OF_KEYS.exec(text);
  const stated = ofKeys ?? OF_CODE.exec(text);
  const symbols =
    stated?.groups?.symbols && usable(stated.groups.symbols.replace(/^(.) and (.)$/, "$1-$2"));
  const [without, allowed] = [NO_REPEATS.exec(text), REPEATS.exec(text)];
  const rest = [symbols ? stated : null, without, allowed].reduce(
    (left, match) =>
      match
        ? left.slice(0, match.index) + hide(match[0]) + left.slice(match.index + match[0].length)
        : left,
    text,
  );
  const repeats = without ? false : allowed ? true : undefined;
  return { symbols: symbols || undefined, repeats, listsKeys: ofKeys !== null, rest };
}

function usable(symbols: string): string | undefined {
  try {
    return writeSymbols(readSymbols(symbols));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

const MAX_HEADER = 16;

/** A table's header, such as `| Guess | Cows | Bulls |`, which gives the order of its numbers. */
export function readHeader(tokens: readonly Token[]): {
  columns?: Counted[];
  tokens: readonly Token[];
} {
  for (const [start, { key }] of tokens.entries()) {
    if (!plays(key, "heading")) continue;
    let end = start + 1;
    while (end < start + MAX_HEADER && isHeading(tokens[end])) end++;
    const columns = columnsOf(tokens.slice(start, end));
    const next = tokens[end];
    // In "Guess red white blue" the colours are a guess.
    if (
      !columns ||
      !next ||
      (next.gap.trim() === "" && !opensLine(next) && namesColour(next.colour ?? next.text))
    )
      continue;
    const [first, ...rest] = tokens.slice(
      end +
        Math.max(
          0,
          tokens.slice(end).findIndex((token) => !isDash(token)),
        ),
    );
    return {
      columns,
      tokens: [...tokens.slice(0, start), { ...(first ?? next), gap: "\n" }, ...rest],
    };
  }
  return { tokens };
}

function isHeading(token: Token | undefined): boolean {
  if (!token || opensLine(token) || isDash(token) || countOf(token.key) !== undefined) return false;
  return rolesOf(token.key).length > 0 || familiesOf(token.key).length > 0;
}

function columnsOf(heading: readonly Token[]): Counted[] | undefined {
  const labels = heading.filter(({ key }) => !plays(key, "heading", "lead", "link", "joiner"));
  const [first, second] = labels;
  if (labels.length === 2) {
    for (const family of familiesOf(first?.key)) {
      const marks = [markIn(family, first?.key), markIn(family, second?.key)];
      if (marks.includes("black") && marks.includes("white")) return marks as Counted[];
    }
  }
  const cells: Token[][] = [];
  for (const token of heading) {
    if (token.gap !== " " || cells.length === 0) cells.push([]);
    cells.at(-1)?.push(token);
  }
  const counted = cells
    .slice(1)
    .flatMap(
      (cell) => countedBy(cell.flatMap(({ key }) => (key === "code" ? [] : rolesOf(key)))) ?? [],
    );
  if (counted.length !== 2 || counted[0] === counted[1] || counted.includes("none"))
    return undefined;
  // Beside "Misplaced", "Correct" counts the blacks.
  return counted.map((column) =>
    column === "total" && counted.includes("white") ? "black" : column,
  );
}
