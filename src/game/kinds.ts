import type { Puzzle, Rated } from "./puzzle.ts";

/** Why a game is being played, with what only that kind has. */
export type Kind =
  | { readonly name: "solo" }
  | { readonly name: "daily"; readonly day: number }
  | { readonly name: "duel"; readonly duelId: number }
  | { readonly name: "challenge"; readonly challengeId: number }
  | { readonly name: "coop"; readonly channelId: string }
  /** The clues are given, and a guess is an answer. It is rated once its first answer is in. */
  | { readonly name: "puzzle"; readonly puzzle: Puzzle; readonly rated: Rated | null }
  /** The bot guesses, and the player holds the secret. */
  | { readonly name: "solve" };

export type KindName = Kind["name"];

export interface Traits {
  readonly guesser: "owner" | "anyone" | "bot";
  /** Whether guesses earn pegs. Without them there is no play to review. */
  readonly pegs: boolean;
  /** Without hints, asking the assistant about its clues marks it as assisted too. */
  readonly hints: boolean;
  /** Whether it counts in statistics and rankings. */
  readonly counted: boolean;
  /** Whether giving up always asks first, since it ends something that others are in. */
  readonly asksToEnd: boolean;
}

/** All that differs between the kinds. */
export const KINDS: Readonly<Record<KindName, Traits>> = {
  solo: { guesser: "owner", pegs: true, hints: true, counted: true, asksToEnd: false },
  daily: { guesser: "owner", pegs: true, hints: false, counted: true, asksToEnd: false },
  duel: { guesser: "owner", pegs: true, hints: false, counted: true, asksToEnd: true },
  challenge: { guesser: "owner", pegs: true, hints: false, counted: false, asksToEnd: false },
  coop: { guesser: "anyone", pegs: true, hints: true, counted: false, asksToEnd: true },
  puzzle: { guesser: "owner", pegs: false, hints: false, counted: false, asksToEnd: false },
  solve: { guesser: "bot", pegs: true, hints: false, counted: false, asksToEnd: false },
};

export function traitsOf({ kind }: { readonly kind: Kind }): Traits {
  return KINDS[kind.name];
}

export function kindsWhere(holds: (traits: Traits) => boolean): KindName[] {
  return (Object.keys(KINDS) as KindName[]).filter((name) => holds(KINDS[name]));
}
