import { type Game, isLive } from "../game/game.ts";
import { traitsOf } from "../game/kinds.ts";
import { refuse } from "../game/problems.ts";
import { type SeenGame, see } from "../game/sight.ts";
import type { Moment, Turn } from "./turn.ts";

export function storedGame({ store }: Moment, id: number): Game {
  return store.games.find(id) ?? refuse({ code: "game-gone" });
}

/** The game, if this player may move in it. */
export function playableGame(turn: Turn, id: number): Game {
  const game = storedGame(turn, id);
  const mayPlay = game.playerId === turn.playerId || traitsOf(game).guesser === "anyone";
  return mayPlay ? game : refuse({ code: "not-your-game", player: game.playerId });
}

export function mayEnd(turn: Turn, game: Pick<Game, "kind" | "playerId">): boolean {
  const isShared = traitsOf(game).guesser === "anyone";
  return game.playerId === turn.playerId || (isShared && turn.canManageMessages);
}

/** What this player may see of the game. */
export function look(turn: Turn, game: Game): SeenGame {
  return (
    lookAs(turn, turn.playerId, game) ?? refuse({ code: "not-your-game", player: game.playerId })
  );
}

export function lookAs(moment: Moment, viewerId: string | null, game: Game): SeenGame | undefined {
  return see(game, { viewerId, isDecided: !isLive(game) && isDecided(moment, game) });
}

export function seeGame(turn: Turn, id: number): SeenGame {
  return look(turn, storedGame(turn, id));
}

export function seeOwnGame(turn: Turn, id: number): SeenGame {
  return look(turn, playableGame(turn, id));
}

function isDecided({ store }: Moment, { kind }: Game): boolean {
  return kind.name === "duel" && store.duels.find(kind.duelId)?.status.state === "finished";
}
