import { command } from "./core/command.ts";
import { message, PRIVATELY } from "./core/reply.ts";
import { helpView } from "./views/help.ts";

export const help = command({
  name: "mastermind help",
  description: "command.help",
  run: ({ t }) => message(PRIVATELY, helpView(t)),
});
