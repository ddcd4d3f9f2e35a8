import { shareView } from "../../views/daily.ts";
import { type Actions, command, unknownButton } from "../core/command.ts";
import { message } from "../core/reply.ts";
import { playableGame } from "../play/access.ts";
import { begin, dailyWish } from "../play/begin.ts";

export const daily = command({
  name: "mastermind daily",
  description: "Today's puzzle: the same code for everyone, one attempt, no hints.",
  run: (context) => begin(context, dailyWish(context)),
});

export const dailyActions = {
  share(context, [id]) {
    const game = playableGame(context, id);
    if (game.day === null || !game.outcome) unknownButton();
    const streak = context.store.dailies.streakOn(context.playerId, game.day);
    return message({ private: false }, shareView(game, streak));
  },
} satisfies Actions;
