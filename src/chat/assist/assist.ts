import { UserError } from "../../errors.ts";
import { readClues } from "../../notation/clues.ts";
import { COLOUR_ALPHABET } from "../../notation/colours.ts";
import { readNumber } from "../../notation/number.ts";
import { downloadView, pageModal } from "../../views/assist.ts";
import { adviceCard } from "../../views/hints.ts";
import { type Actions, command, numberArg } from "../core/command.ts";
import { PRIVATE_OPTION } from "../core/options.ts";
import { later, modal, PRIVATELY } from "../core/reply.ts";
import { showPage, storedQuery } from "./pages.ts";

export const assist = command({
  name: "assist",
  description: "List every key that is still possible, from guesses and their feedback.",
  options: {
    guess: {
      type: "string",
      description:
        "A guess, then its black and white pegs: abc 2 0. For more clues: abcd 1 1; ccde 0 2",
      required: true,
    },
    black: { type: "integer", description: "Black pegs, if not typed after the guess.", min: 0 },
    white: { type: "integer", description: "White pegs, if not typed after the guess.", min: 0 },
    page: { type: "integer", description: "The page of keys to show.", min: 1 },
    symbols: { type: "string", description: "What keys are made of, such as a-h, 0-9 or RGBYWK." },
    repeats: { type: "boolean", description: "Whether a key may hold a symbol more than once." },
    private: PRIVATE_OPTION,
  },
  run(context, options) {
    const { store, playerId, now } = context;
    const position = readClues(options.guess, options);
    const { alphabet } = position.space;
    // Stored as initials, "blue blue" would be inferred again as the letters "bb".
    const isPinned = options.symbols !== undefined || alphabet === COLOUR_ALPHABET;
    const pinned = { symbols: isPinned ? alphabet : undefined, repeats: options.repeats };
    const query = { parentId: null, playerId, private: options.private ?? false, position, pinned };
    return showPage(context, store.queries.create(query, now), options.page);
  },
});

export const assistActions = {
  page: (context, [id, page]) => showPage(context, storedQuery(context, id), numberArg(page)),
  "ask-page": (context, [id, pages]) =>
    modal(pageModal(storedQuery(context, id).id, numberArg(pages))),
  "go-to-page": (context, [id], text) =>
    showPage(context, storedQuery(context, id), readNumber(text)),

  "best-guess"(context, [id]) {
    const { position } = storedQuery(context, id);
    return later(PRIVATELY, async () => {
      const advice = await context.workers.run(context.playerId, "advise", position);
      if (!advice) throw new UserError("No key fits those clues, so there is nothing to guess.");
      return { card: adviceCard(advice) };
    });
  },

  download(context, [id]) {
    const { workers, playerId, uploadLimit } = context;
    const { position } = storedQuery(context, id);
    return later(PRIVATELY, async () => {
      const { count, file } = await workers.run(playerId, "listKeys", position, uploadLimit);
      return downloadView(position, count, file);
    });
  },
} satisfies Actions;
