import { type Leaderboard, MIN_RANKED_GAMES, RANKED_DAYS, type Standing } from "../game/records.ts";
import { counted } from "../words.ts";
import { makeId } from "./ids.ts";
import { pageButtons, pageFooter } from "./paging.ts";
import { guesses, mention } from "./phrases.ts";
import { duelRecord } from "./stats.ts";
import { paragraphs, type View } from "./view.ts";

const PAGE_SIZE = 10;

const AVERAGE_RULE = `Average guesses over the last ${RANKED_DAYS} days, for players with ${MIN_RANKED_GAMES} or more games without hints. Losing or giving up counts as one more than the tries allowed.`;

export const BOARD_TEXTS: Readonly<
  Record<Leaderboard, { name: string; rule: string; join: string }>
> = {
  daily: { name: "Today's daily", rule: "Fewest guesses first.", join: "/mastermind daily" },
  streaks: {
    name: "Daily streaks",
    rule: "Daily puzzles solved in a row.",
    join: "/mastermind daily",
  },
  duels: {
    name: "Duels",
    rule: "By share of wins, with a draw as half. A longer record counts for more.",
    join: "/mastermind duel",
  },
  digits: { name: "Digits average", rule: AVERAGE_RULE, join: "/mastermind start" },
  classic: { name: "Classic average", rule: AVERAGE_RULE, join: "/mastermind start mode:classic" },
};

/** A page past the end shows the last, since a board can shrink under its buttons. */
export function leaderboardView(
  board: Leaderboard,
  standings: readonly Standing[],
  wantedPage: number,
  ownerId: string,
): View {
  const { name, rule, join } = BOARD_TEXTS[board];
  const pages = Math.max(1, Math.ceil(standings.length / PAGE_SIZE));
  const page = Math.min(wantedPage, pages);
  const lines = standings
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .map(
      (standing) => `**#${standing.rank}** ${mention(standing.playerId)} · ${describe(standing)}`,
    );
  const idOf = (target: number, button: string) =>
    makeId("leaderboard", board, target, button, ownerId);
  return {
    card: {
      title: `Leaderboard · ${name}`,
      body: paragraphs(
        rule,
        lines.length > 0 ? lines : `Nobody here yet. Be the first: \`${join}\``,
      ),
      tone: "neutral",
      footer: pageFooter(page, pages),
    },
    buttons: pages > 1 ? [pageButtons(page, pages, idOf)] : [],
  };
}

function describe(standing: Standing): string {
  switch (standing.board) {
    case "daily":
      return standing.guesses === null ? "unsolved" : guesses(standing.guesses);
    case "streaks":
      return counted(standing.days, "day");
    case "duels":
      return duelRecord(standing);
    default:
      return `${standing.average.toFixed(2)} over ${counted(standing.games, "game")}`;
  }
}
