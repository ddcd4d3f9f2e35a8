import { UserError } from "../../errors.ts";
import type { Game } from "../../game/game.ts";
import { type Actions, type Context, unknownButton } from "../core/command.ts";
import type { Reply } from "../core/reply.ts";
import { playGuess } from "./guess.ts";
import { onLiveGame, showBoard } from "./show.ts";

/** The classic game's colour buttons. In a co-op, each player builds a guess of their own. */
export const keypadActions = {
  colour: onLiveGame((context, game, [symbol]) => {
    const { alphabet, length } = game.rules;
    const draft = draftOf(context, game);
    if (symbol?.length !== 1 || !alphabet.includes(symbol)) unknownButton();
    if (draft.length === length) {
      throw new UserError(
        `Your guess has its ${length} colours. Press **Submit**, or **Backspace** to change it.`,
      );
    }
    return setDraft(context, game, draft + symbol);
  }),
  backspace: onLiveGame((context, game) =>
    setDraft(context, game, draftOf(context, game).slice(0, -1)),
  ),
  submit: onLiveGame((context, game) => playGuess(context, game, draftOf(context, game))),
} satisfies Actions;

function draftOf({ store, playerId }: Context, game: Game): string {
  return store.drafts.of(game.id).find((draft) => draft.playerId === playerId)?.code ?? "";
}

function setDraft(context: Context, game: Game, code: string): Reply {
  context.store.drafts.set(game.id, { playerId: context.playerId, code });
  return showBoard(context, game);
}
