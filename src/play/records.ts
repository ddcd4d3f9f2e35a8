import { refuse } from "../game/problems.ts";
import {
  LEADERBOARDS,
  type Leaderboard,
  type PlayerRecord,
  type Standing,
} from "../game/records.ts";
import { dayOf } from "../game/time.ts";
import type { Turn } from "./turn.ts";

export function recordOf({ store, now }: Turn, playerId: string): PlayerRecord {
  return store.records.of(playerId, dayOf(now));
}

export function leaderboardOf(
  { store, guildId, now }: Turn,
  name: string,
): { board: Leaderboard; standings: Standing[] } {
  const board =
    LEADERBOARDS.find((known) => known === name) ??
    refuse({ code: "unknown-board", boards: LEADERBOARDS });
  if (guildId === null) refuse({ code: "needs-server" });
  return { board, standings: store.leaderboards.standings(board, guildId, now) };
}
