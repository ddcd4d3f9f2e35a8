import { type Position, positionOf } from "../../engine/position.ts";
import { UserError } from "../../errors.ts";
import { allowsHints, type Game } from "../../game/game.ts";
import { hintView, nudgeView } from "../../views/hints.ts";
import type { View } from "../../views/view.ts";
import { showPage } from "../assist/pages.ts";
import { type Actions, type Context, command } from "../core/command.ts";
import { later, type Reply } from "../core/reply.ts";
import { playableGame } from "../play/access.ts";
import { withGameAtHand } from "../play/at-hand.ts";

export const hint = command({
  name: "hint",
  description: "The best guess in your game, and why. Only you see it.",
  run: (context) => withGameAtHand(context, (game) => giveAdvice(context, game)),
});

export const hintActions = {
  nudge(context, [id]) {
    const game = playableGame(context, id);
    return giveHint(context, game, false, async (position) => {
      const survey = await context.workers.run(context.playerId, "survey", position, 1);
      return survey.fits ? nudgeView(game, survey.count, survey.summary) : undefined;
    });
  },

  advice: (context, [id]) => giveAdvice(context, playableGame(context, id)),

  keys(context, [id]) {
    const { store, playerId, now } = context;
    const game = playableGame(context, id);
    const position = hintablePosition(game);
    const pinned = { symbols: position.space.alphabet, repeats: position.space.repeats };
    store.games.markAssisted(game.id);
    return showPage(
      context,
      store.queries.create({ parentId: null, playerId, private: true, position, pinned }, now),
    );
  },
} satisfies Actions;

function giveAdvice(context: Context, game: Game): Reply {
  return giveHint(context, game, true, async (position) => {
    const advice = await context.workers.run(context.playerId, "advise", position);
    return advice && hintView(game, advice);
  });
}

/** The game is marked as assisted only once there is a hint to show for it. */
function giveHint(
  { store }: Context,
  game: Game,
  replace: boolean,
  render: (position: Position) => Promise<View | undefined>,
): Reply {
  const position = hintablePosition(game);
  return later({ private: true, replace }, async () => {
    const view = await render(position);
    if (!view) throw new Error(`No key fits the clues of game ${game.id}`);
    await store.transact(() => store.games.markAssisted(game.id));
    return view;
  });
}

function hintablePosition(game: Game): Position {
  if (game.outcome)
    throw new UserError("That game is over. Its **Review** button shows the best guesses.");
  if (!allowsHints(game)) {
    throw new UserError(
      "The daily puzzle and duels have no hints. Other games do: `/mastermind start`.",
    );
  }
  return positionOf(game.rules, game.moves);
}
