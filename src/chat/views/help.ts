import { type Mode, USUAL_MODE } from "../../game/presets.ts";
import type { Text } from "../../text/text.ts";
import { makeId } from "../actions.ts";
import { type Button, paragraphs, type View } from "./view.ts";

export function helpView(t: Text): View {
  const body = paragraphs(t("help.basics"), t("symbols.symbol.legend"), t("help.more"));
  return { card: { title: t("kind.solo"), body, tone: "neutral" }, buttons: [[playButton(t)]] };
}

export function playButton(t: Text, mode: Mode = USUAL_MODE): Button {
  return { id: makeId("start", { mode }), label: t("button.play"), style: "primary" };
}
