import type { Code } from "../engine/space.ts";
import type { Game } from "./game.ts";
import type { Rules } from "./modes.ts";
import { DAY } from "./time.ts";

/** The time to accept a challenge, and then the time to finish. */
export const DUEL_TIME = DAY;

export const SIDES = ["challenger", "opponent"] as const;
export type Side = (typeof SIDES)[number];
export type DuelResult = Side | "draw";
export type DuelState = "offered" | "declined" | "withdrawn" | "lapsed" | "playing" | "finished";

export interface Duel {
  readonly id: number;
  readonly guildId: string | null;
  /** Null for a player who has deleted their data. */
  readonly players: Readonly<Record<Side, string | null>>;
  readonly rules: Rules;
  readonly secret: Code;
  readonly state: DuelState;
  readonly result: DuelResult | null;
  readonly deadline: number;
}

/** Each side's game, once they have opened their board. */
export type DuelGames = Readonly<Record<Side, Game | undefined>>;

export function sideOf({ players }: Duel, playerId: string): Side | undefined {
  return SIDES.find((side) => players[side] === playerId);
}

export function otherSide(side: Side): Side {
  return side === "challenger" ? "opponent" : "challenger";
}

/** Fewer guesses wins. Playing to the last try beats giving up, or never finishing. */
export function decideDuel(games: DuelGames): DuelResult {
  const lead = placing(games.opponent) - placing(games.challenger);
  if (lead === 0) return "draw";
  return lead > 0 ? "challenger" : "opponent";
}

function placing(game: Game | undefined): number {
  if (game?.outcome === "won") return game.moves.length;
  return game?.outcome === "lost" ? 100 : 101;
}
