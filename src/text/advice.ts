import type { Advice } from "../engine/strategy/advice.ts";
import type { Text } from "./text.ts";

/** Why a guess is the best, as paragraphs of sentences. */
export function tellAdvice(t: Text, advice: Advice): string[][] {
  const { keys, complete, provenExpected: expected } = advice;
  if (!complete) return [[t("advice.uncounted")]];
  if (keys === 1) return [[t("advice.only")]];
  const certainty =
    expected === undefined ? t("advice.estimate") : t("advice.proven", { expected });
  return [prospects(t, advice), [certainty]];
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
