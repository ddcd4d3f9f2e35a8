/** Why something cannot be done: a code, and the facts that go with it. Only `text` words it. */
export interface Coded {
  readonly code: string;
}

/** Carries a problem out of the work that met it. Each layer lists its own in `problems.ts`. */
export class Refusal<Problem extends Coded = Coded> extends Error {
  override name = "Refusal";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** The result of `attempt`, or undefined if it is refused. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
