import { UserError } from "../../errors.ts";
import { DUEL_TIME, type Duel, otherSide, type Side, sideOf } from "../../game/duel.ts";
import { chooseRules, type Rules } from "../../game/modes.ts";
import { drawSecret } from "../../game/secret.ts";
import { challengeView, duelView } from "../../views/duel.ts";
import { makeId } from "../../views/ids.ts";
import { mention } from "../../views/phrases.ts";
import { withText } from "../../views/view.ts";
import {
  type Action,
  type Actions,
  type Context,
  command,
  numberArg,
  unknownButton,
} from "../core/command.ts";
import { RULES_OPTIONS } from "../core/options.ts";
import { type Message, message, PRIVATELY, type Reply } from "../core/reply.ts";
import { begin, duelWish } from "../play/begin.ts";
import { gamesOf } from "../play/duels.ts";

export const duel = command({
  name: "mastermind duel",
  description: "Challenge someone to the same secret. Fewer guesses wins.",
  options: {
    opponent: { type: "user", description: "Whom to challenge, such as @friend.", required: true },
    ...RULES_OPTIONS,
  },
  run(context, { opponent, ...choice }) {
    if (opponent.id === context.playerId) {
      throw new UserError(
        "You cannot duel yourself. Pick someone else, or play alone with `/mastermind start`.",
      );
    }
    if (opponent.isBot) {
      throw new UserError("Bots do not duel. Pick a person, or try me with `/mastermind solve`.");
    }
    return challenge(context, opponent.id, chooseRules(choice));
  },
});

export const duelActions = {
  duel(context, [id]) {
    const found = storedDuel(context, id);
    // Pressed on a private board, or by a bystander, it must leave that message as it is.
    if (context.message?.private || !sideOf(found, context.playerId)) {
      return message(PRIVATELY, duelView(found, gamesOf(context.store, found)));
    }
    return showDuel(context, found);
  },

  accept: byDuellist((context, offered, side) => {
    if (offered.state !== "offered") return showDuel(context, offered);
    if (side === "challenger") {
      throw new UserError(
        `Only ${mention(offered.players.opponent)} can accept. **Decline** withdraws your challenge.`,
      );
    }
    const accepted = context.store.duels.update(offered, {
      state: "playing",
      deadline: context.now + DUEL_TIME,
    });
    return {
      ...showDuel(context, accepted),
      followUps: [begin(context, duelWish(context, accepted))],
    };
  }),

  decline: byDuellist((context, offered, side) => {
    if (offered.state !== "offered") return showDuel(context, offered);
    const state = side === "challenger" ? "withdrawn" : "declined";
    return showDuel(context, context.store.duels.update(offered, { state }));
  }),

  "duel-board": byDuellist((context, found) =>
    found.state === "playing" ? begin(context, duelWish(context, found)) : showDuel(context, found),
  ),

  rematch: byDuellist((context, { players, rules }, side) => {
    const opponentId = players[otherSide(side)];
    if (opponentId === null)
      throw new UserError("Your opponent has deleted their data, so there can be no rematch.");
    return challenge(context, opponentId, rules);
  }),
} satisfies Actions;

function challenge(context: Context, opponentId: string, rules: Rules): Reply {
  const { store, playerId, guildId, now } = context;
  const open = store.duels
    .openOf(playerId)
    .find((other) => other.guildId === guildId && sideOf(other, opponentId));
  if (open) {
    const view = duelView(open, gamesOf(store, open));
    return message({ private: false }, withText("You two already have a duel open.", view));
  }
  const players = { challenger: playerId, opponent: opponentId };
  const offered = store.duels.offer(
    { guildId, players, rules, secret: drawSecret(rules), deadline: now + DUEL_TIME },
    now,
  );
  const view = challengeView(offered, gamesOf(store, offered), opponentId);
  return message({ private: false, replay: makeId("duel", offered.id) }, view);
}

function showDuel({ store }: Context, shown: Duel): Message {
  const placement = { private: false, replace: true, replay: makeId("duel", shown.id) };
  return message(placement, duelView(shown, gamesOf(store, shown)));
}

function storedDuel({ store }: Context, id: string | undefined): Duel {
  return store.duels.find(numberArg(id)) ?? unknownButton();
}

function byDuellist(act: (context: Context, duel: Duel, side: Side) => Reply): Action {
  return (context, [id]) => {
    const found = storedDuel(context, id);
    const side = sideOf(found, context.playerId);
    if (side) return act(context, found, side);
    const { challenger, opponent } = found.players;
    throw new UserError(
      `That duel is between ${mention(challenger)} and ${mention(opponent)}. \`/mastermind duel\` begins your own.`,
    );
  };
}
