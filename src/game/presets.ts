import { COLOUR_SYMBOLS } from "../notation/colours.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Preset {
  /** A game with n symbols has the first n of these. */
  readonly palette: string;
  readonly length: number;
  readonly symbols: number;
  readonly repeats: boolean;
  /** Without this, the tries follow from the size of the board. */
  readonly tries?: number;
  /** Limits narrower than the usual ones. */
  readonly lengths?: Range;
  readonly symbolCounts?: Range;
  /** The last allowed guess wins or loses, and gets no pegs. */
  readonly hidesLastClue?: boolean;
  /** Rows show feedback as 1A2B, as well as in pegs. */
  readonly showsAB?: boolean;
}

/** Stored games name their row, so a released row keeps its name and its palette for good. */
const TABLE = {
  digits: { palette: "1234567890", length: 4, symbols: 9, repeats: false, tries: 10 },
  codebreaker: {
    palette: "abcdefgh",
    length: 4,
    symbols: 6,
    repeats: true,
    lengths: { min: 3, max: 8 },
    symbolCounts: { min: 4, max: 8 },
    hidesLastClue: true,
  },
  classic: { palette: COLOUR_SYMBOLS, length: 4, symbols: 6, repeats: true, tries: 10 },
  bulls: {
    palette: "0123456789",
    length: 4,
    symbols: 10,
    repeats: false,
    tries: 10,
    showsAB: true,
  },
  super: { palette: COLOUR_SYMBOLS, length: 5, symbols: 8, repeats: true, tries: 12 },
} satisfies Record<string, Preset>;

export type Mode = keyof typeof TABLE;
export const PRESETS: Readonly<Record<Mode, Preset>> = TABLE;
export const MODES = Object.keys(TABLE) as Mode[];

export const USUAL_MODE: Mode = "digits";
export const DAILY_MODE: Mode = "digits";
/** What a size with no mode means. */
export const SIZED_MODE: Mode = "codebreaker";

export function isMode(name: string): name is Mode {
  return Object.hasOwn(TABLE, name);
}
