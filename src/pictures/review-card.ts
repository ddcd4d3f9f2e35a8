import type { GameScores } from "../engine/grading/games.ts";
import type { Verdict } from "../engine/grading/verdict.ts";
import type { MoveReview } from "../engine/review.ts";
import { sizeOf } from "../engine/space.ts";
import type { SeenGame } from "../game/sight.ts";
import { drawCode, drawFeedback, FEEDBACK_PITCH } from "./pegs.ts";
import { FIGURES, HEADER_HEIGHT, MARGIN, PAINT, Sheet, WIDTH } from "./sheet.ts";

type Caption = "title" | "subtitle" | "guesses" | "left" | "skill" | "luck" | "start" | "secret";

export interface ReviewCard extends GameScores {
  readonly captions: Readonly<Record<Caption, string>>;
  readonly game: SeenGame;
  readonly reviews: readonly MoveReview[];
}

const CODE_X = MARGIN + 46;
const LUCK_X = WIDTH - MARGIN;
const SKILL_X = LUCK_X - 84;
const CHART_END = SKILL_X - 104;
const TITLE_ROOM = WIDTH - 2 * MARGIN - 270;
const HEADINGS_HEIGHT = 72;
const FOOTER_HEIGHT = 110;
/** A single key is at the axis's origin, and still needs a bar. */
const STUB = 8;

/** As in chess, so that a slip is not told by its colour alone. */
const SLIPS: Partial<Record<Verdict, { mark: string; colour: string }>> = {
  inaccuracy: { mark: "?!", colour: "#8a6100" },
  mistake: { mark: "?", colour: "#b84e00" },
  blunder: { mark: "??", colour: "#b3122e" },
};

const LABEL = { size: 28, colour: PAINT.faint };
const COMPACT = new Intl.NumberFormat("en-US", { notation: "compact" });

/** The board, with a bar beside each guess for the keys that it left. */
export function drawReviewCard(card: ReviewCard): Uint8Array {
  const { captions, reviews } = card;
  const { rules, rows, secret } = card.game;
  const pitch = Math.min(68, Math.floor(376 / rules.length));
  const rowHeight = Math.max(pitch + 12, 60);
  const feedbackX = CODE_X + pitch * Math.max(3, rules.length) + 12;
  const chartX = feedbackX + 4 * FEEDBACK_PITCH + 20;
  const top = HEADER_HEIGHT + HEADINGS_HEIGHT;
  // Row 0 shows the keys before any guess.
  const bottom = top + (rows.length + 1) * rowHeight;
  const middleOf = (row: number) => top + (row + 0.5) * rowHeight;

  const sheet = new Sheet(bottom + FOOTER_HEIGHT, captions.title, captions.subtitle, TITLE_ROOM);
  drawScore(sheet, captions.skill, card.skill, WIDTH - MARGIN - 195);
  drawScore(sheet, captions.luck, card.luck, WIDTH - MARGIN - 55);

  const headingsY = top - HEADINGS_HEIGHT / 2;
  sheet.text(captions.guesses, CODE_X, headingsY, LABEL);
  sheet.text(captions.left, chartX, headingsY, { ...LABEL, room: CHART_END - chartX });
  sheet.text(captions.skill, SKILL_X, headingsY, { ...LABEL, align: "right" });
  sheet.text(captions.luck, LUCK_X, headingsY, { ...LABEL, align: "right" });
  for (let row = 0; row <= rows.length; row += 2) {
    sheet.box(6, top + row * rowHeight, WIDTH - 12, rowHeight, PAINT.stripe);
  }

  const allKeys = sizeOf(rules);
  const xOf = (keys: number) =>
    chartX + STUB + ((CHART_END - chartX - STUB) * Math.log(keys)) / Math.log(allKeys);
  drawAxis(sheet, allKeys, xOf, top, bottom);
  sheet.text(captions.start, CODE_X, middleOf(0), LABEL);
  drawBar(sheet, allKeys, chartX, xOf(allKeys), middleOf(0));

  for (const [index, { after, skill, luck, verdict }] of reviews.entries()) {
    const y = middleOf(index + 1);
    const row = rows[index];
    sheet.text(String(index + 1), CODE_X - 14, y, { ...LABEL, align: "right" });
    if (row) drawCode(sheet, row.guess, rules.alphabet, CODE_X, y, pitch);
    if (row?.feedback) drawFeedback(sheet, row.feedback, feedbackX, y);
    drawBar(sheet, after, chartX, xOf(after), y);
    const { mark = "", colour = PAINT.ink } = SLIPS[verdict] ?? {};
    sheet.text(`${mark} ${skill}`, SKILL_X, y, { size: 32, bold: true, colour, align: "right" });
    sheet.text(String(luck ?? "–"), LUCK_X, y, { size: 32, align: "right" });
  }

  const secretY = bottom + FOOTER_HEIGHT / 2 - 3;
  if (secret) {
    drawCode(sheet, secret, rules.alphabet, CODE_X, secretY, pitch);
    sheet.text(captions.secret, feedbackX, secretY, LABEL);
  }
  return sheet.toPng();
}

function drawScore(sheet: Sheet, name: string, score: number | null, x: number): void {
  sheet.text(String(score ?? "–"), x, 66, {
    size: 58,
    bold: true,
    colour: PAINT.accent,
    align: "center",
  });
  sheet.text(name, x, 126, { size: 32, colour: PAINT.pale, align: "center" });
}

function drawAxis(
  sheet: Sheet,
  max: number,
  xOf: (keys: number) => number,
  top: number,
  bottom: number,
) {
  // As many powers of ten as there is room to label.
  let factor = 10;
  while (xOf(factor) - xOf(1) < 70) factor *= 10;
  for (let keys = 1; keys <= max; keys *= factor) {
    sheet.box(xOf(keys) - 1, top, 2, bottom - top + 8, PAINT.rule);
    sheet.text(COMPACT.format(keys), xOf(keys), bottom + 28, {
      ...LABEL,
      size: 26,
      align: "center",
    });
  }
}

function drawBar(sheet: Sheet, keys: number, start: number, end: number, y: number): void {
  const label = keys < 100_000 ? FIGURES.format(keys) : COMPACT.format(keys);
  const style = { size: 30, bold: true };
  sheet.box(start, y - 21, end - start, 42, PAINT.bar, 4);
  if (sheet.widthOf(label, style) + 20 <= end - start) {
    sheet.text(label, end - 10, y, { ...style, colour: PAINT.white, align: "right" });
  } else {
    sheet.text(label, end + 10, y, style);
  }
}
