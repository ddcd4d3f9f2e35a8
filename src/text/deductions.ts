import type { Explanation } from "../engine/deduction/explain.ts";
import type { Step } from "../engine/deduction/step.ts";
import { stateFacts, type Telling } from "./facts.ts";
import { tellRule } from "./rules-of-deduction.ts";

/** A numbered Markdown item for each step, and then how it all ends. */
export function tellExplanation(telling: Telling, explanation: Explanation): string[] {
  const { t, show } = telling;
  const code = explanation.end === "solved" ? show(explanation.code) : "";
  return [
    ...tellSteps(telling, explanation.steps),
    t(`deduction.end.${explanation.end}`, { code }),
  ];
}

/** A numbered Markdown item for each step. For hints, pass all those given so far, in order. */
export function tellSteps(telling: Telling, steps: readonly Step[]): string[] {
  return steps.map((step, index) =>
    telling.t("deduction.step", {
      number: index + 1,
      text: linesOf(telling, step, steps.slice(0, index), false).join("\n   "),
    }),
  );
}

function linesOf(
  telling: Telling,
  step: Step,
  earlier: readonly Step[],
  isInner: boolean,
): string[] {
  const { t } = telling;
  if (!("steps" in step)) return [tellRule(telling, step, earlier)];
  const assumed = stateFacts(telling, [step.assumes]);
  const inner = step.steps.flatMap((each) => linesOf(telling, each, earlier, true).map(asBullet));
  return [
    t(isInner ? "deduction.suppose-also" : "deduction.suppose", { assumed }),
    ...inner,
    `- ${t("deduction.refuted", { facts: stateFacts(telling, step.yields) })}`,
  ];
}

function asBullet(line: string, index: number): string {
  return (index === 0 ? "- " : "  ") + line;
}
