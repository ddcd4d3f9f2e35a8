import type { EngineProblem } from "../engine/problems.ts";
import type { NotationProblem } from "../notation/problems.ts";
import { exampleCode } from "../notation/write.ts";
import { Refusal } from "../refusal.ts";
import { countSymbols, describeAlphabet } from "./symbols.ts";
import type { Text } from "./text.ts";

export type Problem = EngineProblem | NotationProblem;

export function problemOf(error: unknown): Problem | undefined {
  return error instanceof Refusal ? error.problem : undefined;
}

/** The problem as sentences that name its cause and show the way on. */
export function explain(t: Text, problem: Problem): string {
  const count = "count" in problem ? problem.count : undefined;
  const examples = { clueExample: t("example.clue"), symbolsExample: t("example.symbols") };
  const replace = { ...problem, ...examples, ...phrasesOf(t, problem) };
  return t(`problem.${problem.code}`, { count, replace });
}

/** The parts of a problem that need words of their own. */
function phrasesOf(t: Text, problem: Problem): Record<string, string> {
  if ("alphabet" in problem) return { symbols: describeAlphabet(t, problem.alphabet) };
  if ("space" in problem) {
    const { alphabet, length } = problem.space;
    return {
      symbols: describeAlphabet(t, alphabet),
      size: countSymbols(t, alphabet, length),
      example: exampleCode(problem.space),
    };
  }
  return {};
}
