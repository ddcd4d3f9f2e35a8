import { seeGame } from "../../play/access.ts";
import { nextGame } from "../../play/at-hand.ts";
import { openBoard, peekAtBoard } from "../../play/board.ts";
import { type Context, command, type Handlers } from "../core/command.ts";
import { type Message, message, PRIVATELY } from "../core/reply.ts";
import { rulesView } from "../views/legend.ts";
import { postBoard, showBoard } from "./show.ts";

export const board = command({
  name: "mastermind board",
  description: "command.board",
  run: (context) => postBoard(context, openBoard(context.turn, nextGame(context.turn)), true),
});

export const boardHandlers = {
  board: (context, { game }) => showBoard(context, openBoard(context.turn, game)),
  resume: (context, { game }) => postBoard(context, openBoard(context.turn, game)),
  rules: ({ turn, t }, { game }) => message(PRIVATELY, rulesView(t, seeGame(turn, game).rules)),
} satisfies Partial<Handlers>;

export function redrawBoard(context: Context, id: number): Message {
  return showBoard(context, peekAtBoard(context.turn, id));
}
