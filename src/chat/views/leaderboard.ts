import { isMode } from "../../game/presets.ts";
import {
  type Leaderboard,
  type LeaderboardPage,
  MIN_RANKED_GAMES,
  RANKED_DAYS,
  type Standing,
} from "../../game/rankings.ts";
import { showName } from "../../text/players.ts";
import type { Text } from "../../text/text.ts";
import { makeId } from "../actions.ts";
import { playDailyButton } from "./daily.ts";
import { playButton } from "./help.ts";
import { pageButtons } from "./paging.ts";
import { type Button, paragraphs, type View } from "./view.ts";

export function leaderboardName(t: Text, board: Leaderboard): string {
  return t(`leaderboard.${familyOf(board)}.name`, { mode: isMode(board) && t(`mode.${board}`) });
}

export function leaderboardView(
  t: Text,
  { board, page, pages, standings, own }: LeaderboardPage,
  owner: string,
): View {
  const lines = standings.map(
    (standing) => `**#${standing.rank}** ${showName(t, standing)} · ${describe(t, standing)}`,
  );
  const family = familyOf(board);
  const paging = pageButtons(t, page, pages, (target) =>
    makeId("leaderboard", { board, ...target, owner }),
  );
  return {
    card: {
      title: t("leaderboard.title", { name: leaderboardName(t, board) }),
      body: paragraphs(
        t(`leaderboard.${family}.rule`, { days: RANKED_DAYS, games: MIN_RANKED_GAMES }),
        lines.length > 0 ? lines : t(`leaderboard.${family}.empty`),
        own &&
          t("leaderboard.own", {
            player: showName(t, own),
            rank: own.rank,
            figures: describe(t, own),
          }),
      ),
      tone: "neutral",
      footer: t("page", { page, pages }),
    },
    buttons: lines.length === 0 ? [[joinButton(t, board)]] : pages > 1 ? [paging] : [],
  };
}

function familyOf(board: Leaderboard) {
  return isMode(board) ? "average" : board;
}

function joinButton(t: Text, board: Leaderboard): Button {
  if (isMode(board)) return playButton(t, board);
  return board === "duels" ? playButton(t) : playDailyButton(t);
}

function describe(t: Text, standing: Standing): string {
  switch (standing.board) {
    case "daily": {
      const outcome =
        standing.guesses === null
          ? t("leaderboard.unsolved")
          : t("guesses", { count: standing.guesses });
      return standing.isAssisted ? t("outcome.assisted", { outcome }) : outcome;
    }
    case "streaks":
      return t("days", { count: standing.days });
    case "duels":
      return t("stats.duelRecord", { replace: standing });
    default:
      return t("leaderboard.over", { average: standing.average, count: standing.games });
  }
}
