import { EFFORT, effortOf, type Step } from "../deduction/step.ts";

export const RATINGS = { least: 800, most: 2400 } as const;

/** The efforts at the two ends of the scale: two easy steps, and pages of cases. */
const EFFORTS = { least: 5, most: 110 };

/** On the scale of Glicko. Each doubling of effort adds the same number of points. */
export function ratingOf(solution: readonly Step[]): number {
  const share =
    Math.log(effortOf(solution) / EFFORTS.least) / Math.log(EFFORTS.most / EFFORTS.least);
  const rating = RATINGS.least + (RATINGS.most - RATINGS.least) * Math.min(1, Math.max(0, share));
  return Math.round(rating / 10) * 10;
}

/** How much there is to read, counted in facts. A harder rule takes more words to give. */
export function bulkOf(steps: readonly Step[]): number {
  const bulk = (step: Step) =>
    "steps" in step
      ? 5 + bulkOf(step.steps)
      : 3 + 1.5 * Math.min(EFFORT[step.rule], 6) + step.uses.length + step.yields.length;
  return steps.reduce((sum, step) => sum + bulk(step), 0);
}
