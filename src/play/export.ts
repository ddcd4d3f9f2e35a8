import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { choiceOf } from "../game/choice.ts";
import { sideOf } from "../game/duel.ts";
import { endOf, isLive } from "../game/game.ts";
import { traitsOf } from "../game/kinds.ts";
import { refuse } from "../game/problems.ts";
import type { SeenGame } from "../game/sight.ts";
import { dateOf } from "../game/time.ts";
import { look } from "./access.ts";
import type { Slow, Turn } from "./turn.ts";

export interface Export {
  readonly name: string;
  readonly data: Uint8Array;
}

/** All that is stored about the player and that they may see, compressed if it must be to fit. */
export function exportData(turn: Turn, maxBytes: number): Slow<Export> {
  const json = Buffer.from(JSON.stringify(contentsOf(turn), null, 1));
  return async () => {
    if (json.length <= maxBytes) return { name: "mastermind-data.json", data: json };
    const data = await promisify(gzip)(json);
    if (data.length > maxBytes) refuse({ code: "export-too-large" });
    return { name: "mastermind-data.json.gz", data };
  };
}

function contentsOf(turn: Turn) {
  const { store, playerId } = turn;
  return {
    playerId,
    games: store.games.allOf(playerId).map((game) => exportGame(turn, look(turn, game))),
    coopGuesses: store.personalData.coopGuesses(playerId).map(withIsoTime),
    unsentGuesses: store.personalData.drafts(playerId),
    openedGames: store.seats.of(playerId),
    duels: store.duels.allOf(playerId).map(({ status, ...duel }) => ({
      id: duel.id,
      serverId: duel.guildId,
      ...choiceOf(duel.rules),
      side: sideOf(duel, playerId),
      state: status.state,
      winner: status.state === "finished" ? status.result : null,
      deadline: isoTime(duel.deadline),
    })),
    assistantQueries: store.queries
      .allOf(playerId)
      .map(({ id, position }) => ({ id, ...position })),
  };
}

function exportGame({ store, playerId }: Turn, game: SeenGame) {
  const { name: kind, ...details } = game.kind;
  const day = "day" in details ? details.day : undefined;
  const endedAt = endOf(game);
  const moves = game.rows.map(({ guess, feedback, playedAt }) =>
    withIsoTime({ guess, ...feedback, playedAt }),
  );
  return {
    id: game.id,
    kind,
    ...choiceOf(game.rules),
    serverId: game.guildId,
    ...details,
    ...(day !== undefined && {
      day: dateOf(day),
      dailyStreak: store.dailies.streakOn(playerId, day),
    }),
    private: game.private,
    assisted: game.assisted,
    outcome: isLive(game) ? null : game.status.state,
    secret: game.secret ?? null,
    startedAt: isoTime(game.startedAt),
    endedAt: endedAt === undefined ? null : isoTime(endedAt),
    // A shared board's are several players'. This player's are under `coopGuesses`.
    moves: traitsOf(game).guesser === "anyone" ? undefined : moves,
  };
}

function withIsoTime<Move extends { playedAt: number }>(move: Move) {
  return { ...move, playedAt: isoTime(move.playedAt) };
}

function isoTime(time: number): string {
  return new Date(time).toISOString();
}
