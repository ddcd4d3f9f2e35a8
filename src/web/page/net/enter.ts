import { signal } from "@preact/signals";
import { followChat } from "../shell/language.ts";
import { complain } from "../shell/notices.tsx";
import { address, go } from "../shell/router.ts";
import { call, type Output, problemIn, shutOutBy } from "./call.ts";

export const me = signal<Output<"me">>();
export const isActivity = new URLSearchParams(location.search).has("frame_id");

/** Signs in by whichever way the page was opened. */
export async function enter(): Promise<void> {
  const token = address.value.query.get("link");
  let spent: unknown;
  me.value = shutOutBy.value = undefined;
  try {
    if (token) {
      await call("open-link", { token }).catch((error: unknown) => {
        spent = error;
      });
      go(address.value.path, { replace: true });
    } else if (isActivity) {
      await (await import("./activity.ts")).signInThroughDiscord();
    }
    const player = await call("me", {});
    await followChat(player.chosenLocale);
    me.value = player;
    // A browser that is signed in already has no need of the link, but it may be someone else's.
    if (spent) complain(spent);
  } catch (error) {
    shutOutBy.value = problemIn(spent ?? error);
  }
}

// A link that is opened in this tab changes only what follows the #.
addEventListener("hashchange", () => {
  if (address.value.query.has("link")) void enter();
});
