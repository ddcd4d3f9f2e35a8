import "./coach.css";
import { useState } from "preact/hooks";
import { tellExplanation } from "../../../text/deductions.ts";
import type { Output } from "../net/call.ts";
import { announce } from "../shell/notices.tsx";
import { spell, t } from "../shell/words.tsx";
import { Reasons } from "./reasons.tsx";

type Explained = Output<"explain">;

/** A whole solution, with the step that the player is on, and the rows that it cites. */
export function useWalkthrough() {
  const [open, setOpen] = useState<{ explained: Explained; chosen: number }>();
  return {
    open,
    lit: open?.explained.explanation.steps[open.chosen]?.clues,
    show(explained: Explained) {
      setOpen({ explained, chosen: 0 });
      announce(t("web.coach.explained"));
    },
    close: () => setOpen(undefined),
    choose: (chosen: number) => setOpen(open && { ...open, chosen }),
  };
}

export type Walk = ReturnType<typeof useWalkthrough>;

export function Walkthrough({ walk, write }: { walk: Walk; write?(code: string): string }) {
  if (!walk.open) return null;
  const { position, explanation } = walk.open.explained;
  const telling = {
    t,
    position,
    show: write ?? ((code: string) => spell(code, position.space.alphabet)),
  };
  return (
    <div class="card coaching">
      <h2>{t("explain.title")}</h2>
      <small>{t("web.coach.choose")}</small>
      <Reasons
        telling={telling}
        steps={explanation.steps}
        chosen={walk.open.chosen}
        onChoose={walk.choose}
      />
      <b>{tellExplanation(telling, explanation).at(-1)}</b>
    </div>
  );
}
