import type { Feedback } from "../engine/feedback.ts";
import type { Code } from "../engine/space.ts";
import type { Rules } from "../game/modes.ts";
import { PAINT, type Sheet } from "./sheet.ts";

/** Pale enough for a dark label. The label names the peg; its colour only helps the eye. */
const TINTS = [
  "#8ecdf2",
  "#f5c05a",
  "#6fd3b2",
  "#e9a8cd",
  "#f3ea7c",
  "#f59b6b",
  "#b3b0f5",
  "#d4d4d4",
  "#c2dd82",
];

const CLASSIC_PAINT: Readonly<Record<string, { fill: string; label: string }>> = {
  r: { fill: "#c9252d", label: PAINT.white },
  o: { fill: "#f59a23", label: PAINT.ink },
  y: { fill: "#fbe552", label: PAINT.ink },
  g: { fill: "#4cc38a", label: PAINT.ink },
  b: { fill: "#1766c9", label: PAINT.white },
  p: { fill: "#7a3aa8", label: PAINT.white },
};

export const FEEDBACK_PITCH = 25;

/** Draws a code's labelled pegs, `pitch` apart, from `x` rightwards. */
export function drawCode(
  sheet: Sheet,
  code: Code,
  rules: Rules,
  x: number,
  y: number,
  pitch: number,
) {
  for (const [position, symbol] of [...code].entries()) {
    const classic = rules.mode === "classic" ? CLASSIC_PAINT[symbol] : undefined;
    const centre = x + (position + 0.5) * pitch;
    sheet.disc(
      centre,
      y,
      pitch * 0.45,
      classic?.fill ?? TINTS[rules.alphabet.indexOf(symbol)] ?? PAINT.white,
    );
    const style = { size: Math.round(pitch * 0.6), bold: true, align: "center" } as const;
    sheet.text(symbol.toUpperCase(), centre, y, { ...style, colour: classic?.label });
  }
}

/** Four to a line, with no holes for the pegs that were not earned. */
export function drawFeedback(sheet: Sheet, { black, white }: Feedback, x: number, y: number) {
  const pegs = black + white;
  if (pegs === 0) sheet.text("–", x + 4, y, { size: 32, colour: PAINT.faint });
  const top = pegs > 4 ? y - FEEDBACK_PITCH / 2 : y;
  for (let peg = 0; peg < pegs; peg++) {
    const centre = x + ((peg % 4) + 0.5) * FEEDBACK_PITCH;
    const line = top + Math.floor(peg / 4) * FEEDBACK_PITCH;
    sheet.disc(centre, line, 9.5, peg < black ? PAINT.ink : PAINT.white);
  }
}
