import type { Game } from "../../game/game.ts";
import { boardView } from "../../views/board.ts";
import { makeId } from "../../views/ids.ts";
import { withText } from "../../views/view.ts";
import type { Action, Context } from "../core/command.ts";
import { type Message, message, type Reply } from "../core/reply.ts";
import { playableGame } from "./access.ts";

/** The board, in place of the message that was pressed. */
export function showBoard({ store }: Context, game: Game): Message {
  const drafts = game.rules.mode === "classic" ? store.drafts.of(game.id) : [];
  const placement = { private: game.private, replace: true, replay: makeId("board", game.id) };
  return message(placement, boardView(game, drafts));
}

/** The board as a new message. */
export function postBoard(context: Context, game: Game, text?: string): Message {
  const reply = { ...showBoard(context, game), replace: false };
  return text ? { ...reply, view: withText(text, reply.view) } : reply;
}

/** A button of a live board. If the game has ended since, the board is brought up to date. */
export function onLiveGame(
  act: (context: Context, game: Game, args: readonly string[]) => Reply,
): Action {
  return (context, [id, ...args]) => {
    const game = playableGame(context, id);
    return game.outcome ? showBoard(context, game) : act(context, game, args);
  };
}
