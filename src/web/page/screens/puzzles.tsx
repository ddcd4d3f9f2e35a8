import { presetRules } from "../../../game/choice.ts";
import { MODES } from "../../../game/presets.ts";
import { useAnswer } from "../net/use-answer.ts";
import { Action } from "../parts/action.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Title } from "../parts/title.tsx";
import { t } from "../shell/words.tsx";
import { startPuzzle } from "./start.ts";
import { Face, GameTile, Shelf } from "./tiles.tsx";

/** Looking in begins nothing, since a puzzle that is skipped is a miss. */
export function PuzzlesScreen() {
  return (
    <Loaded asked={useAnswer("lobby", {})}>
      {({ puzzle, rating }) => (
        <div class="page">
          <Title>{t("web.section.puzzle")}</Title>
          <section class="banner">
            <p class="leaf">
              <span>{t("web.figure.rating")}</span> <b>{rating ?? "?"}</b>
            </p>
            <div>
              <h2>{t("web.puzzle.pitch")}</h2>
              <p>{t("web.puzzle.how")}</p>
            </div>
          </section>
          {puzzle ? (
            <Shelf title={t("web.lobby.waiting")}>
              <GameTile game={puzzle} />
            </Shelf>
          ) : (
            <Shelf title={t("web.puzzle.new")}>
              {MODES.map((mode) => (
                <Action key={mode} class="tile" run={() => startPuzzle({ mode })}>
                  <Face title={t(`mode.${mode}`)} rules={presetRules(mode)} />
                </Action>
              ))}
            </Shelf>
          )}
        </div>
      )}
    </Loaded>
  );
}
