import { UserError } from "../../errors.ts";
import { type Duel, sideOf } from "../../game/duel.ts";
import type { Game } from "../../game/game.ts";
import { choiceOf, chooseRules, DIGITS, type Rules } from "../../game/modes.ts";
import { drawSecret } from "../../game/secret.ts";
import { dayOf, startOfDay } from "../../game/time.ts";
import type { NewGame } from "../../store/games.ts";
import { localTime } from "../../views/phrases.ts";
import { switchQuestion } from "../../views/questions.ts";
import { type Context, numberArg, unknownButton } from "../core/command.ts";
import { type Message, message, PRIVATELY } from "../core/reply.ts";
import { duelGameFor } from "./duels.ts";
import { endGame } from "./ending.ts";
import { postBoard } from "./show.ts";

/** A game that a player wants as their current one. */
export interface Wish {
  /** Describes the wish in a button, for `parseWish`. */
  readonly args: readonly (string | number)[];
  /** The game, if the player has begun it already. */
  readonly begun?: Game;
  readonly game: NewGame;
}

export function soloWish({ playerId, guildId }: Context, rules: Rules, isPrivate: boolean): Wish {
  const { mode, length, symbols } = choiceOf(rules);
  return {
    args: ["solo", mode, length, symbols, Number(isPrivate)],
    game: { kind: "solo", playerId, guildId, rules, secret: drawSecret(rules), private: isPrivate },
  };
}

export function dailyWish({ store, playerId, guildId, now }: Context): Wish {
  const day = dayOf(now);
  if (store.dailies.isSpent(playerId, day)) {
    const next = localTime(startOfDay(day + 1), "R");
    throw new UserError(
      `You had your attempt at today's puzzle before deleting your data. The next is ${next}.`,
    );
  }
  const secret = store.dailies.secretFor(day);
  return {
    args: ["daily"],
    begun: store.games.daily(playerId, day),
    game: { kind: "daily", playerId, guildId, rules: DIGITS, secret, private: true, day },
  };
}

export function duelWish({ store, playerId }: Context, duel: Duel): Wish {
  const begun = store.games.inDuel(duel.id, playerId);
  if (!begun && (duel.state !== "playing" || !sideOf(duel, playerId))) {
    throw new UserError("That duel is over. `/mastermind duel` begins another.");
  }
  return { args: ["duel", duel.id], begun, game: duelGameFor(playerId, duel) };
}

export function parseWish(context: Context, [kind, ...args]: readonly string[]): Wish {
  if (kind === "daily") return dailyWish(context);
  if (kind === "duel")
    return duelWish(context, context.store.duels.find(numberArg(args[0])) ?? unknownButton());
  const [mode, length, symbols, isPrivate] = args;
  const rules = chooseRules({ mode, length: numberArg(length), symbols: numberArg(symbols) });
  return soloWish(context, rules, isPrivate === "1");
}

/** Begins the game. One in progress is given up only if the player has agreed to lose that one. */
export function begin(context: Context, wish: Wish, agreedToLose?: Game): Message {
  const { store, playerId, now } = context;
  if (wish.begun) return postBoard(context, wish.begun);

  const current = store.games.current(playerId);
  if (current && current.id !== agreedToLose?.id) {
    return message(PRIVATELY, switchQuestion(current, wish.args));
  }
  const ending = current && endGame(context, current, "gave_up");
  const board = postBoard(context, store.games.create(wish.game, now));
  if (!ending) return board;
  // The private question turns into the old game's ending, and the new board follows.
  return {
    ...ending,
    private: true,
    replay: board.replay,
    followUps: [...(ending.followUps ?? []), board],
  };
}
