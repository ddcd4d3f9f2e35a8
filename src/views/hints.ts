import type { Summary } from "../engine/counting/summary.ts";
import type { Advice } from "../engine/strategy/advice.ts";
import type { Game } from "../game/game.ts";
import { counted, formatNumber } from "../words.ts";
import { makeId } from "./ids.ts";
import { possibleKeys, showCode, typedCode } from "./phrases.ts";
import { summaryLines } from "./summary.ts";
import { type Button, type Card, paragraphs, type View } from "./view.ts";

const ASSISTED = "A game with a hint is marked as assisted";

/** The first step of a hint: what is known, but not what to play. */
export function nudgeView(game: Game, count: number, summary: Summary): View {
  const lines = summaryLines(summary, (symbols) => symbols.toUpperCase());
  return {
    card: {
      title: possibleKeys(count),
      body: paragraphs(lines),
      tone: "neutral",
      footer: ASSISTED,
    },
    buttons: [
      [{ id: makeId("advice", game.id), label: "Best guess", style: "primary" }, keysButton(game)],
    ],
  };
}

export function hintView(game: Game, advice: Advice): View {
  const pegs = game.rules.mode === "classic" ? ` ${showCode(advice.guess, game.rules)}` : "";
  return {
    card: { ...adviceCard(advice, typedCode(advice.guess) + pegs), footer: ASSISTED },
    buttons: [[keysButton(game)]],
  };
}

function keysButton(game: Game): Button {
  return { id: makeId("keys", game.id), label: "List keys" };
}

export function adviceCard(advice: Advice, shownGuess = `\`${advice.guess}\``): Card {
  const { keys, provenExpected } = advice;
  const certainty =
    provenExpected === undefined
      ? "This is an estimate: the position is too large to search in full."
      : `Proven best: no guess finishes sooner on average (${provenExpected.toFixed(2)} more, counting this one).`;
  const reasons =
    keys === 1
      ? "It is the only key left, so it wins: proven best."
      : paragraphs(prospects(advice), certainty);
  return { title: "Best guess", body: paragraphs(`**Try ${shownGuess}**`, reasons), tone: "good" };
}

function prospects({ keys, average, worst, sampled, canWin }: Advice): string[] {
  const amount = (value: number) =>
    sampled ? `about ${formatNumber(Number(value.toPrecision(2)))}` : formatNumber(value);
  return [
    `Of the ${counted(keys, "key")} still possible, it leaves ${amount(average)} on average and ${amount(worst)} at worst.`,
    canWin
      ? `Its chance of winning now is 1 in ${formatNumber(keys)}.`
      : "It is a probe that cannot win now: the clues rule it out, but it tells you more than any key would.",
  ];
}
