import { BROKEN } from "./checks.ts";
import { type Fact, sameFact } from "./facts.ts";
import { type Knowledge, knowing, learn } from "./knowledge.ts";
import type { Reading } from "./rules.ts";
import {
  type DirectStep,
  isContradiction,
  type Step,
  type Supposition,
  sourcesOf,
} from "./step.ts";

/**
 * A step as the search found it. What a direct one cites is worked out later, once it is known
 * which of its facts matter. Facts are told apart by identity here.
 */
export type Finding = (Reading & { readonly yields: readonly Fact[] }) | Supposition;

/**
 * The steps that lead to the wanted facts, or to a contradiction, and nothing else. `given` holds
 * the facts from before the first finding, and `blank` the notes before any fact.
 */
export function prune(
  blank: Knowledge,
  given: readonly Fact[],
  findings: readonly Finding[],
  isWanted: (fact: Fact) => boolean,
): Step[] {
  const earlier = [...given, ...findings.flatMap(({ yields }) => yields)];
  const needed = new Set(earlier.slice(given.length).filter(isWanted));
  const steps: Step[] = [];
  for (const finding of findings.toReversed()) {
    earlier.length -= finding.yields.length;
    const yields = finding.yields.filter((fact) => needed.has(fact));
    if (yields.length === 0 && finding.yields.length > 0) continue;
    const step = "check" in finding ? cite(blank, earlier, finding, yields) : finding;
    for (const fact of step.uses) needed.add(fact);
    steps.unshift(step);
  }
  return steps;
}

/**
 * Puts off each step until it is needed, as a person explaining would. Among the steps that one
 * rests on, those that are read straight from a clue come last, nearest to their use.
 */
export function justInTime(steps: readonly Step[], isGoal: (fact: Fact) => boolean): Step[] {
  const ordered = new Set<Step>();
  function place(step: Step): void {
    if (ordered.has(step)) return;
    const sources = sourcesOf(step.uses, steps).map((index) => steps[index]!);
    for (const source of sources) if (source.uses.length > 0) place(source);
    for (const source of sources) place(source);
    ordered.add(step);
  }
  for (const step of steps) if (isContradiction(step) || step.yields.some(isGoal)) place(step);
  return [...ordered];
}

/**
 * Finds what a step uses by running its check on fewer facts, so no rule has to say. The earliest
 * facts that suffice are taken, since they have the shortest proofs.
 */
function cite(
  blank: Knowledge,
  earlier: readonly Fact[],
  { rule, clues, focus, check }: Reading,
  yields: readonly Fact[],
): DirectStep {
  const suffices = (notes: Knowledge) => {
    const found = check(notes);
    if (yields.length === 0) return found === BROKEN;
    return Array.isArray(found) && yields.every((a) => found.some((b) => sameFact(a, b)));
  };
  const uses: Fact[] = [];
  for (;;) {
    const notes = knowing(blank, uses);
    let taken = 0;
    while (!suffices(notes)) learn(notes, earlier[taken++]!);
    if (taken === 0) return { rule, clues, focus, uses, yields };
    uses.unshift(earlier[taken - 1]!);
  }
}
