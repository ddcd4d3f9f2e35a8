/** A stored thing that something can happen to. */
export interface Subject {
  readonly of: "game" | "duel";
  readonly id: number;
}

/** What has happened. Listeners hear of it once it is on disk. */
export interface PlayEvent {
  readonly name: "moved" | "game-ended" | "duel-changed";
  readonly subject: Subject;
}
