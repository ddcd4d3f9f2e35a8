import { isMode } from "../../game/presets.ts";
import {
  type Leaderboard,
  MIN_RANKED_GAMES,
  RANKED_DAYS,
  type Standing,
} from "../../game/records.ts";
import { mention } from "../../text/players.ts";
import type { Text } from "../../text/text.ts";
import { makeId } from "../actions.ts";
import { playDailyButton } from "./daily.ts";
import { playButton } from "./help.ts";
import { pageButtons } from "./paging.ts";
import { type Button, paragraphs, type View } from "./view.ts";

const PAGE_SIZE = 10;

export function leaderboardName(t: Text, board: Leaderboard): string {
  return t(`leaderboard.${familyOf(board)}.name`, { mode: isMode(board) && t(`mode.${board}`) });
}

/** A page past the end shows the last, since a board can shrink under its buttons. */
export function leaderboardView(
  t: Text,
  board: Leaderboard,
  standings: readonly Standing[],
  wantedPage: number,
  owner: string,
): View {
  const pages = Math.max(1, Math.ceil(standings.length / PAGE_SIZE));
  const page = Math.min(wantedPage, pages);
  const lines = standings
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .map(
      (standing) =>
        `**#${standing.rank}** ${mention(t, standing.playerId)} · ${describe(t, standing)}`,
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
    case "daily":
      return standing.guesses === null
        ? t("leaderboard.unsolved")
        : t("guesses", { count: standing.guesses });
    case "streaks":
      return t("days", { count: standing.days });
    case "duels":
      return t("stats.duelRecord", { replace: standing });
    default:
      return t("leaderboard.over", { average: standing.average, count: standing.games });
  }
}
