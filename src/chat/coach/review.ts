import { score } from "../../engine/feedback.ts";
import { positionOf } from "../../engine/position.ts";
import type { MoveReview } from "../../engine/review.ts";
import { UserError } from "../../errors.ts";
import { type Game, secretOf } from "../../game/game.ts";
import { reviewProgress, reviewView } from "../../views/review.ts";
import { type Actions, type Context, command } from "../core/command.ts";
import { later, type Reply } from "../core/reply.ts";
import { playableGame, storedGame } from "../play/access.ts";

export const review = command({
  name: "mastermind review",
  description: "Score each guess of your last game for skill and luck.",
  run(context) {
    const game = context.store.games.lastFinished(context.playerId);
    if (!game)
      throw new UserError(
        "You have no finished game to review. Begin one with `/mastermind start`.",
      );
    return reviewGame(context, game);
  },
});

export const reviewActions = {
  review(context, [id]) {
    const game = storedGame(context, id);
    // Anyone may study a game that was played in public.
    return reviewGame(context, game.private ? playableGame(context, id) : game);
  },
} satisfies Actions;

function reviewGame({ workers, playerId }: Context, stored: Game): Reply {
  if (!stored.outcome) throw new UserError("That game is not over yet. Review it once it is.");
  if (stored.moves.length === 0)
    throw new UserError("That game ended before its first guess, so there is nothing to review.");
  // Where a player gave the feedback, some of it may have been wrong.
  const moves = stored.moves.map((move) => ({ ...move, ...score(secretOf(stored), move.guess) }));
  const game = { ...stored, moves };

  return later({ private: game.private || game.playerId !== playerId }, async (showProgress) => {
    // A job for each guess lets other players' jobs in between.
    const reviews: MoveReview[] = [];
    for (const [index, move] of moves.entries()) {
      showProgress(reviewProgress(index, moves.length));
      reviews.push(
        await workers.run(
          playerId,
          "reviewMove",
          positionOf(game.rules, moves.slice(0, index)),
          move,
        ),
      );
    }
    return reviewView(game, reviews, await workers.run(playerId, "drawReview", game, reviews));
  });
}
