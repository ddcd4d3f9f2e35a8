import { Refusal } from "../refusal.ts";
import type { Problem } from "../text/problems.ts";

/** Why the server will not take a request, with the HTTP status of each. */
export const WEB_STATUSES = {
  "bad-request": 400,
  "signed-out": 401,
  "link-spent": 401,
  "activity-refused": 401,
  "foreign-site": 403,
  "unknown-route": 404,
  "begun-elsewhere": 409,
  "too-large": 413,
  "too-many-boards": 429,
} as const;

export type WebProblem = { readonly code: keyof typeof WEB_STATUSES };

/** The body of every response, and every message on a socket. */
export type Answer<Result> =
  { readonly result: Result } | { readonly problem: Problem | WebProblem };

/** A request sent again with the same value in this header takes effect once. */
export const RETRY_HEADER = "Idempotency-Key";

export function refuse(code: WebProblem["code"]): never {
  throw new Refusal({ code });
}
