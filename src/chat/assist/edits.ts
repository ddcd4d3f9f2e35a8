import { UserError } from "../../errors.ts";
import type { Query } from "../../game/query.ts";
import { makeClues, readClues } from "../../notation/clues.ts";
import { ENGLISH } from "../../text/text.ts";
import { clueModal } from "../../views/assist.ts";
import { type Actions, type Context, numberArg, unknownButton } from "../core/command.ts";
import { modal, type Reply } from "../core/reply.ts";
import { isPrivateTo, showPage, storedQuery } from "./pages.ts";

/** The buttons that change the assistant's clues. */
export const editActions = {
  "ask-clue"(context, [id]) {
    const query = storedQuery(context, id);
    return modal(clueModal(query.id, query.position.space));
  },

  "add-clue"(context, [id], text) {
    const query = storedQuery(context, id);
    const { space, clues } = query.position;
    const position = readClues(`${makeClues(clues)};${text}`, query.pinned);
    if (position.clues.length === clues.length || position.space.length !== space.length) {
      throw new UserError(
        `I need a guess of length ${space.length} and its feedback. ${ENGLISH("example.clue")}`,
      );
    }
    return showEdited(context, query, { parentId: query.id, position });
  },

  fix(context, [id, index, black, white]) {
    const query = storedQuery(context, id);
    const { space, clues } = query.position;
    const { guess } = clues[numberArg(index)] ?? unknownButton();
    const fixed = clues.with(numberArg(index), {
      guess,
      black: numberArg(black),
      white: numberArg(white),
    });
    return showEdited(context, query, { parentId: query.id, position: { space, clues: fixed } });
  },

  /** Takes back the last change, or else the last of the clues that came together. */
  "undo-clue"(context, [id]) {
    const query = storedQuery(context, id);
    const parent = context.store.queries.use(query.parentId, context.now);
    if (parent) return showPage(context, parent);
    const earlier = query.position.clues.slice(0, -1);
    if (earlier.length === 0) throw new UserError("There is nothing left to undo.");
    return showEdited(context, query, {
      parentId: null,
      position: readClues(makeClues(earlier), query.pinned),
    });
  },
} satisfies Actions;

function showEdited(
  context: Context,
  query: Query,
  edit: Pick<Query, "parentId" | "position">,
): Reply {
  const { store, playerId, now } = context;
  const edited = { ...edit, playerId, private: isPrivateTo(context, query), pinned: query.pinned };
  return showPage(context, store.queries.create(edited, now));
}
