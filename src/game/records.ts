import { MODES, type Mode } from "./presets.ts";
import type { Rules } from "./rules.ts";

/** The averages on a leaderboard cover this many days, and need this many games. */
export const RANKED_DAYS = 30;
export const MIN_RANKED_GAMES = 5;

/** A player's finished games under one set of rules. */
export interface ModeRecord {
  readonly rules: Rules;
  readonly played: number;
  readonly won: number;
  readonly assisted: number;
  /** How many games were won in 1, 2, 3... guesses, up to the number of tries. */
  readonly wins: readonly number[];
  readonly streak: Streak;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface DuelRecord {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface PlayerRecord {
  /** The most played first. */
  readonly modes: readonly ModeRecord[];
  readonly daily: Streak;
  readonly duels: DuelRecord;
}

export const LEADERBOARDS = ["daily", "streaks", "duels", ...MODES] as const;
export type Leaderboard = (typeof LEADERBOARDS)[number];

/** A player's place on a leaderboard. Equal scores share a rank. */
export type Standing = { readonly rank: number; readonly playerId: string } & (
  | { readonly board: "daily"; readonly guesses: number | null }
  | { readonly board: "streaks"; readonly days: number }
  | ({ readonly board: "duels" } & DuelRecord)
  | { readonly board: Mode; readonly average: number; readonly games: number }
);

/** How much is stored about a player. */
export interface Holdings {
  readonly games: number;
  readonly coopGuesses: number;
  readonly duels: number;
  readonly queries: number;
}

export function averageGuesses({ wins, won }: ModeRecord): number | undefined {
  if (won === 0) return undefined;
  return wins.reduce((total, games, index) => total + games * (index + 1), 0) / won;
}
