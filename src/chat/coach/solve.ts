import { fits, isWin } from "../../engine/feedback.ts";
import { positionOf } from "../../engine/position.ts";
import { UserError } from "../../errors.ts";
import type { Game } from "../../game/game.ts";
import { chooseRules, type Rules } from "../../game/modes.ts";
import { readCode } from "../../notation/code.ts";
import { makeId } from "../../views/ids.ts";
import {
  codeModal,
  solveConflictView,
  solveEndingView,
  solveGuessView,
  solveWhitesView,
} from "../../views/solve.ts";
import { type Action, type Actions, type Context, command, numberArg } from "../core/command.ts";
import { RULES_OPTIONS } from "../core/options.ts";
import { later, message, modal, type Reply } from "../core/reply.ts";
import { playableGame } from "../play/access.ts";

export const solve = command({
  name: "mastermind solve",
  description: "Think of a code, and I will break it.",
  options: RULES_OPTIONS,
  run: (context, options) => beginSolve(context, chooseRules(options)),
});

export const solveActions = {
  solving: (context, [id]) => showSolve(context, playableGame(context, id)),

  answer: onTurn((context, game, [guess = "", black, white]) => {
    const { store, playerId, now } = context;
    const clue = {
      guess: readCode(guess, game.rules),
      black: numberArg(black),
      white: numberArg(white),
    };
    const played = store.games.addMove(game, clue, playerId, now);
    // A probe that is called right contradicts the earlier answers.
    const isSolved = isWin(clue) && game.moves.every((move) => fits(clue.guess, move));
    return showSolve(
      context,
      isSolved ? store.games.finish({ ...played, secret: clue.guess }, "won", now) : played,
    );
  }),

  blacks: onTurn((_context, game, [guess = "", black]) =>
    message(
      { private: false, replace: true },
      solveWhitesView(game, readCode(guess, game.rules), numberArg(black)),
    ),
  ),

  "undo-answer": onTurn((context, game) =>
    showSolve(context, context.store.games.removeLastMove(game)),
  ),

  "ask-code": onLiveSolve((_context, game) => modal(codeModal(game))),

  "tell-code": onLiveSolve((context, game, _args, text) => {
    const secret = readCode(text, game.rules);
    if (game.moves.every((move) => fits(secret, move))) {
      throw new UserError(
        "That code fits every answer so far, so there is no slip to find. Play on.",
      );
    }
    return showSolve(context, context.store.games.finish({ ...game, secret }, "lost", context.now));
  }),

  "stop-solve": onLiveSolve((context, game) =>
    showSolve(context, context.store.games.finish(game, "gave_up", context.now)),
  ),
} satisfies Actions;

export function beginSolve(context: Context, rules: Rules): Reply {
  const { store, playerId, guildId, now } = context;
  const game = store.games.create(
    { kind: "solve", playerId, guildId, rules, secret: null, private: false },
    now,
  );
  return showSolve(context, game, false);
}

/** The next guess is not stored: the same answers always lead to it again. */
function showSolve({ workers, playerId }: Context, game: Game, replace = true): Reply {
  const placement = { private: false, replace, replay: makeId("solving", game.id) };
  if (game.outcome) return message(placement, solveEndingView(game));
  const position = positionOf(game.rules, game.moves);
  return later(placement, async () => {
    const advice = await workers.run(playerId, "advise", position);
    if (advice) return solveGuessView(game, advice.guess, advice.keys);
    const survey = await workers.run(playerId, "survey", position, 1);
    return solveConflictView(game, survey.fits ? undefined : survey.diagnosis);
  });
}

type SolveAction = (context: Context, game: Game, args: readonly string[], text: string) => Reply;

function onLiveSolve(act: SolveAction): Action {
  return (context, [id, ...args], text) => {
    const game = playableGame(context, id);
    return game.outcome ? showSolve(context, game) : act(context, game, args, text);
  };
}

/** A button from another turn, such as the second half of a double tap, only refreshes. */
function onTurn(act: SolveAction): Action {
  return onLiveSolve((context, game, [turn, ...args], text) =>
    numberArg(turn) === game.moves.length
      ? act(context, game, args, text)
      : showSolve(context, game),
  );
}
