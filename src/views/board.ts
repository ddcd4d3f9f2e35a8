import {
  allowsHints,
  type Draft,
  type Game,
  type Outcome,
  secretOf,
  showsClue,
  triesLeft,
} from "../game/game.ts";
import { startOfDay } from "../game/time.ts";
import { COLOURS } from "../notation/colours.ts";
import { exampleCode } from "../notation/write.ts";
import { makeId } from "./ids.ts";
import {
  clueInWords,
  describeSecret,
  gameTitle,
  localTime,
  mention,
  pegLegend,
  showCode,
  tries,
} from "./phrases.ts";
import { moveRows } from "./rows.ts";
import { type Button, inRows, type Modal, paragraphs, type View } from "./view.ts";

const MAX_DRAFTS_SHOWN = 5;

export function boardView(game: Game, drafts: readonly Draft[] = []): View {
  const { outcome, rules } = game;
  const body = paragraphs(
    heading(game),
    [
      `The code is ${describeSecret(rules)}.`,
      ...pegLegend(rules),
      game.moves.length === 0 && "The pegs do not say which is which.",
    ],
    moveRows(game),
    outcome ? ending(game, outcome) : [...status(game), ...draftLines(game, drafts)],
    nextPuzzle(game),
  );
  return {
    card: {
      title: gameTitle(game),
      body,
      tone: outcome ? (outcome === "won" ? "good" : "bad") : "neutral",
      footer: game.assisted ? "Assisted: a hint was used" : undefined,
    },
    buttons: outcome ? [endingButtons(game)] : [...keypad(game), playButtons(game)],
  };
}

function heading({ kind, playerId, moves, outcome }: Game): string {
  const isFirstBoard = moves.length === 0 && !outcome;
  if (kind === "coop") {
    return `${isFirstBoard ? "Welcome! " : ""}This board is for the whole channel: anyone may guess.`;
  }
  const player = mention(playerId);
  return isFirstBoard ? `Welcome, ${player}! Can you crack my secret code?` : `${player}'s game`;
}

function status(game: Game) {
  const left = `${tries(triesLeft(game))} left`;
  const example = exampleCode(game.rules).toUpperCase();
  const newest = game.moves.at(-1);
  if (newest) {
    const isLastWithoutClue = triesLeft(game) === 1 && !game.rules.lastGuessGetsClue;
    return [
      `**${clueInWords(newest)}**`,
      left,
      isLastWithoutClue && "The last guess gets no clue.",
    ];
  }
  const how = game.rules.mode === "classic" ? "tap four colours and **Submit**" : "press **Guess**";
  return [left, `Make your first guess: ${how}, or type \`/guess ${example}\`.`];
}

function draftLines({ kind, rules }: Game, drafts: readonly Draft[]): string[] {
  return drafts.slice(0, MAX_DRAFTS_SHOWN).map(({ playerId, code }) => {
    const whose = kind === "coop" ? `${mention(playerId)}'s` : "Your";
    return `${whose} next guess: ${showCode(code, rules)}${" ◌".repeat(rules.length - code.length)}`;
  });
}

function ending(game: Game, outcome: Outcome) {
  const { moves } = game;
  if (outcome === "won") return [`🎉 **You guessed the secret code in ${tries(moves.length)}!**`];
  const newest = moves.at(-1);
  const cause = { lost: "Out of tries.", gave_up: "Given up.", lapsed: "Time ran out." }[outcome];
  return [
    outcome === "lost" && newest && showsClue(game, moves.length - 1) && clueInWords(newest),
    `${cause} **The secret code was ${showCode(secretOf(game), game.rules)}**`,
  ];
}

function nextPuzzle({ day, endedAt }: Game): string | undefined {
  if (day === null || endedAt === null) return undefined;
  const next = startOfDay(day + 1);
  if (endedAt >= next) return "A new puzzle is ready: `/mastermind daily`.";
  return `Next puzzle: ${localTime(next, "t")}, ${localTime(next, "R")}`;
}

function keypad({ id, rules }: Game): Button[][] {
  if (rules.mode !== "classic") return [];
  const colours = COLOURS.slice(0, 6).map(({ symbol, emoji }) => ({
    id: makeId("colour", id, symbol),
    label: symbol.toUpperCase(),
    emoji,
  }));
  return [
    ...inRows(colours, 3),
    [
      { id: makeId("backspace", id), label: "Backspace" },
      { id: makeId("submit", id), label: "Submit", style: "primary" },
    ],
  ];
}

function playButtons(game: Game): Button[] {
  return [
    { id: makeId("ask-guess", game.id), label: "Guess", style: "primary" },
    ...(allowsHints(game) ? [{ id: makeId("nudge", game.id), label: "Hint" }] : []),
    { id: makeId("ask-give-up", game.id), label: "Give up" },
  ];
}

export function endingButtons({ id, kind, duelId }: Game): Button[] {
  return [
    ...(kind === "daily" ? [{ id: makeId("share", id), label: "Share" }] : []),
    ...(duelId === null ? [] : [{ id: makeId("duel", duelId), label: "Result" }]),
    { id: makeId("again", id), label: "Play again", style: "primary" },
    { id: makeId("review", id), label: "Review" },
    { id: makeId("exit", id), label: "Exit" },
  ];
}

export const GOODBYE = "Goodbye, and thanks for playing! `/mastermind start` begins a new game.";

export function codeField({ rules }: Game, label: string): Modal["field"] {
  return { id: "code", label, example: exampleCode(rules).toUpperCase() };
}

export function guessModal(game: Game): Modal {
  const { mode, length, alphabet } = game.rules;
  const symbols = {
    digits: "different digits from 1-9",
    codebreaker: `letters from A-${alphabet.at(-1)?.toUpperCase()}`,
    classic: "colours from R O Y G B P",
  }[mode];
  return {
    id: makeId("guess", game.id),
    title: `Guess ${game.moves.length + 1} of ${game.rules.tries}`,
    field: codeField(game, `${length} ${symbols}`),
  };
}
