import type { Diagnosis } from "../engine/counting/diagnosis.ts";
import { type Feedback, feedbacksFor, sameFeedback, score } from "../engine/feedback.ts";
import { positionOf } from "../engine/position.ts";
import type { Code } from "../engine/space.ts";
import { type Game, secretOf } from "../game/game.ts";
import { codeField, endingButtons } from "./board.ts";
import { explainConflict } from "./conflict.ts";
import { makeId } from "./ids.ts";
import {
  BLACK,
  describeSecret,
  gameTitle,
  mention,
  pegCounts,
  pegLegend,
  possibleKeys,
  showCode,
  tries,
  WHITE,
} from "./phrases.ts";
import { moveRows } from "./rows.ts";
import { type Button, inRows, type Modal, paragraphs, type Tone, type View } from "./view.ts";

/** Up to this length, every feedback gets a button of its own. */
const MAX_ONE_TAP_LENGTH = 4;

/** The bot's guess, and buttons for the feedback. */
export function solveGuessView(game: Game, guess: Code, keys: number): View {
  const { id, rules, moves } = game;
  const isOneTap = rules.length <= MAX_ONE_TAP_LENGTH;
  const choices = isOneTap
    ? feedbacksFor(rules.length).map((feedback) => answerButton(game, guess, feedback))
    : Array.from({ length: rules.length + 1 }, (_, black): Button => {
        const [only, ...others] = withBlacks(game, black);
        const label = `${BLACK}${black}`;
        return only && others.length === 0
          ? { ...answerButton(game, guess, only), label }
          : { id: makeId("blacks", id, moves.length, guess, black), label };
      });
  const question = isOneTap ? "Which pegs does it get?" : "First, how many black pegs does it get?";
  return solveView(
    game,
    "neutral",
    [myGuess(game, guess), `${possibleKeys(keys)}. ${question}`],
    [...inRows(choices, 5), [undoButton(game), stopButton(game)]],
  );
}

/** The second of two taps. */
export function solveWhitesView(game: Game, guess: Code, black: number): View {
  const choices = withBlacks(game, black).map((feedback) => ({
    ...answerButton(game, guess, feedback),
    label: `${WHITE}${feedback.white}`,
  }));
  return solveView(
    game,
    "neutral",
    [myGuess(game, guess), `${black} black. And how many white pegs?`],
    [...inRows(choices, 5), [{ id: makeId("solving", game.id), label: "Undo" }]],
  );
}

export function solveConflictView(game: Game, diagnosis: Diagnosis | undefined): View {
  const lines = [
    `No key fits. ${explainConflict(positionOf(game.rules, game.moves), diagnosis, "Answer")}`,
    "Undo to change an answer, or tell me your code and I will find the slip.",
  ];
  const tell: Button = { id: makeId("ask-code", game.id), label: "Tell my code", style: "primary" };
  return solveView(game, "bad", lines, [[tell, undoButton(game), stopButton(game)]]);
}

export function solveEndingView(game: Game): View {
  const buttons = endingButtons(game).filter(({ label }) => game.secret || label !== "Review");
  if (game.outcome === "gave_up")
    return solveView(game, "neutral", ["Stopped. Your code stays a secret."], [buttons]);

  const secret = secretOf(game);
  const code = showCode(secret, game.rules);
  if (game.outcome === "won") {
    return solveView(
      game,
      "good",
      [`🎉 **I broke your code, ${code}, in ${tries(game.moves.length)}!**`],
      [buttons],
    );
  }
  const slips = game.moves.flatMap((move, index) => {
    const truth = score(secret, move.guess);
    if (sameFeedback(move, truth)) return [];
    return `**Answer ${index + 1} was wrong**: it should be ${pegCounts(truth)}, not ${pegCounts(move)}.`;
  });
  return solveView(game, "bad", [`The secret code was ${code}.`, ...slips], [buttons]);
}

export function codeModal(game: Game): Modal {
  const field = codeField(game, "The code that you thought of");
  return { id: makeId("tell-code", game.id), title: "Your code", field };
}

function solveView(game: Game, tone: Tone, lines: string[], buttons: Button[][]): View {
  const task = `${mention(game.playerId)}, think of ${describeSecret(game.rules)}. I guess, and you give the pegs:`;
  const body = paragraphs(!game.outcome && [task, ...pegLegend(game.rules)], moveRows(game), lines);
  return { card: { title: gameTitle(game), body, tone }, buttons };
}

function myGuess({ moves, rules }: Game, guess: Code): string {
  return `**Guess ${moves.length + 1}: ${showCode(guess, rules)}**`;
}

function withBlacks({ rules }: Game, black: number): Feedback[] {
  return feedbacksFor(rules.length).filter((feedback) => feedback.black === black);
}

function answerButton({ id, moves }: Game, guess: Code, { black, white }: Feedback): Button {
  return {
    id: makeId("answer", id, moves.length, guess, black, white),
    label: `${BLACK}${black} ${WHITE}${white}`,
    style: black === guess.length ? "primary" : undefined,
  };
}

function undoButton({ id, moves }: Game): Button {
  return {
    id: makeId("undo-answer", id, moves.length),
    label: "Undo",
    disabled: moves.length === 0,
  };
}

function stopButton({ id }: Game): Button {
  return { id: makeId("stop-solve", id), label: "Stop" };
}
