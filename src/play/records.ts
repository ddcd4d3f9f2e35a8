import { KINDS } from "../game/kinds.ts";
import { type ModeRecord, type PlayerRecord, tally } from "../game/records.ts";
import { dayOf } from "../game/time.ts";
import type { Span } from "../store/sql.ts";
import { inStretches } from "./steps.ts";
import type { Moment, Slow, Turn } from "./turn.ts";

const RESULTS_TO_A_STEP = 200;

/** A player's statistics, as anyone may see them. */
export function askForRecord(turn: Turn, playerId: string): Slow<PlayerRecord> {
  const read = (moment: Moment, span: Span) => {
    // A score in a duel is the opponent's business only once it is decided.
    const undecided = moment.store.duels.openOf(playerId).map(({ id }) => id);
    return moment.store.games
      .resultsOf(playerId, span)
      .map((row) => (KINDS[row.kind].counted && !undecided.includes(row.duelId) ? row : undefined));
  };
  return async () => {
    const records = new Map<string, ModeRecord>();
    for await (const rows of inStretches(turn, RESULTS_TO_A_STEP, read)) {
      for (const row of rows) if (row) tally(records, { isAssisted: row.assisted > 0, ...row });
    }
    return turn.step(({ store, now }) => ({
      player: { playerId, name: store.names.find(playerId, turn.guildId) },
      modes: [...records.values()].sort((a, b) => b.played - a.played),
      daily: {
        current: store.dailies.runningStreak(playerId, dayOf(now))?.days ?? 0,
        best: store.dailies.bestStreak(playerId),
      },
      duels: store.duels.recordOf(playerId),
    }));
  };
}
