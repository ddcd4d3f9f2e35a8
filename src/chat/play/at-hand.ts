import type { Game } from "../../game/game.ts";
import { MINUTE } from "../../game/time.ts";
import type { Context } from "../core/command.ts";
import type { Reply } from "../core/reply.ts";
import { refuseWithBoard } from "./access.ts";
import { duelGameFor } from "./duels.ts";

/** How long after its end a game is still shown to a player who seems to think it is running. */
const RECENT = 60 * MINUTE;

/** Acts on the player's own game, or else the channel's co-op, or else a duel that awaits them. */
export function withGameAtHand(context: Context, act: (game: Game) => Reply): Reply {
  const { store, playerId, channelId, now } = context;
  const game =
    store.games.current(playerId) ?? store.games.coopIn(channelId) ?? openWaitingDuel(context);
  if (game) return act(game);
  const last = store.games.lastFinished(playerId);
  return refuseWithBoard(
    "You have no game in progress. Begin one with `/mastermind start`.",
    last?.endedAt && now - last.endedAt < RECENT ? last : undefined,
  );
}

function openWaitingDuel(context: Context): Game | undefined {
  const { store, playerId, now } = context;
  const duel = store.duels
    .openOf(playerId)
    .find(({ id, state }) => state === "playing" && !store.games.inDuel(id, playerId));
  return duel && store.games.create(duelGameFor(playerId, duel), now);
}
