import type { Game } from "../game/game.ts";
import { boardView } from "./board.ts";
import { makeId } from "./ids.ts";
import { gameTitle, guesses } from "./phrases.ts";
import type { View } from "./view.ts";

export function giveUpQuestion(game: Game): View {
  return {
    text:
      game.kind === "coop"
        ? "End this co-op for everyone, and show the code?"
        : "Give up and see the code? It counts as a loss.",
    card: boardView(game).card,
    buttons: [
      [
        { id: makeId("board", game.id), label: "Keep playing", style: "primary" },
        { id: makeId("give-up", game.id), label: "Yes, give up", style: "danger" },
      ],
    ],
  };
}

/** Asked when a player in the middle of one game asks for another. */
export function switchQuestion(current: Game, wish: readonly (string | number)[]): View {
  const progress = guesses(current.moves.length);
  return {
    text:
      `You are in the middle of a game (${gameTitle(current)}, ${progress} so far). ` +
      "Resume it, or give it up for the new one? Giving up counts as a loss.",
    buttons: [
      [
        { id: makeId("resume", current.id), label: "Resume", style: "primary" },
        { id: makeId("switch", current.id, ...wish), label: "Give up and start", style: "danger" },
      ],
    ],
  };
}
