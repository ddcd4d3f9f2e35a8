import { useMemo, useState } from "preact/hooks";
import { traitsOf } from "../../../game/kinds.ts";
import { gameTitle } from "../../../text/rules.ts";
import { Ending } from "../board/ending.tsx";
import { GameRows } from "../board/game-rows.tsx";
import { Guide, Legend } from "../board/guide.tsx";
import { type Shown, type Sitting, sitAt } from "../board/sitting.ts";
import { statusOf } from "../board/status.ts";
import { Table } from "../board/table.tsx";
import { NotesButton, Tray } from "../board/tray.tsx";
import { HintCard, useHints } from "../coach/hints.tsx";
import { call } from "../net/call.ts";
import { useAnswer } from "../net/use-answer.ts";
import { useLive } from "../net/use-live.ts";
import { Action } from "../parts/action.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { ask } from "../shell/question.tsx";
import { t } from "../shell/words.tsx";
import { PuzzleTable } from "./puzzle.tsx";

export function GameScreen({ id }: { id: number }) {
  return <Loaded asked={useAnswer("open", { id })}>{(shown) => <Seated shown={shown} />}</Loaded>;
}

function Seated({ shown }: { shown: Shown }) {
  const sitting = useMemo(() => sitAt(shown), [shown]);
  const { kind } = sitting.game;
  return kind.name === "puzzle" ? (
    <PuzzleTable sitting={sitting} attempt={kind} />
  ) : (
    <GameTable sitting={sitting} />
  );
}

export function GameTable({ sitting }: { sitting: Sitting }) {
  const shown = sitting.shown.value;
  const { game } = shown;
  const { state } = game.status;
  const [isHelping, setHelping] = useState(false);
  const hints = useHints(sitting);
  useLive("game", game.id, sitting.receive);

  const buttons = (
    <>
      <Action class="plain" label={t("web.guide.title")} run={() => setHelping(true)}>
        <Icon name="help" />
      </Action>
      {state === "playing" && shown.mayEnd && (
        <Action class="plain" label={t("button.giveUp")} run={() => giveUp(sitting)}>
          <Icon name="flag" />
        </Action>
      )}
      {isHelping && (
        <Dialog title={t("web.guide.title")} onClose={() => setHelping(false)}>
          <Guide rules={game.rules} />
        </Dialog>
      )}
    </>
  );
  const side = (
    <>
      <HintCard hints={hints} sitting={sitting} />
      {shown.isNewcomer && !hints.given && state === "playing" && (
        <div class="card snug">
          <Legend />
        </div>
      )}
      {!hints.given && (
        <section class="card roomy">
          <h2>{t("web.guide.title")}</h2>
          <Guide rules={game.rules} />
        </section>
      )}
    </>
  );
  const dock =
    state === "playing" ? (
      <Tray composer={sitting.composer} verb={t("button.guess")} play={sitting.play}>
        <NotesButton composer={sitting.composer} />
        {traitsOf(game).hints && (
          <Action class="tool" run={hints.next}>
            <Icon name="hint" />
            <span class="clipped">{t("button.hint")}</span>
          </Action>
        )}
      </Tray>
    ) : (
      <Ending shown={shown} outcome={state} />
    );
  return (
    <Table
      title={gameTitle(t, game)}
      status={statusOf(game)}
      board={<GameRows sitting={sitting} lit={hints.lit} />}
      {...{ buttons, side, dock }}
    />
  );
}

async function giveUp(sitting: Sitting): Promise<void> {
  const isSure = await ask({
    title: t("button.giveUp"),
    text: t("question.giveUp", { context: sitting.game.kind.name }),
    yes: t("button.yesGiveUp"),
    no: t("button.keepPlaying"),
  });
  if (isSure) sitting.receive(await call("give-up", { id: await sitting.id() }));
}
