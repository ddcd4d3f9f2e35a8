import type { Clue } from "../engine/feedback.ts";
import type { Code } from "../engine/space.ts";
import type { Kind } from "./kinds.ts";
import type { Rules } from "./rules.ts";

/** `lapsed` is a game that was not finished in time. */
export type Outcome = "won" | "lost" | "gave_up" | "lapsed";

export type Status =
  { readonly state: "playing" } | { readonly state: Outcome; readonly endedAt: number };

/** Who answers the guesses. A player's code is unknown until it is found or told. */
export type Codemaker =
  { readonly is: "bot"; readonly secret: Code } | { readonly is: "player"; readonly secret?: Code };

/** When help was first taken: before any guess, which makes the game practice, or after one. */
export type Assistance = "none" | "practice" | "midgame";

export interface Named {
  /** Null once they have deleted their data. */
  readonly playerId: string | null;
  /** As last seen in the server that it is shown for, if it has been. */
  readonly name: string | null;
}

/** It names who guessed only where anyone may. */
export interface Move extends Clue, Named {
  readonly playedAt: number;
}

/** A guess that a player is building with the colour buttons. */
export interface Draft {
  readonly playerId: string;
  readonly code: string;
}

/** The whole truth about a game. It never leaves `play` but through `see`. */
export interface Game {
  readonly id: number;
  readonly kind: Kind;
  /** Whose game it is, or who started a co-op. Null once they have deleted their data. */
  readonly playerId: string | null;
  readonly guildId: string | null;
  readonly rules: Rules;
  readonly codemaker: Codemaker;
  readonly private: boolean;
  readonly assistance: Assistance;
  readonly moves: readonly Move[];
  readonly status: Status;
  readonly startedAt: number;
}

export function isLive({ status }: Pick<Game, "status">): boolean {
  return status.state === "playing";
}

export function endOf({ status }: Pick<Game, "status">): number | undefined {
  return status.state === "playing" ? undefined : status.endedAt;
}

/** How the game ended as far as any ranking goes, where a win with help in the middle is a loss. */
export function rankedState({
  status,
  assistance,
}: Pick<Game, "status" | "assistance">): Status["state"] {
  return status.state === "won" && assistance === "midgame" ? "lost" : status.state;
}

/** The clues that its player has been given. */
export function givenClues({ kind, moves }: Pick<Game, "kind" | "moves">): readonly Clue[] {
  return kind.name === "puzzle" ? kind.puzzle.clues : moves;
}
