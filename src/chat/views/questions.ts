import { makeRules } from "../../game/rules.ts";
import type { SeenGame } from "../../game/sight.ts";
import { exampleCode } from "../../notation/write.ts";
import type { Wish } from "../../play/begin.ts";
import { describeCode, gameTitle } from "../../text/rules.ts";
import type { Text } from "../../text/text.ts";
import { makeId } from "../actions.ts";
import { boardCard } from "./board.ts";
import type { Modal, View } from "./view.ts";

export function giveUpQuestion(t: Text, game: SeenGame): View {
  return {
    text: t("question.giveUp", { context: game.kind.name }),
    card: boardCard(t, game),
    buttons: [
      [
        {
          id: makeId("board", { game: game.id }),
          label: t("button.keepPlaying"),
          style: "primary",
        },
        { id: makeId("give-up", { game: game.id }), label: t("button.yesGiveUp"), style: "danger" },
      ],
    ],
  };
}

/** Asked when a player in the middle of one game asks for another. */
export function switchQuestion(t: Text, current: SeenGame, wish: Wish): View {
  const game = current.id;
  const id =
    wish.kind === "solo"
      ? makeId("restart", { game, rules: makeRules(wish.rules), private: wish.private })
      : makeId("switch", {
          game,
          kind: wish.kind,
          detail: wish.kind === "duel" ? String(wish.duelId) : undefined,
        });
  return {
    text: t("question.switch", { title: gameTitle(t, current), count: current.rows.length }),
    buttons: [
      [
        { id: makeId("resume", { game }), label: t("button.resume"), style: "primary" },
        { id, label: t("button.giveUpAndStart"), style: "danger" },
      ],
    ],
  };
}

export function guessModal(t: Text, game: SeenGame): Modal {
  const { id, rows, rules } = game;
  return {
    id: makeId("guess", { game: id }),
    title: t("question.guess", { turn: rows.length + 1, tries: rules.tries }),
    field: codeField(t, rules, describeCode(t, rules, false)),
  };
}

export function codeModal(t: Text, { id, rules }: SeenGame): Modal {
  const field = codeField(t, rules, t("solve.codeLabel"));
  return { id: makeId("tell-code", { game: id }), title: t("solve.codeTitle"), field };
}

function codeField(t: Text, rules: SeenGame["rules"], label: string): Modal["field"] {
  const example = exampleCode(rules).toUpperCase();
  return { id: "code", label, placeholder: t("example.placeholder", { example }) };
}
