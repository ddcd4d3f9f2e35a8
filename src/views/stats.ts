import { perfectAverage } from "../engine/strategy/book.ts";
import {
  averageGuesses,
  type DuelRecord,
  type ModeRecord,
  type PlayerRecord,
} from "../game/records.ts";
import { counted, formatNumber } from "../words.ts";
import { mention, modeName } from "./phrases.ts";
import { paragraphs, type View } from "./view.ts";

/** The chart has a panel for this many of the most played modes. */
export const CHARTED_MODES = 3;

export function statsView(playerId: string, record: PlayerRecord, chart?: Uint8Array): View {
  const { modes, daily, duels } = record;
  const charted = modes.slice(0, CHARTED_MODES);
  return {
    card: {
      title: "Statistics",
      body: paragraphs(
        modes.length > 0
          ? mention(playerId)
          : `${mention(playerId)} has not finished a game yet. \`/mastermind start\` begins one.`,
        ...modes.map((mode) => modeLines(mode, charted.includes(mode))),
        [
          `**Daily streak** ${counted(daily.current, "day")} (best ${formatNumber(daily.best)})`,
          `**Duels** ${duelRecord(duels)}`,
        ],
      ),
      tone: "neutral",
    },
    file: chart && {
      name: "stats.png",
      data: chart,
      description: "Bar charts of the games won in each number of guesses.",
    },
  };
}

/** All 32 modes must fit in one embed, so those beyond the chart get a single line. */
function modeLines(mode: ModeRecord, inFull: boolean) {
  const { rules, played, won, assisted, wins, streak } = mode;
  const name = `**${modeName(rules)}**`;
  const totals = `Played ${formatNumber(played)}, won ${formatNumber(won)}`;
  if (!inFull) return `${name} ${[totals, describeAverage(mode)].filter(Boolean).join(". ")}`;
  const spread = wins.flatMap((games, index) =>
    games > 0 ? `${formatNumber(games)} in ${index + 1}` : [],
  );
  return [
    name,
    assisted > 0 ? `${totals} (${formatNumber(assisted)} assisted)` : totals,
    describeAverage(mode),
    `Win streak ${formatNumber(streak.current)} (best ${formatNumber(streak.best)})`,
    won > 0 && `Wins by guesses: ${spread.join(", ")}`,
  ];
}

export function describeAverage(mode: ModeRecord): string | undefined {
  const perfect = perfectAverage(mode.rules);
  const beside = perfect === undefined ? "" : ` (perfect play ${perfect.toFixed(2)})`;
  const average = averageGuesses(mode);
  return average === undefined ? undefined : `Average ${average.toFixed(2)} guesses${beside}`;
}

export function duelRecord({ won, drawn, lost }: DuelRecord): string {
  return `${formatNumber(won)} won, ${formatNumber(drawn)} drawn, ${formatNumber(lost)} lost`;
}
