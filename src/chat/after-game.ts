import { boardView, GOODBYE } from "../views/board.ts";
import { solveEndingView } from "../views/solve.ts";
import { beginSolve } from "./coach/solve.ts";
import type { Actions } from "./core/command.ts";
import { message, PRIVATELY } from "./core/reply.ts";
import { mayEnd, playableGame } from "./play/access.ts";
import { begin, soloWish } from "./play/begin.ts";
import { beginCoop } from "./together/coop.ts";

/** The buttons that every kind of game ends with. */
export const afterGameActions = {
  again(context, [id]) {
    const game = playableGame(context, id);
    if (game.kind === "coop") return beginCoop(context, game.rules);
    if (game.kind === "solve") return beginSolve(context, game.rules);
    return begin(context, soloWish(context, game.rules, game.private));
  },

  exit(context, [id]) {
    const game = playableGame(context, id);
    if (!mayEnd(context, game)) return message(PRIVATELY, { text: GOODBYE });
    const { card } = game.kind === "solve" ? solveEndingView(game) : boardView(game);
    return message({ private: game.private, replace: true }, { text: GOODBYE, card });
  },
} satisfies Actions;
