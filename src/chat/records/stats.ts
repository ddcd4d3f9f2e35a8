import { dayOf } from "../../game/time.ts";
import { CHARTED_MODES, statsView } from "../../views/stats.ts";
import { command } from "../core/command.ts";
import { later, message } from "../core/reply.ts";

export const stats = command({
  name: "mastermind stats",
  description: "Games played and won, averages, streaks and duels.",
  options: { player: { type: "user", description: "Whose statistics. The default is yours." } },
  run({ store, workers, playerId, now }, { player }) {
    const subjectId = player?.id ?? playerId;
    const record = store.records.of(subjectId, dayOf(now));
    if (record.modes.length === 0) return message({ private: false }, statsView(subjectId, record));
    return later({ private: false }, async () => {
      const chart = await workers.run(playerId, "drawStats", record.modes.slice(0, CHARTED_MODES));
      return statsView(subjectId, record, chart);
    });
  },
});
