import { isMode } from "../game/presets.ts";
import {
  type Leaderboard,
  MIN_RANKED_GAMES,
  RANKED_DAYS,
  type Standing,
} from "../game/rankings.ts";
import type { Text } from "./text.ts";

export function showRank(t: Text, rank: number): string {
  return `**${t("rank", { rank })}**`;
}

export function leaderboardName(t: Text, board: Leaderboard): string {
  return t(`leaderboard.${familyOf(board)}.name`, { mode: isMode(board) && t(`mode.${board}`) });
}

export function leaderboardRule(t: Text, board: Leaderboard): string {
  return t(`leaderboard.${familyOf(board)}.rule`, { days: RANKED_DAYS, games: MIN_RANKED_GAMES });
}

export function familyOf(board: Leaderboard) {
  return isMode(board) ? "average" : board;
}

export function describeFigures(t: Text, standing: Standing): string {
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
