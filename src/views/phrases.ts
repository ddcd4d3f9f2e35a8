import type { Feedback } from "../engine/feedback.ts";
import type { Code } from "../engine/space.ts";
import type { Game, GameKind } from "../game/game.ts";
import type { Rules } from "../game/modes.ts";
import { dateOf } from "../game/time.ts";
import { COLOURS } from "../notation/colours.ts";
import { makeAlphabet } from "../notation/write.ts";
import { counted } from "../words.ts";

export const BLACK = "⚫";
export const WHITE = "⚪";
const PALETTE = COLOURS.slice(0, 6)
  .map(({ symbol }) => colourPeg(symbol))
  .join(" ");

export function mention(playerId: string | null): string {
  return playerId === null ? "a former player" : `<@${playerId}>`;
}

/** Discord shows these in each reader's own time zone. */
export function localTime(time: number, style: "t" | "R"): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function modeName({ mode, length, alphabet }: Rules): string {
  const codebreaker = `Code Breaker ${length}×${alphabet.length}`;
  return { digits: "Digits", codebreaker, classic: "Classic" }[mode];
}

const KIND_NAMES: Readonly<Record<GameKind, string>> = {
  solo: "Mastermind",
  daily: "Daily puzzle",
  duel: "Duel",
  coop: "Co-op",
  solve: "I break your code",
};

export function gameTitle({ kind, rules, day }: Game): string {
  return `${KIND_NAMES[kind]} · ${day === null ? modeName(rules) : dateOf(day)}`;
}

/** "4 different digits from 1-9". */
export function describeSecret({ mode, length, alphabet }: Rules): string {
  const range = makeAlphabet(alphabet).toUpperCase();
  return {
    digits: `${length} different digits from ${range}`,
    codebreaker: `${length} letters from ${range}, repeats allowed`,
    classic: `${length} colours from ${PALETTE}, repeats allowed`,
  }[mode];
}

export function pegLegend({ mode }: Rules): string[] {
  const noun = { digits: "digit", codebreaker: "letter", classic: "colour" }[mode];
  return [
    `${BLACK} a right ${noun} in the right spot`,
    `${WHITE} a right ${noun} in the wrong spot`,
  ];
}

/** A code as it would be typed. */
export function typedCode(code: Code): string {
  return `\`${code.toUpperCase()}\``;
}

export function showCode(code: Code, { mode }: Rules): string {
  return mode === "classic" ? [...code].map(colourPeg).join(" ") : typedCode(code);
}

function colourPeg(symbol: string): string {
  return `${COLOURS.find((colour) => colour.symbol === symbol)?.emoji}${symbol.toUpperCase()}`;
}

/** There are no empty holes, which would give away the number of wrong symbols. */
export function showPegs({ black, white }: Feedback): string {
  return BLACK.repeat(black) + WHITE.repeat(white) || "–";
}

export function clueInWords({ black, white }: Feedback): string {
  const halves = [
    black > 0 && `${black} in correct position`,
    white > 0 && `${white} out of place`,
  ];
  return halves.filter(Boolean).join(", ") || "No help";
}

export function pegCounts({ black, white }: Feedback): string {
  return `${black} black, ${white} white`;
}

export function tries(count: number): string {
  return counted(count, "try", "tries");
}

export function guesses(count: number): string {
  return counted(count, "guess", "guesses");
}

export function possibleKeys(count: number): string {
  return counted(count, "possible key");
}
