import type { Position } from "../engine/position.ts";
import type { SeenGame } from "./sight.ts";
import { DAY } from "./time.ts";

/** A query is removed after going unused for this long. */
export const QUERY_LIFETIME = 30 * DAY;

/** What the assistant was asked. It never changes: adding a clue makes a new one. */
export interface Query {
  readonly id: number;
  /** The query that Undo goes back to. */
  readonly parentId: number | null;
  readonly playerId: string;
  readonly private: boolean;
  readonly position: Position;
  /** The games that asking it has just marked as assisted. */
  readonly marked?: readonly SeenGame[];
  /** What is not pinned is inferred again when the clues change, as a 0 or a repeat may turn up. */
  readonly pinned: { readonly symbols?: string; readonly repeats?: boolean };
}
