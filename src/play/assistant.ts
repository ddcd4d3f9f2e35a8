import { pageCount, type Survey } from "../engine/counting/survey.ts";
import { type Feedback, sameFeedback } from "../engine/feedback.ts";
import type { Advice } from "../engine/strategy/advice.ts";
import { isLive } from "../game/game.ts";
import { refuse } from "../game/problems.ts";
import type { Query } from "../game/query.ts";
import { type ClueOptions, makeClues, readClues } from "../notation/clues.ts";
import { COLOUR_ALPHABET } from "../notation/colours.ts";
import { noteConsulting } from "./assistance.ts";
import type { Turn } from "./turn.ts";

export function askAssistant(
  turn: Turn,
  typed: string,
  options: ClueOptions,
  isPrivate: boolean,
): Query {
  const { playerId } = turn;
  const position = readClues(typed, options);
  const { alphabet } = position.space;
  // Stored as initials, "blue blue" would be inferred again as the letters "bb".
  const isPinned = options.symbols !== undefined || alphabet === COLOUR_ALPHABET;
  const pinned = { symbols: isPinned ? alphabet : undefined, repeats: options.repeats };
  return consult(turn, { parentId: null, playerId, private: isPrivate, position, pinned });
}

export function openQuery({ store, playerId, now }: Turn, id: number): Query {
  const query = store.queries.use(id, now);
  const mayOpen = query && (!query.private || query.playerId === playerId);
  return mayOpen ? query : refuse({ code: "query-expired" });
}

/** Someone else's query is theirs to read in private, and to change only in a copy. */
export function isPrivateTo({ playerId }: Turn, query: Query): boolean {
  return query.private || query.playerId !== playerId;
}

export function addClues(turn: Turn, id: number, typed: string): Query {
  const query = openQuery(turn, id);
  const { space, clues } = query.position;
  const position = readClues(`${makeClues(clues)};${typed}`, query.pinned);
  if (position.clues.length === clues.length) refuse({ code: "no-new-clue", length: space.length });
  return edited(turn, query, { parentId: id, position });
}

export function correctClue(
  turn: Turn,
  id: number,
  index: number,
  { black, white }: Feedback,
): Query {
  const query = openQuery(turn, id);
  const { space, clues } = query.position;
  const { guess } = clues[index] ?? refuse({ code: "wrong-kind" });
  const position = { space, clues: clues.with(index, { guess, black, white }) };
  return edited(turn, query, { parentId: id, position });
}

/** Takes back the last change, or else the last of the clues that came together. */
export function undoClue(turn: Turn, id: number): Query {
  const query = openQuery(turn, id);
  const parent = turn.store.queries.use(query.parentId, turn.now);
  if (parent) return parent;
  const earlier = query.position.clues.slice(0, -1);
  if (earlier.length === 0) refuse({ code: "nothing-to-undo" });
  return edited(turn, query, {
    parentId: null,
    position: readClues(makeClues(earlier), query.pinned),
  });
}

export async function surveyPage(turn: Turn, { position }: Query, page: number): Promise<Survey> {
  const survey = await turn.work("survey", position, Math.max(1, page));
  const count = Number(pageCount(survey.count));
  return page >= 1 && page <= count ? survey : refuse({ code: "no-such-page", page, count });
}

export async function bestGuess(turn: Turn, { position }: Query): Promise<Advice> {
  return (await turn.work("advise", position)) ?? refuse({ code: "nothing-to-guess" });
}

function edited(turn: Turn, query: Query, edit: Pick<Query, "parentId" | "position">): Query {
  const { playerId } = turn;
  return consult(turn, {
    ...edit,
    playerId,
    private: isPrivateTo(turn, query),
    pinned: query.pinned,
  });
}

function consult(turn: Turn, query: Omit<Query, "id">): Query {
  const { clues } = query.position;
  const games = noteConsulting(turn, (move) =>
    clues.some((clue) => clue.guess === move.guess && sameFeedback(clue, move)),
  );
  const stored = turn.store.queries.create(
    { ...query, private: query.private || games.length > 0 },
    turn.now,
  );
  return { ...stored, marked: games.filter(isLive) };
}
