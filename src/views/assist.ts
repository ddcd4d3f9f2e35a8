import type { Diagnosis } from "../engine/counting/diagnosis.ts";
import { pageCount, type Survey } from "../engine/counting/survey.ts";
import type { Clue } from "../engine/feedback.ts";
import type { Position } from "../engine/position.ts";
import type { Space } from "../engine/space.ts";
import type { Query } from "../game/query.ts";
import { makeClues } from "../notation/clues.ts";
import { COLOUR_ALPHABET } from "../notation/colours.ts";
import { exampleCode, makeAlphabet } from "../notation/write.ts";
import { counted, formatNumber } from "../words.ts";
import { explainConflict } from "./conflict.ts";
import { makeId } from "./ids.ts";
import { pageButtons, pageFooter } from "./paging.ts";
import { pegCounts, possibleKeys } from "./phrases.ts";
import { summaryLines } from "./summary.ts";
import { type Button, inRows, type Modal, paragraphs, type View } from "./view.ts";

/** The characters that fit across a code block on a phone. */
const PHONE_COLUMNS = 30;
/** Four rows, which leaves one for Add clue and Undo. */
const MAX_FIXES = 20;

export function assistView(query: Query, survey: Survey, page: number): View {
  const { id, position } = query;
  const intro = paragraphs(
    describeSpace(position.space),
    position.clues.map((clue, index) => clueLine(clue, index, survey.counts[index] ?? 0)),
  );
  const editing: Button[] = [
    { id: makeId("ask-clue", id), label: "Add clue", style: "primary" },
    {
      id: makeId("undo-clue", id),
      label: "Undo",
      disabled: query.parentId === null && position.clues.length <= 1,
    },
  ];

  if (!survey.fits) {
    const fixes = fixButtons(id, survey.diagnosis);
    const remedy =
      fixes.length > 0
        ? "Was one peg miscounted? Each of these corrections leaves some keys:"
        : "No single peg would mend it. Check the guesses, `symbols` and `repeats`.";
    const body = paragraphs(
      intro,
      explainConflict(position, survey.diagnosis, "Clue"),
      survey.diagnosis && remedy,
    );
    return {
      card: { title: "No key fits", body, tone: "bad" },
      buttons: [...inRows(fixes, 5), editing],
    };
  }

  const pages = pageCount(survey.count);
  const perLine = Math.max(1, Math.floor((PHONE_COLUMNS + 1) / (position.space.length + 1)));
  const keys = ["```", ...inRows(survey.page, perLine).map((row) => row.join(" ")), "```"];
  return {
    card: {
      title: possibleKeys(survey.count),
      body: paragraphs(intro, summaryLines(survey.summary), keys),
      tone: survey.count === 1 ? "good" : "neutral",
      footer: pageFooter(page, pages),
    },
    buttons: [
      [
        ...pageButtons(page, pages, (target, button) => makeId("page", id, target, button)),
        { id: makeId("ask-page", id, pages), label: "Go to page", disabled: pages === 1 },
      ],
      [
        ...editing,
        { id: makeId("best-guess", id), label: "Best guess" },
        { id: makeId("download", id), label: "Download" },
      ],
    ],
  };
}

function describeSpace({ alphabet, length, repeats }: Space): string {
  const symbols =
    alphabet === COLOUR_ALPHABET ? "the six colours (r o y g b p)" : makeAlphabet(alphabet);
  return `Keys of length ${length} from ${symbols}, ${repeats ? "repeats allowed" : "no repeats"}.`;
}

function clueLine(clue: Clue, index: number, left: number): string {
  return `${index + 1}. \`${clue.guess}\` ${pegCounts(clue)} → ${formatNumber(left)} left`;
}

function fixButtons(queryId: number, diagnosis: Diagnosis | undefined): Button[] {
  return (diagnosis?.corrections ?? []).slice(0, MAX_FIXES).map((fix) => ({
    id: makeId("fix", queryId, fix.index, fix.black, fix.white),
    label: `Clue ${fix.index + 1}: ${pegCounts(fix)} (${counted(fix.count, "key")})`,
  }));
}

export function pageModal(queryId: number, pages: number): Modal {
  return {
    id: makeId("go-to-page", queryId),
    title: "Go to page",
    field: { id: "page", label: `Page, 1 to ${formatNumber(pages)}`, example: "2" },
  };
}

export function clueModal(queryId: number, space: Space): Modal {
  return {
    id: makeId("add-clue", queryId),
    title: "Add clue",
    field: {
      id: "clue",
      label: "Guess, then black and white pegs",
      example: `${exampleCode(space)} 1 0`,
    },
  };
}

export function downloadView({ space, clues }: Position, count: number, file?: Uint8Array): View {
  if (file) {
    const description = `${possibleKeys(count)}, one a line`;
    return { text: `${description}.`, file: { name: "keys.txt", data: file, description } };
  }
  const options = `--symbols ${makeAlphabet(space.alphabet)} --${space.repeats ? "" : "no-"}repeats`;
  return {
    text: paragraphs(
      `${possibleKeys(count)} make a file too large for Discord's upload limit. This prints them all:`,
      ["```", `mastermind-bot assist "${makeClues(clues)}" ${options}`, "```"],
    ),
  };
}
