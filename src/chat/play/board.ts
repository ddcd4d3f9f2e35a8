import { type Actions, command } from "../core/command.ts";
import { playableGame } from "./access.ts";
import { withGameAtHand } from "./at-hand.ts";
import { postBoard, showBoard } from "./show.ts";

export const board = command({
  name: "mastermind board",
  description: "Show your game again.",
  run: (context) => withGameAtHand(context, (game) => postBoard(context, game)),
});

export const boardActions = {
  board: (context, [id]) => showBoard(context, playableGame(context, id)),
} satisfies Actions;
