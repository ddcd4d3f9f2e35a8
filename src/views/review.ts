import type { MoveReview } from "../engine/review.ts";
import { type Game, secretOf } from "../game/game.ts";
import { formatNumber, listed } from "../words.ts";
import { gameTitle, typedCode } from "./phrases.ts";
import { turnNumber } from "./rows.ts";
import { verdictOf } from "./verdict.ts";
import { paragraphs, type View } from "./view.ts";

const MAX_IGNORED_NAMED = 3;

export function reviewView(game: Game, reviews: readonly MoveReview[], picture: Uint8Array): View {
  const { result, skill, luck } = verdictOf(game, reviews);
  const scores = `Skill ${skill}${luck === undefined ? "" : `, luck ${luck}`}`;
  const isEstimated = reviews.some(({ exact }) => !exact);
  return {
    card: {
      title: `Review · ${gameTitle(game)}`,
      body: paragraphs(
        [`**${result}.** ${scores}.`, `The code was ${typedCode(secretOf(game))}.`],
        reviews.flatMap((review, index) => moveLines(game, review, index)),
      ),
      tone: game.outcome === "won" ? "good" : "neutral",
      footer: paragraphs([
        "Skill: 100 is the best guess there was, 0 a wasted turn.",
        "Luck: 50 is an ordinary clue for that guess.",
        isEstimated && "~ marks an estimate.",
        game.assisted && "Assisted: a hint was used.",
      ]),
    },
    file: {
      name: "review.png",
      data: picture,
      description: `The board, beside a chart of the keys left after each guess. ${result}. ${scores}.`,
    },
  };
}

function moveLines({ moves }: Game, review: MoveReview, index: number): string[] {
  const { before, after, skill, luck, exact, better, ignored } = review;
  const notes = [
    `skill ${exact ? "" : "~"}${skill}`,
    `luck ${luck ?? "–"}`,
    better && `better: ${typedCode(better)}`,
    ignored.length > 0 && ignoredNote(review),
  ];
  return [
    `${turnNumber(index)} ${typedCode(moves[index]?.guess ?? "")} keys ${formatNumber(before)} → ${formatNumber(after)}`,
    `↳ ${notes.filter(Boolean).join(" · ")}`,
  ];
}

function ignoredNote({ ignored, skill }: MoveReview): string {
  const named = ignored.slice(0, MAX_IGNORED_NAMED).map((index) => String(index + 1));
  if (ignored.length > named.length) named.push(`${ignored.length - named.length} more`);
  const note = `ignored ${ignored.length === 1 ? "clue" : "clues"} ${listed(named)}`;
  return skill === 100 ? `${note}, rightly` : note;
}

export function reviewProgress(done: number, total: number): View {
  return {
    text: `Reviewing guess ${done + 1} of ${total}… ${"▰".repeat(done)}${"▱".repeat(total - done)}`,
  };
}
