/** A stored thing that something can happen to. */
export interface Subject {
  readonly of: "game" | "duel" | "challenge";
  readonly id: number;
}

/** What has happened. Listeners hear of it once it is on disk. */
export interface PlayEvent {
  readonly name: "moved" | "game-ended" | "duel-changed" | "challenge-changed" | "daily-solved";
  readonly subject: Subject;
}
