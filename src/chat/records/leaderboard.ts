import { LEADERBOARDS } from "../../game/records.ts";
import { leaderboardOf } from "../../play/records.ts";
import { type Context, command, type Handlers } from "../core/command.ts";
import { message, type Reply } from "../core/reply.ts";
import { leaderboardName, leaderboardView } from "../views/leaderboard.ts";

export const leaderboard = command({
  name: "mastermind leaderboard",
  description: "command.leaderboard",
  options: {
    board: {
      type: "string",
      description: "option.board",
      choices: LEADERBOARDS.map((value) => ({ value, name: (t) => leaderboardName(t, value) })),
    },
  },
  run: (context, { board = "daily" }) => showLeaderboard(context, board, 1, context.turn.playerId),
});

export const leaderboardHandlers = {
  leaderboard: (context, { board, page, owner }) => showLeaderboard(context, board, page, owner),
} satisfies Partial<Handlers>;

function showLeaderboard({ turn, t }: Context, name: string, page: number, owner: string): Reply {
  const { board, standings } = leaderboardOf(turn, name);
  const view = leaderboardView(t, board, standings, page, owner);
  return message({ private: owner !== turn.playerId, replace: true }, view);
}
