import { command } from "./core/command.ts";
import { message, PRIVATELY } from "./core/reply.ts";
import { withPolicy } from "./views/data.ts";
import { helpView } from "./views/help.ts";

export const help = command({
  name: "mastermind help",
  description: "command.help",
  run: ({ t, links }) => message(PRIVATELY, withPolicy(t, links.privacy, helpView(t))),
});
