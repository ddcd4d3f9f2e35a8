import { UserError } from "../../errors.ts";
import { LEADERBOARDS } from "../../game/records.ts";
import { BOARD_TEXTS, leaderboardView } from "../../views/leaderboard.ts";
import { type Actions, type Context, command, numberArg } from "../core/command.ts";
import { message, type Reply } from "../core/reply.ts";

export const leaderboard = command({
  name: "mastermind leaderboard",
  description: "The best players in this server.",
  options: {
    board: {
      type: "string",
      description: "Which ranking. The default is today's daily.",
      choices: LEADERBOARDS.map((value) => ({ name: BOARD_TEXTS[value].name, value })),
    },
  },
  run: (context, { board = "daily" }) => showLeaderboard(context, board, 1, context.playerId),
});

export const leaderboardActions = {
  leaderboard: (context, [board, page, _button, ownerId = ""]) =>
    showLeaderboard(context, board, numberArg(page), ownerId),
} satisfies Actions;

function showLeaderboard(
  context: Context,
  name: string | undefined,
  page: number,
  ownerId: string,
): Reply {
  const { store, playerId, guildId, now } = context;
  const board = LEADERBOARDS.find((known) => known === name);
  if (!board)
    throw new UserError(`Choose a board from ${LEADERBOARDS.join(", ")}, as in \`board:duels\`.`);
  if (guildId === null) {
    throw new UserError(
      "Leaderboards belong to servers, so ask in one. Here, try `/mastermind stats`.",
    );
  }
  const view = leaderboardView(
    board,
    store.leaderboards.standings(board, guildId, now),
    page,
    ownerId,
  );
  return message({ private: ownerId !== playerId, replace: true }, view);
}
