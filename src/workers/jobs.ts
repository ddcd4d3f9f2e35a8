import { Keys } from "../engine/counting/keys.ts";
import { survey } from "../engine/counting/survey.ts";
import type { Position } from "../engine/position.ts";
import { reviewMove } from "../engine/review.ts";
import { advise } from "../engine/strategy/advice.ts";
import type { ReviewCard } from "../pictures/review-card.ts";
import type { StatsCard } from "../pictures/stats-card.ts";
import type { Coded } from "../refusal.ts";

/** All the work that is too slow for the main thread. Drawing loads only when first needed. */
export const JOBS = {
  /** Answers once a thread has loaded. */
  ready: () => true,
  survey,
  advise,
  reviewMove,

  /** Every key as a line of UTF-8, unless that would take more than `maxBytes`. */
  listKeys(position: Position, maxBytes: number): { count: number; file?: Uint8Array } {
    const keys = Keys.of(position);
    const { count } = keys;
    if (count * (position.space.length + 1) > maxBytes) return { count };
    const file = Buffer.concat(Array.from(keys.lines(), (chunk) => Buffer.from(chunk)));
    // Letters outside ASCII take more than a byte.
    return file.length > maxBytes ? { count } : { count, file };
  },

  async drawReview(card: ReviewCard): Promise<Uint8Array> {
    const { drawReviewCard } = await import("../pictures/review-card.ts");
    return drawReviewCard(card);
  },

  async drawStats(card: StatsCard): Promise<Uint8Array> {
    const { drawStatsCard } = await import("../pictures/stats-card.ts");
    return drawStatsCard(card);
  },
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Task {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

/** An error's class is lost between threads, so a problem travels as a value. */
export type TaskOutcome = { readonly result: unknown } | { readonly problem: Coded };
