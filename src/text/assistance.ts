import { hasRankAtStake } from "../game/rankings.ts";
import type { SeenGame } from "../game/sight.ts";
import type { Text } from "./text.ts";

/** That the game had help, and what that did to its place in the rankings. */
export function assistanceNote(t: Text, game: SeenGame): string | undefined {
  if (game.assistance === "none") return undefined;
  return t(`assisted.${hasRankAtStake(game) ? game.assistance : "unranked"}`);
}
