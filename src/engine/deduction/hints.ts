import type { Position } from "../position.ts";
import { deduce, someKeys } from "./explain.ts";
import { holds, isNotable } from "./facts.ts";
import { effortOf, type Step, sourcesOf } from "./step.ts";

/** What a step is worth when it cuts none of the keys that the newest clue started from. */
const OLD_NEWS = 0.01;
/** The effort of reading any hint at all, without which the most trivial would always lead. */
const READING = 4;

/**
 * The whole chain, cut into hints with the most useful first. A hint ends with its deduction, after
 * those steps that it rests on and that no earlier hint has given. Empty if nothing is certain.
 */
export function hintsFor(position: Position): Step[][] {
  const { steps } = deduce(position);
  const { space, clues } = position;
  const supports: Set<number>[] = [];
  for (const [index, { uses }] of steps.entries()) {
    const sources = sourcesOf(uses, steps.slice(0, index));
    supports.push(new Set([...sources.flatMap((source) => [...supports[source]!]), index]));
  }

  // The keys that the newest clue ruled out are the ones that the player may still have in mind.
  let inMind = someKeys({ space, clues: clues.slice(0, -1) }) ?? [];
  const cuts = (step: Step) => (key: Uint8Array) => !step.yields.every((fact) => holds(fact, key));
  const victims = steps.map((step) => new Set(inMind.filter(cuts(step))));
  const given = new Set<number>();
  const hintTo = (index: number) =>
    [...supports[index]!].filter((source) => !given.has(source)).sort((a, b) => a - b);
  const supposes = (index: number) => hintTo(index).some((source) => "steps" in steps[source]!);

  function worth(index: number): number {
    const cut = inMind.filter((key) => victims[index]!.has(key)).length / (inMind.length || 1);
    const readsNewest = [...supports[index]!].some((source) =>
      steps[source]!.clues.includes(clues.length - 1),
    );
    const effort = effortOf(hintTo(index).map((source) => steps[source]!));
    const settles = steps[index]!.yields.some((fact) => fact.kind !== "not-at" && isNotable(fact));
    return ((settles ? 2 : 1) * (cut + (readsNewest ? 4 : 1) * OLD_NEWS)) / (READING + effort);
  }

  const hints: Step[][] = [];
  for (;;) {
    const [best] = [...steps.keys()]
      .filter((index) => !given.has(index) && isWorthAHint(steps[index]!))
      .map((index) => ({ index, worth: worth(index), supposes: supposes(index) }))
      .sort((a, b) => Number(a.supposes) - Number(b.supposes) || b.worth - a.worth);
    if (!best) return hints;
    const hint = hintTo(best.index);
    for (const index of hint) given.add(index);
    inMind = inMind.filter((key) => !hint.some((index) => victims[index]!.has(key)));
    hints.push(hint.map((index) => steps[index]!));
  }
}

function isWorthAHint({ yields }: Step): boolean {
  return yields.length === 0 || yields.some(isNotable);
}
