import { score } from "../engine/feedback.ts";
import { positionOf } from "../engine/position.ts";
import type { MoveReview } from "../engine/review.ts";
import { type Game, isLive } from "../game/game.ts";
import { refuse } from "../game/problems.ts";
import type { SeenGame } from "../game/sight.ts";
import { look, storedGame } from "./access.ts";
import type { Turn } from "./turn.ts";

export interface Review {
  /** With the true feedback, where a player gave some wrongly. */
  readonly game: SeenGame;
  /** Slow. It reports each guess as it comes to it. */
  judge(onProgress: (index: number) => void): Promise<MoveReview[]>;
}

/** Of the game named, which anyone may study if it was played in public, or else the player's last. */
export function askForReview(turn: Turn, gameId?: number): Review {
  const stored =
    gameId === undefined
      ? (turn.store.games.lastFinished(turn.playerId) ?? refuse({ code: "nothing-finished" }))
      : storedGame(turn, gameId);
  const corrected = withTrueFeedback(stored);
  const game = look(turn, corrected);
  const { rules, moves, codemaker } = corrected;
  if (isLive(game)) refuse({ code: "not-over" });
  if (moves.length === 0 || !codemaker.secret) refuse({ code: "no-guesses" });

  return {
    game,
    async judge(onProgress) {
      // A job for each guess lets other players' jobs in between.
      const reviews: MoveReview[] = [];
      for (const [index, move] of moves.entries()) {
        onProgress(index);
        reviews.push(await turn.work("reviewMove", positionOf(rules, moves.slice(0, index)), move));
      }
      return reviews;
    },
  };
}

function withTrueFeedback(game: Game): Game {
  const { secret } = game.codemaker;
  if (!secret) return game;
  return { ...game, moves: game.moves.map((move) => ({ ...move, ...score(secret, move.guess) })) };
}
