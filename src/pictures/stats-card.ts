import type { ModeRecord } from "../game/records.ts";
import { modeName } from "../views/phrases.ts";
import { describeAverage } from "../views/stats.ts";
import { formatNumber } from "../words.ts";
import { HEADER_HEIGHT, MARGIN, PAINT, Sheet, WIDTH } from "./sheet.ts";

const PANEL_HEIGHT = 380;
const TALLEST_BAR = 190;
/** Room on the right for the games that were not won. */
const LOST_WIDTH = 100;

/** A bar chart of guesses to win, for each mode. */
export function drawStatsCard(modes: readonly ModeRecord[]): Uint8Array {
  const height = HEADER_HEIGHT + modes.length * PANEL_HEIGHT + 6;
  const sheet = new Sheet(height, "Guess distribution", "Games won in each number of guesses");
  for (const [index, mode] of modes.entries()) {
    const top = HEADER_HEIGHT + index * PANEL_HEIGHT;
    if (index % 2 === 1) sheet.box(6, top, WIDTH - 12, PANEL_HEIGHT, PAINT.stripe);
    drawPanel(sheet, mode, top);
  }
  return sheet.toPng();
}

function drawPanel(sheet: Sheet, mode: ModeRecord, top: number): void {
  const lost = mode.played - mode.won;
  // Up to 25 tries are allowed, but the long tail is usually empty.
  const wins = mode.wins.slice(0, Math.max(10, mode.wins.findLastIndex(Boolean) + 1));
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
      sheet.text(formatNumber(games), centre, baseline - height - 22, {
        size,
        bold: true,
        align: "center",
      });
    }
  };

  sheet.text(modeName(mode.rules), MARGIN, top + 48, { size: 38, bold: true });
  sheet.text(describeAverage(mode) ?? "", WIDTH - MARGIN, top + 48, {
    size: 30,
    colour: PAINT.faint,
    align: "right",
  });
  for (const [index, games] of wins.entries()) {
    const label = isCrowded && index % 2 === 1 ? "" : String(index + 1);
    drawBar(label, games, MARGIN + (index + 0.5) * pitch, PAINT.bar);
  }
  drawBar("Lost", lost, WIDTH - MARGIN - 40, PAINT.accent);
  sheet.box(MARGIN, baseline, WIDTH - 2 * MARGIN, 2, PAINT.faint);
}
