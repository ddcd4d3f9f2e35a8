import { UserError } from "../../errors.ts";
import type { Game } from "../../game/game.ts";
import { boardView } from "../../views/board.ts";
import { mention } from "../../views/phrases.ts";
import { type Context, numberArg } from "../core/command.ts";
import { type Message, refusal } from "../core/reply.ts";

export function storedGame({ store }: Context, arg: string | undefined): Game {
  const game = store.games.find(numberArg(arg));
  if (!game)
    throw new UserError("That game is no longer stored. `/mastermind start` begins a new one.");
  return game;
}

/** The game that a button names, if the presser may play in it. */
export function playableGame(context: Context, arg: string | undefined): Game {
  const game = storedGame(context, arg);
  if (game.kind === "coop" || game.playerId === context.playerId) return game;
  throw new UserError(
    `That is ${mention(game.playerId)}'s game. \`/mastermind start\` begins your own.`,
  );
}

export function mayEnd({ playerId, canManageMessages }: Context, game: Game): boolean {
  return game.playerId === playerId || (game.kind === "coop" && canManageMessages);
}

export function checkMayEnd(context: Context, game: Game): void {
  if (mayEnd(context, game)) return;
  throw new UserError(
    `Only ${mention(game.playerId)}, who started this co-op, or a member who may manage messages can end it.`,
  );
}

/** A refusal with the true board under it, in case the player never saw their last reply. */
export function refuseWithBoard(text: string, game: Game | undefined): Message {
  return refusal({ text, card: game && boardView(game).card });
}
