import type { Diagnosis } from "../../engine/counting/diagnosis.ts";
import { pageCount, type Survey } from "../../engine/counting/survey.ts";
import { isUsualClue } from "../../engine/feedback.ts";
import type { Position } from "../../engine/position.ts";
import type { Space } from "../../engine/space.ts";
import type { Query } from "../../game/query.ts";
import { makeClues } from "../../notation/clues.ts";
import { COLOUR_ALPHABET } from "../../notation/colours.ts";
import { exampleCode, makeAlphabet } from "../../notation/write.ts";
import { explainConflict } from "../../text/conflict.ts";
import { pegCounts } from "../../text/feedback.ts";
import type { Text } from "../../text/text.ts";
import { makeId } from "../actions.ts";
import { pageButtons } from "./paging.ts";
import { summaryLines } from "./summary.ts";
import {
  type Button,
  inRows,
  MAX_BUTTONS_IN_ROW,
  type Modal,
  paragraphs,
  type View,
} from "./view.ts";

/** The characters that fit across a code block on a phone. */
const PHONE_COLUMNS = 30;
/** Four rows, which leaves one for Add clue and Undo. */
const MAX_FIXES = 20;

export function assistView(
  t: Text,
  { id: query, parentId, position }: Query,
  survey: Survey,
  page: number,
): View {
  const intro = paragraphs(
    describeSpace(t, position.space),
    position.clues.map((clue, index) =>
      t("assist.clue", {
        number: index + 1,
        guess: clue.guess,
        pegs: pegCounts(t, clue),
        left: survey.counts[index],
      }),
    ),
  );
  const editing: Button[] = [
    { id: makeId("ask-clue", { query }), label: t("assist.button.addClue"), style: "primary" },
    {
      id: makeId("undo-clue", { query }),
      label: t("button.undo"),
      disabled: parentId === null && position.clues.length <= 1,
    },
  ];

  if (!survey.fits) {
    const fixes = fixButtons(t, query, survey.diagnosis);
    const body = paragraphs(
      intro,
      explainConflict(t, position, survey.diagnosis, "clue"),
      survey.diagnosis && t(fixes.length > 0 ? "assist.miscounted" : "assist.noFix"),
    );
    return {
      card: { title: t("assist.noKey"), body, tone: "bad" },
      buttons: [...inRows(fixes, MAX_BUTTONS_IN_ROW), editing],
    };
  }

  const pages = Number(pageCount(survey.count));
  const perLine = Math.max(1, Math.floor((PHONE_COLUMNS + 1) / (position.space.length + 1)));
  const keys = ["```", ...inRows(survey.page, perLine).map((row) => row.join(" ")), "```"];
  return {
    card: {
      title: t("assist.possible", { count: Number(survey.count ?? survey.page.length) }),
      body: paragraphs(
        intro,
        survey.count === null ? undefined : summaryLines(t, survey.summary),
        keys,
      ),
      tone: survey.count === 1n ? "good" : "neutral",
      footer: t("page", { page, pages }),
    },
    buttons: [
      [
        ...pageButtons(t, page, pages, (target) => makeId("page", { query, ...target })),
        {
          id: makeId("ask-page", { query, pages }),
          label: t("assist.button.goToPage"),
          disabled: pages === 1,
        },
      ],
      [
        ...editing,
        { id: makeId("best-guess", { query }), label: t("button.bestGuess") },
        { id: makeId("download", { query }), label: t("assist.button.download") },
      ],
    ],
  };
}

function describeSpace(t: Text, { alphabet, length, repeats }: Space): string {
  const symbols = alphabet === COLOUR_ALPHABET ? t("assist.sixColours") : makeAlphabet(alphabet);
  return t(repeats ? "assist.repeating" : "assist.different", { length, symbols });
}

function fixButtons(t: Text, query: number, diagnosis: Diagnosis | undefined): Button[] {
  return (diagnosis?.corrections ?? [])
    .flatMap((fix) => (isUsualClue(fix) ? [fix] : []))
    .slice(0, MAX_FIXES)
    .map((fix) => ({
      id: makeId("fix", { query, ...fix }),
      label: t("assist.button.fix", {
        number: fix.index + 1,
        pegs: pegCounts(t, fix),
        count: Number(fix.count),
      }),
    }));
}

export function pageModal(t: Text, { id }: Query, pages: number): Modal {
  const placeholder = t("example.placeholder", { example: 2 });
  return {
    id: makeId("go-to-page", { query: id }),
    title: t("assist.button.goToPage"),
    field: { id: "page", label: t("assist.pageLabel", { pages }), placeholder },
  };
}

export function clueModal(t: Text, { id, position }: Query): Modal {
  const placeholder = t("example.placeholder", { example: `${exampleCode(position.space)} 1 0` });
  return {
    id: makeId("add-clue", { query: id }),
    title: t("assist.button.addClue"),
    field: { id: "clue", label: t("assist.clueLabel"), placeholder },
  };
}

export function downloadView(
  t: Text,
  { space, clues }: Position,
  count: number,
  file?: Uint8Array,
): View {
  if (file) {
    const description = t("assist.file", { count });
    return { text: description, file: { name: "keys.txt", data: file, description } };
  }
  const options = `--symbols ${makeAlphabet(space.alphabet)} --${space.repeats ? "" : "no-"}repeats`;
  const line = `mastermind-bot assist "${makeClues(clues)}" ${options}`;
  return { text: paragraphs(t("assist.tooLarge", { count }), ["```", line, "```"]) };
}
