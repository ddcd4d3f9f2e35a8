import { isLive } from "../game/game.ts";
import { refuse } from "../game/problems.ts";
import type { SeenGame } from "../game/sight.ts";
import { look, playableGame } from "./access.ts";
import type { Turn } from "./turn.ts";

export function shareDaily(turn: Turn, gameId: number): { game: SeenGame; streak: number } {
  const game = playableGame(turn, gameId);
  if (game.kind.name !== "daily" || isLive(game)) refuse({ code: "wrong-kind" });
  const streak = turn.store.dailies.streakOn(turn.playerId, game.kind.day);
  return { game: look(turn, game), streak };
}
