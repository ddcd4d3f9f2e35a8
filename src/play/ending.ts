import type { Game, Outcome } from "../game/game.ts";
import { settleDuel } from "./duel-state.ts";
import type { Moment } from "./turn.ts";

/** Every game ends here, with all that follows from it. */
export function endGame(moment: Moment, live: Game, outcome: Outcome, at = moment.now): Game {
  const { store, events } = moment;
  const { id, kind, playerId } = live;
  const game = store.games.finish(live, outcome, at);
  store.drafts.clear(id);
  events.push({ name: "game-ended", subject: { of: "game", id } });
  if (kind.name === "daily") store.dailies.recordStreak(playerId, kind.day);
  if (kind.name === "duel") settleDuel(moment, kind.duelId);
  return game;
}
