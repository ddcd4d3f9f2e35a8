import { askForAdvice, askForKeys, askForNudge } from "../../play/hints.ts";
import { showPage } from "../assist/pages.ts";
import { type Context, command, type Handlers } from "../core/command.ts";
import { later, PRIVATELY, type Reply } from "../core/reply.ts";
import { hintView, nudgeView } from "../views/hints.ts";

export const hint = command({
  name: "hint",
  description: "command.hint",
  run: (context) => showAdvice(context),
});

export const hintHandlers = {
  nudge({ turn, t }, { game }) {
    const nudge = askForNudge(turn, game);
    return later(PRIVATELY, async () => nudgeView(t, await nudge()));
  },
  advice: (context, { game }) => showAdvice(context, game),
  keys: (context, { game }) => showPage(context, askForKeys(context.turn, game)),
} satisfies Partial<Handlers>;

function showAdvice({ turn, t }: Context, gameId?: number): Reply {
  const advice = askForAdvice(turn, gameId);
  return later({ private: true, replace: true }, async () => hintView(t, await advice()));
}
