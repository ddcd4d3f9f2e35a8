import { sideOf } from "../../game/duel.ts";
import { type Game, showsClue } from "../../game/game.ts";
import { choiceOf } from "../../game/modes.ts";
import { dateOf } from "../../game/time.ts";
import type { Store } from "../../store/store.ts";

/** All that is stored about one player, with no live secret and nothing about anyone else. */
export function exportOf(store: Store, playerId: string) {
  return {
    playerId,
    games: store.games.allOf(playerId).map((game) => ({
      ...exportGame(game),
      dailyStreak: game.day === null ? undefined : store.dailies.streakOn(playerId, game.day),
    })),
    coopGuesses: store.personalData.coopGuesses(playerId).map(withIsoTime),
    unsentGuesses: store.personalData.drafts(playerId),
    duels: store.duels.allOf(playerId).map((duel) => ({
      id: duel.id,
      serverId: duel.guildId,
      ...choiceOf(duel.rules),
      side: sideOf(duel, playerId),
      state: duel.state,
      winner: duel.result,
      deadline: isoTime(duel.deadline),
    })),
    assistantQueries: store.queries
      .allOf(playerId)
      .map(({ id, position }) => ({ id, ...position })),
  };
}

function exportGame(game: Game) {
  const moves = game.moves.map(({ guess, black, white, playedAt }, index) =>
    withIsoTime({ guess, ...(showsClue(game, index) && { black, white }), playedAt }),
  );
  return {
    id: game.id,
    kind: game.kind,
    ...choiceOf(game.rules),
    serverId: game.guildId,
    day: game.day === null ? undefined : dateOf(game.day),
    duelId: game.duelId ?? undefined,
    private: game.private,
    assisted: game.assisted,
    outcome: game.outcome,
    secret: game.outcome ? game.secret : null,
    startedAt: isoTime(game.startedAt),
    endedAt: game.endedAt === null ? null : isoTime(game.endedAt),
    // In a co-op they are several players'. This player's are under `coopGuesses`.
    moves: game.kind === "coop" ? undefined : moves,
  };
}

function withIsoTime<Move extends { playedAt: number }>(move: Move) {
  return { ...move, playedAt: isoTime(move.playedAt) };
}

function isoTime(time: number): string {
  return new Date(time).toISOString();
}
