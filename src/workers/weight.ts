import type { Inquiry } from "../engine/position.ts";
import { type Space, sizeOf } from "../engine/space.ts";
import type { JobArguments, JobName } from "./jobs.ts";

/** A job usually takes milliseconds, tens of them, or as much as seconds. */
export type Weight = "instant" | "light" | "heavy";

/** Bulls and Cows. The opening book covers the boards up to it, and what follows is small. */
const SMALL_BOARD = 5040;
/** The largest that a game can be played on. */
const COUNTED_AT_ONCE = 8 ** 8;
/** Length 12 over six symbols. */
const COUNTED_SOON = 6 ** 12;
const SHORT_TEXT = 1000;

const ofReading = (text: string): Weight => (text.length <= SHORT_TEXT ? "instant" : "heavy");
const ofSearching = (space: Space): Weight => (sizeOf(space) <= SMALL_BOARD ? "light" : "heavy");
const ofPosition = ({ space }: Inquiry) => ofSearching(space);

function ofCounting({ space }: Inquiry): Weight {
  const size = sizeOf(space);
  return size <= COUNTED_AT_ONCE ? "instant" : size <= COUNTED_SOON ? "light" : "heavy";
}

const WEIGHTS: { [Name in JobName]: (...args: JobArguments<Name>) => Weight } = {
  ready: () => "instant",
  readClues: ofReading,
  readMessage: ofReading,
  addClues: (_, text) => ofReading(text),
  survey: ofCounting,
  hasKeys: ofCounting,
  advise: ofPosition,
  reviewMove: ofPosition,
  hintsFor: ofPosition,
  explainSolution: ofPosition,
  makePuzzle: ofSearching,
  listKeys: ({ inquiry }) => ofPosition(inquiry),
  drawReview: () => "light",
  drawStats: () => "light",
};

/** Judged by the size of the question, before any of the work is done. */
export function weigh<Name extends JobName>(name: Name, args: JobArguments<Name>): Weight {
  return WEIGHTS[name](...args);
}
