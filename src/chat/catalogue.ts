import type { ActionName } from "../views/ids.ts";
import { afterGameActions } from "./after-game.ts";
import { assist, assistActions } from "./assist/assist.ts";
import { editActions } from "./assist/edits.ts";
import { hint, hintActions } from "./coach/hint.ts";
import { review, reviewActions } from "./coach/review.ts";
import { solve, solveActions } from "./coach/solve.ts";
import type { Action, Command } from "./core/command.ts";
import { help } from "./help.ts";
import { board, boardActions } from "./play/board.ts";
import { guess, guessActions } from "./play/guess.ts";
import { keypadActions } from "./play/keypad.ts";
import { quit, quitActions } from "./play/quit.ts";
import { start, startActions } from "./play/start.ts";
import { data, dataActions } from "./records/data.ts";
import { leaderboard, leaderboardActions } from "./records/leaderboard.ts";
import { stats } from "./records/stats.ts";
import { coop } from "./together/coop.ts";
import { daily, dailyActions } from "./together/daily.ts";
import { duel, duelActions } from "./together/duel.ts";

export const COMMANDS: readonly Command[] = [
  start,
  guess,
  assist,
  hint,
  board,
  quit,
  help,
  review,
  solve,
  daily,
  duel,
  coop,
  stats,
  leaderboard,
  data,
];

/** The type makes it an error to draw a button that nothing handles. */
export const ACTIONS: Readonly<Record<ActionName, Action>> = {
  ...startActions,
  ...boardActions,
  ...guessActions,
  ...keypadActions,
  ...quitActions,
  ...afterGameActions,
  ...assistActions,
  ...editActions,
  ...hintActions,
  ...reviewActions,
  ...solveActions,
  ...dailyActions,
  ...duelActions,
  ...leaderboardActions,
  ...dataActions,
};
