import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Play } from "../../play/play.ts";
import { type Problem, problemOf } from "../../text/problems.ts";
import { WEB_STATUSES, type WebProblem } from "../protocol.ts";

const STATUSES: Partial<Record<(Problem | WebProblem)["code"], ContentfulStatusCode>> = {
  ...WEB_STATUSES,
  "game-gone": 404,
  "duel-gone": 404,
  "challenge-gone": 404,
  "too-fast": 429,
};

/** What to answer in place of a result. An error that was no refusal is logged. */
export function failureOf(play: Play, error: unknown, request: string) {
  const problem = problemOf(error);
  return problem
    ? { problem, status: STATUSES[problem.code] ?? 422 }
    : { problem: play.reportFault(error, { request }), status: 500 as const };
}
