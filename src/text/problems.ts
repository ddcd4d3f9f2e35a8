import type { EngineProblem } from "../engine/problems.ts";
import type { GameProblem } from "../game/problems.ts";
import type { ClueProblem } from "../notation/clues/problems.ts";
import type { NotationProblem } from "../notation/problems.ts";
import { exampleCode, symbolKind } from "../notation/write.ts";
import { Refusal } from "../refusal.ts";
import { pegCounts } from "./feedback.ts";
import { quote } from "./markup.ts";
import { mention } from "./players.ts";
import { sayForeign } from "./symbols.ts";
import type { Text } from "./text.ts";

/** What a front end could not make sense of. */
type RequestProblem =
  | { code: "unknown-button" | "unknown-command" | "no-audience" }
  | { code: "missing-option"; command: string; option: string; description: string }
  | { code: "not-a-command" | "no-such-button" | "button-disabled"; text: string }
  | { code: "unknown-language"; languages: readonly string[] }
  | { code: "no-options"; command: string }
  | { code: "not-a-boolean"; option: string }
  | { code: "bad-player-name" | "input-ended" | "negative-limit" | "needs-discord" }
  | { code: "unreadable-file"; text: string; cause: string }
  | { code: "bad-pattern-length"; max: number }
  | { code: "not-pattern-length"; wanted: number; got: number };

/** Why Discord did not take a reply. */
export interface DeliveryProblem {
  readonly code: "reply-too-large" | "reply-blocked" | "reply-failed" | "upload-failed";
}

/** Each needs a sentence under `problem` in the catalogue, or `explain` does not compile. */
export type Problem =
  EngineProblem | NotationProblem | ClueProblem | GameProblem | RequestProblem | DeliveryProblem;

export function refuse(problem: RequestProblem): never {
  throw new Refusal(problem);
}

export function problemOf(error: unknown): Problem | undefined {
  return error instanceof Refusal ? error.problem : undefined;
}

/** The problem as sentences that name its cause and show the way on. */
export function explain(t: Text, problem: Problem): string {
  const count = "count" in problem ? problem.count : undefined;
  const replace = { ...problem, ...phrasesOf(t, problem) };
  return t(`problem.${problem.code}`, { count, replace });
}

/** The parts of a problem that need words of their own. */
function phrasesOf(t: Text, problem: Problem) {
  return {
    clueExample: t("example.clue"),
    symbolsExample: t("example.symbols"),
    ...("player" in problem && { player: mention(t, problem.player) }),
    ...("opponent" in problem && { opponent: mention(t, problem.opponent) }),
    ...("missing" in problem && {
      missing: problem.missing.map((name) => t(`permission.${name}`)),
    }),
    ...("readings" in problem && {
      readings: problem.readings.map((text) => quote(text, Infinity)),
    }),
    ...("pages" in problem && { page: BigInt(problem.page), pages: BigInt(problem.pages) }),
    ...("implied" in problem && {
      earlier: problem.clue.guess,
      earned: pegCounts(t, problem.clue),
      implied: pegCounts(t, problem.implied),
    }),
    ...("space" in problem && {
      kind: symbolKind(problem.space.alphabet),
      length: problem.space.length,
      example: exampleCode(problem.space),
    }),
    ...(problem.code === "foreign-symbol" && {
      foreign: sayForeign(t, problem.text, problem.space.alphabet),
    }),
  };
}
