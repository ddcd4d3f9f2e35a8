import { chooseRules, type Rules } from "../../game/modes.ts";
import { drawSecret } from "../../game/secret.ts";
import { type Context, command } from "../core/command.ts";
import { RULES_OPTIONS } from "../core/options.ts";
import type { Reply } from "../core/reply.ts";
import { postBoard } from "../play/show.ts";

export const coop = command({
  name: "mastermind coop",
  description: "One board for the whole channel, on which anyone may guess.",
  options: RULES_OPTIONS,
  run: (context, options) => beginCoop(context, chooseRules(options)),
});

export function beginCoop(context: Context, rules: Rules): Reply {
  const { store, playerId, guildId, channelId, now } = context;
  const running = store.games.coopIn(channelId);
  if (running)
    return postBoard(context, running, "This channel already has a co-op in progress. Join in!");
  const secret = drawSecret(rules);
  const game = store.games.create(
    { kind: "coop", playerId, guildId, channelId, rules, secret, private: false },
    now,
  );
  return postBoard(context, game);
}
