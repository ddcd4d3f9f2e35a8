import type { MoveReview } from "../../engine/review.ts";
import type { SeenGame } from "../../game/sight.ts";
import type { ReviewCard } from "../../pictures/review-card.ts";
import { assistanceNote } from "../../text/assistance.ts";
import { typedCode } from "../../text/markup.ts";
import { gameTitle } from "../../text/rules.ts";
import type { Text } from "../../text/text.ts";
import { turnNumber } from "./rows.ts";
import { paragraphs, type View } from "./view.ts";

const MAX_IGNORED_NAMED = 3;

/** What the picture shows, which the text then repeats. */
export function reviewCard(t: Text, game: SeenGame, reviews: readonly MoveReview[]): ReviewCard {
  const lucks = reviews.flatMap(({ luck }) => luck ?? []);
  const title = gameTitle(t, game);
  return {
    game,
    reviews,
    skill: mean(reviews.map(({ skill }) => skill)),
    luck: lucks.length > 0 ? mean(lucks) : undefined,
    captions: {
      ...t("review.caption", { returnObjects: true }),
      title: t(game.status.state === "won" ? "review.solved" : "review.unsolved", {
        count: game.rows.length,
      }),
      subtitle: game.assistance === "none" ? title : t("review.assistedTitle", { title }),
    },
  };
}

export function reviewView(
  t: Text,
  { game, reviews, skill, luck, captions }: ReviewCard,
  picture: Uint8Array,
): View {
  const scores = t(luck === undefined ? "review.skill" : "review.skillAndLuck", { skill, luck });
  return {
    card: {
      title: t("review.title", { title: gameTitle(t, game) }),
      body: paragraphs(
        [
          `**${captions.title}.** ${scores}`,
          game.secret && t("review.codeWas", { secret: game.secret }),
        ],
        reviews.flatMap((review, index) => moveLines(t, game, review, index)),
      ),
      tone: game.status.state === "won" ? "good" : "neutral",
      footer: paragraphs([
        t("review.scales"),
        reviews.some(({ exact }) => !exact) && t("review.estimated"),
        assistanceNote(t, game),
      ]),
    },
    file: {
      name: "review.png",
      data: picture,
      description: t("review.picture", { result: captions.title, scores }),
    },
  };
}

function moveLines(t: Text, { rows }: SeenGame, review: MoveReview, index: number): string[] {
  const { before, after, skill, luck, exact, better, ignored } = review;
  const notes = [
    t("review.moveSkill", { skill: `${exact ? "" : "~"}${skill}` }),
    t("review.moveLuck", { luck: luck ?? "–" }),
    better && t("review.better", { better }),
    ignored.length > 0 && ignoredNote(t, ignored),
  ];
  return [
    `${turnNumber(index)} ${typedCode(rows[index]?.guess ?? "")} ${t("review.left", { before, after })}`,
    `↳ ${notes.filter(Boolean).join(" · ")}`,
  ];
}

function ignoredNote(t: Text, ignored: readonly number[]): string {
  const clues = ignored.slice(0, MAX_IGNORED_NAMED).map((index) => String(index + 1));
  if (ignored.length > clues.length)
    clues.push(t("review.more", { count: ignored.length - clues.length }));
  return t("review.ignored", { count: ignored.length, clues });
}

export function reviewProgress(t: Text, done: number, total: number): View {
  const bar = "▰".repeat(done) + "▱".repeat(total - done);
  return { text: t("review.progress", { turn: done + 1, total, bar }) };
}

function mean(scores: readonly number[]): number {
  return Math.round(scores.reduce((sum, score) => sum + score, 0) / scores.length);
}
