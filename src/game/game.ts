import { type Clue, isWin, score } from "../engine/feedback.ts";
import type { Code } from "../engine/space.ts";
import type { Rules } from "./modes.ts";

/** `lapsed` is a duel that was not finished in time. */
export type Outcome = "won" | "lost" | "gave_up" | "lapsed";

/** In a `solve` game the bot guesses, and the player holds the secret. */
export type GameKind = "solo" | "daily" | "duel" | "coop" | "solve";

export interface Move extends Clue {
  /** Who guessed, in a co-op. Null in other games, and once they have deleted their data. */
  readonly playerId: string | null;
  readonly playedAt: number;
}

/** A guess that a player is building with the colour buttons. */
export interface Draft {
  readonly playerId: string;
  readonly code: string;
}

export interface Game {
  readonly id: number;
  readonly kind: GameKind;
  /** Whose game it is, or who started a co-op. Null once they have deleted their data. */
  readonly playerId: string | null;
  readonly guildId: string | null;
  readonly rules: Rules;
  /** Null only in a `solve` game, until the code is found or told. */
  readonly secret: Code | null;
  readonly private: boolean;
  readonly assisted: boolean;
  /** The UTC day of a daily puzzle. */
  readonly day: number | null;
  readonly duelId: number | null;
  readonly moves: readonly Move[];
  readonly outcome: Outcome | null;
  readonly startedAt: number;
  readonly endedAt: number | null;
}

export function triesLeft({ rules, moves }: Game): number {
  return rules.tries - moves.length;
}

export function secretOf({ id, secret }: Game): Code {
  if (secret === null) throw new Error(`The secret of game ${id} is not known`);
  return secret;
}

/** What a legal guess earns, and how the game ends if it does. */
export function judgeGuess(game: Game, guess: Code): { clue: Clue; outcome: Outcome | null } {
  const clue = { guess, ...score(secretOf(game), guess) };
  if (isWin(clue)) return { clue, outcome: "won" };
  return { clue, outcome: triesLeft(game) === 1 ? "lost" : null };
}

/** Whether the move at this index has its pegs shown. */
export function showsClue({ kind, rules, outcome }: Game, index: number): boolean {
  const isFinalMiss = kind !== "solve" && outcome === "lost" && index === rules.tries - 1;
  return !isFinalMiss || rules.lastGuessGetsClue;
}

/** Competitive games have no hints. */
export function allowsHints({ kind }: Game): boolean {
  return kind === "solo" || kind === "coop";
}
