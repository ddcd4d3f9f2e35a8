import type { Game } from "../../game/game.ts";
import { giveUpQuestion } from "../../views/questions.ts";
import { type Actions, type Context, command } from "../core/command.ts";
import { message, type Reply } from "../core/reply.ts";
import { checkMayEnd } from "./access.ts";
import { withGameAtHand } from "./at-hand.ts";
import { endGame } from "./ending.ts";
import { onLiveGame } from "./show.ts";

export const quit = command({
  name: "mastermind quit",
  description: "Give up your game and see the code.",
  // The player may not have meant everyone's game, so a co-op asks first.
  run: (context) =>
    withGameAtHand(context, (game) => (game.kind === "coop" ? ask : giveUp)(context, game)),
});

export const quitActions = {
  "ask-give-up": onLiveGame(ask),
  "give-up": onLiveGame(giveUp),
} satisfies Actions;

function ask(context: Context, game: Game): Reply {
  checkMayEnd(context, game);
  return message({ private: game.private, replace: true }, giveUpQuestion(game));
}

function giveUp(context: Context, game: Game): Reply {
  checkMayEnd(context, game);
  return endGame(context, game, "gave_up");
}
