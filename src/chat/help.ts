import { HELP } from "../views/help.ts";
import { command } from "./core/command.ts";
import { message, PRIVATELY } from "./core/reply.ts";

export const help = command({
  name: "mastermind help",
  description: "How to play, and every command.",
  run: () => message(PRIVATELY, HELP),
});
