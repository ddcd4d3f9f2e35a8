import { type Game, showsClue } from "../game/game.ts";
import { mention, showCode, showPegs } from "./phrases.ts";

/** Monospaced, so that the guesses line up past turn 9. */
export function turnNumber(index: number): string {
  return `\`${String(index + 1).padStart(2)}\``;
}

/** Every guess with its pegs, a line each. */
export function moveRows(game: Game): string[] {
  return game.moves.map((move, index) =>
    [
      turnNumber(index),
      showCode(move.guess, game.rules),
      showsClue(game, index) && `→ ${showPegs(move)}`,
      game.kind === "coop" && mention(move.playerId),
    ]
      .filter(Boolean)
      .join(" "),
  );
}
