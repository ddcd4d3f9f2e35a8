import type { Game, Outcome } from "../../game/game.ts";
import { duelView } from "../../views/duel.ts";
import type { Context } from "../core/command.ts";
import { type Message, message } from "../core/reply.ts";
import { gamesOf, settleIfDone } from "./duels.ts";
import { showBoard } from "./show.ts";

/** Ends a game, with all that follows from it, and shows its last board. */
export function endGame(context: Context, live: Game, outcome: Outcome): Message {
  const { store, playerId, guildId, now } = context;
  const game = store.games.finish(live, outcome, now);
  store.drafts.clear(game.id);
  if (game.day !== null) store.dailies.recordStreak(playerId, game.day);

  const board = showBoard(context, game);
  const open = game.duelId === null ? undefined : store.duels.find(game.duelId);
  const duel = open && settleIfDone(store, open);
  if (duel?.state !== "finished") return board;
  // A game follows its player everywhere, but the result belongs to the duel's own server.
  const isElsewhere = guildId === null || guildId !== duel.guildId;
  return {
    ...board,
    followUps: [message({ private: isElsewhere }, duelView(duel, gamesOf(store, duel)))],
  };
}
