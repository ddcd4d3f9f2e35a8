import type { Game } from "../game/game.ts";
import { counted } from "../words.ts";
import { gameTitle, mention, showPegs } from "./phrases.ts";
import { paragraphs, type View } from "./view.ts";

/** Pegs only: others are still playing for this secret. */
export function shareView(game: Game, streak: number): View {
  const { playerId, moves, rules, outcome } = game;
  const isWon = outcome === "won";
  return {
    card: {
      title: gameTitle(game),
      body: paragraphs(
        `${mention(playerId)} scored **${isWon ? moves.length : "X"}/${rules.tries}**`,
        moves.map(showPegs),
        `Streak: ${counted(streak, "day")}`,
      ),
      tone: isWon ? "good" : "neutral",
      footer: "Play it with /mastermind daily",
    },
  };
}
