import { Refusal } from "../refusal.ts";

export type EngineProblem = { readonly code: "too-hard" };

export function refuse(problem: EngineProblem): never {
  throw new Refusal(problem);
}
