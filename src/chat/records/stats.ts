import { recordOf } from "../../play/records.ts";
import { type Context, command, type Handlers } from "../core/command.ts";
import { later, message, type Reply } from "../core/reply.ts";
import { statsCard, statsView } from "../views/stats.ts";

export const stats = command({
  name: "mastermind stats",
  description: "command.stats",
  options: { player: { type: "user", description: "option.player" } },
  run(context, { player }) {
    const { playerId } = context.turn;
    return showStats(context, { player: player?.id ?? playerId, page: 1, owner: playerId });
  },
});

export const statsHandlers = { stats: showStats } satisfies Partial<Handlers>;

function showStats(
  { turn, t }: Context,
  asked: { player: string; page: number; owner: string },
): Reply {
  const record = recordOf(turn, asked.player);
  const placement = { private: asked.owner !== turn.playerId, replace: true };
  if (record.modes.length === 0 || asked.page > 1)
    return message(placement, statsView(t, asked, record));
  return later(placement, async () =>
    statsView(t, asked, record, await turn.work("drawStats", statsCard(t, record))),
  );
}
