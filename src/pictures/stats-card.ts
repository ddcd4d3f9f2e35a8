import { FIGURES, HEADER_HEIGHT, MARGIN, PAINT, Sheet, WIDTH } from "./sheet.ts";

export interface StatsCard {
  readonly captions: Readonly<Record<"title" | "subtitle" | "lost", string>>;
  readonly panels: readonly Panel[];
}

interface Panel {
  readonly title: string;
  readonly note: string;
  /** How many games were won in 1, 2, 3... guesses. */
  readonly wins: readonly number[];
  readonly lost: number;
}

const PANEL_HEIGHT = 420;
const TALLEST_BAR = 190;
/** Room on the right for the games that were not won. */
const LOST_WIDTH = 100;

/** A bar chart of guesses to win, for each panel. */
export function drawStatsCard({ captions, panels }: StatsCard): Uint8Array {
  const height = HEADER_HEIGHT + panels.length * PANEL_HEIGHT + 6;
  const sheet = new Sheet(height, captions.title, captions.subtitle);
  for (const [index, panel] of panels.entries()) {
    const top = HEADER_HEIGHT + index * PANEL_HEIGHT;
    if (index % 2 === 1) sheet.box(6, top, WIDTH - 12, PANEL_HEIGHT, PAINT.stripe);
    drawPanel(sheet, panel, captions.lost, top);
  }
  return sheet.toPng();
}

function drawPanel(sheet: Sheet, panel: Panel, lostCaption: string, top: number): void {
  const { lost } = panel;
  // Up to 25 tries are allowed, but the long tail is usually empty.
  const wins = panel.wins.slice(0, Math.max(10, panel.wins.findLastIndex(Boolean) + 1));
  const scale = TALLEST_BAR / Math.max(lost, ...wins);
  const baseline = top + PANEL_HEIGHT - 66;
  const pitch = (WIDTH - 2 * MARGIN - LOST_WIDTH) / wins.length;
  const isCrowded = pitch < 50;
  const size = isCrowded ? 26 : 30;

  const drawBar = (label: string, games: number, centre: number, colour: string) => {
    const height = games === 0 ? 0 : Math.max(4, games * scale);
    const width = Math.min(pitch * 0.78, 72);
    sheet.box(centre - width / 2, baseline - height, width, height, colour, 4);
    sheet.text(label, centre, baseline + 30, { size, colour: PAINT.faint, align: "center" });
    if (games > 0) {
      sheet.text(FIGURES.format(games), centre, baseline - height - 22, {
        size,
        bold: true,
        align: "center",
      });
    }
  };

  sheet.text(panel.title, MARGIN, top + 44, { size: 38, bold: true, room: WIDTH - 2 * MARGIN });
  sheet.text(panel.note, MARGIN, top + 88, { size: 30, colour: PAINT.faint });
  for (const [index, games] of wins.entries()) {
    const label = isCrowded && index % 2 === 1 ? "" : String(index + 1);
    drawBar(label, games, MARGIN + (index + 0.5) * pitch, PAINT.bar);
  }
  drawBar(lostCaption, lost, WIDTH - MARGIN - 40, PAINT.accent);
  sheet.box(MARGIN, baseline, WIDTH - 2 * MARGIN, 2, PAINT.faint);
}
