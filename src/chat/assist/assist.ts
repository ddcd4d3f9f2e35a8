import { readNumber } from "../../notation/number.ts";
import {
  addClues,
  askAssistant,
  bestGuess,
  correctClue,
  openQuery,
  undoClue,
} from "../../play/assistant.ts";
import { command, type Handlers } from "../core/command.ts";
import { PRIVATE_OPTION } from "../core/options.ts";
import { later, modal, PRIVATELY } from "../core/reply.ts";
import { clueModal, downloadView, pageModal } from "../views/assist.ts";
import { adviceCard } from "../views/hints.ts";
import { showPage } from "./pages.ts";

export const assist = command({
  name: "assist",
  description: "assist.command",
  options: {
    guess: { type: "string", description: "assist.option.guess", required: true },
    black: { type: "integer", description: "assist.option.black", min: 0 },
    white: { type: "integer", description: "assist.option.white", min: 0 },
    page: { type: "integer", description: "assist.option.page", min: 1 },
    symbols: { type: "string", description: "assist.option.symbols" },
    repeats: { type: "boolean", description: "assist.option.repeats" },
    private: PRIVATE_OPTION,
  },
  run(context, options) {
    const query = askAssistant(context.turn, options.guess, options, options.private ?? false);
    return showPage(context, query, options.page);
  },
});

export const assistHandlers = {
  page: (context, { query, page }) => showPage(context, openQuery(context.turn, query), page),
  "ask-page": ({ turn, t }, { query, pages }) => modal(pageModal(t, openQuery(turn, query), pages)),
  "go-to-page": (context, { query }, typed) =>
    showPage(context, openQuery(context.turn, query), readNumber(typed)),

  "ask-clue": ({ turn, t }, { query }) => modal(clueModal(t, openQuery(turn, query))),
  "add-clue": (context, { query }, typed) =>
    showPage(context, addClues(context.turn, query, typed)),
  "undo-clue": (context, { query }) => showPage(context, undoClue(context.turn, query)),
  fix: (context, { query, index, ...feedback }) =>
    showPage(context, correctClue(context.turn, query, index, feedback)),

  "best-guess"({ turn, t }, fields) {
    const query = openQuery(turn, fields.query);
    return later(PRIVATELY, async () => ({ card: adviceCard(t, await bestGuess(turn, query)) }));
  },

  download({ turn, t, uploadLimit }, fields) {
    const { position } = openQuery(turn, fields.query);
    return later(PRIVATELY, async () => {
      const { count, file } = await turn.work("listKeys", position, uploadLimit);
      return downloadView(t, position, count, file);
    });
  },
} satisfies Partial<Handlers>;
