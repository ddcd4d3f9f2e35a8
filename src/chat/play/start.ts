import { chooseRules } from "../../game/modes.ts";
import { type Actions, command } from "../core/command.ts";
import { PRIVATE_OPTION, RULES_OPTIONS } from "../core/options.ts";
import { playableGame } from "./access.ts";
import { begin, parseWish, soloWish } from "./begin.ts";
import { postBoard } from "./show.ts";

export const start = command({
  name: "mastermind start",
  description: "Begin a game: crack my secret code.",
  options: { ...RULES_OPTIONS, private: PRIVATE_OPTION },
  run: (context, options) =>
    begin(context, soloWish(context, chooseRules(options), options.private ?? false)),
});

export const startActions = {
  resume: (context, [id]) => postBoard(context, playableGame(context, id)),
  switch: (context, [id, ...wish]) =>
    begin(context, parseWish(context, wish), playableGame(context, id)),
} satisfies Actions;
