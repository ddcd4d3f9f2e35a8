import type { Summary } from "../../engine/counting/summary.ts";
import type { Advice } from "../../engine/strategy/advice.ts";
import type { SeenGame } from "../../game/sight.ts";
import { assistanceNote } from "../../text/assistance.ts";
import { typedCode } from "../../text/markup.ts";
import { showCode } from "../../text/symbols.ts";
import type { Text } from "../../text/text.ts";
import { makeId } from "../actions.ts";
import { summaryLines } from "./summary.ts";
import { type Button, type Card, paragraphs, type View } from "./view.ts";

/** The first step of a hint: what is known, but not what to play. */
export function nudgeView(
  t: Text,
  { game, count, summary }: { game: SeenGame; count: number; summary: Summary },
): View {
  const lines = summaryLines(t, summary, (symbols) => symbols.toUpperCase());
  const advice: Button = {
    id: makeId("advice", { game: game.id }),
    label: t("button.bestGuess"),
    style: "primary",
  };
  return {
    card: {
      title: t("hint.possible", { count }),
      body: paragraphs(lines),
      tone: "neutral",
      footer: assistanceNote(t, game),
    },
    buttons: [[advice, keysButton(t, game)]],
  };
}

export function hintView(t: Text, { game, advice }: { game: SeenGame; advice: Advice }): View {
  const forms = new Set([typedCode(advice.guess), showCode(advice.guess, game.rules.alphabet)]);
  return {
    card: { ...adviceCard(t, advice, [...forms].join(" ")), footer: assistanceNote(t, game) },
    buttons: [[keysButton(t, game)]],
  };
}

function keysButton(t: Text, { id }: SeenGame): Button {
  return { id: makeId("keys", { game: id }), label: t("button.listKeys") };
}

export function adviceCard(t: Text, advice: Advice, guess: string): Card {
  const { keys, complete, provenExpected: expected } = advice;
  const certainty =
    expected === undefined ? t("advice.estimate") : t("advice.proven", { expected });
  const counted = keys === 1 ? t("advice.only") : paragraphs(prospects(t, advice), certainty);
  const reasons = complete ? counted : t("advice.uncounted");
  return {
    title: t("advice.title"),
    body: paragraphs(t("advice.try", { guess }), reasons),
    tone: "good",
  };
}

function prospects(t: Text, { keys, average, worst, sampled, canWin }: Advice): string[] {
  const rounded = (value: number) => Number(sampled ? value.toPrecision(2) : value.toFixed(1));
  return [
    t(sampled ? "advice.leavesAbout" : "advice.leaves", {
      keys,
      average: rounded(average),
      worst: rounded(worst),
    }),
    t(canWin ? "advice.chance" : "advice.probe", { keys }),
  ];
}
