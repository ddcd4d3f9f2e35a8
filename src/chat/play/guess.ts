import { type Game, judgeGuess } from "../../game/game.ts";
import { readCode } from "../../notation/code.ts";
import { guessModal } from "../../views/board.ts";
import { typedCode } from "../../views/phrases.ts";
import { type Actions, type Context, command } from "../core/command.ts";
import { type Message, modal } from "../core/reply.ts";
import { playableGame, refuseWithBoard } from "./access.ts";
import { withGameAtHand } from "./at-hand.ts";
import { endGame } from "./ending.ts";
import { onLiveGame, showBoard } from "./show.ts";

export const guess = command({
  name: "guess",
  description: "Play a guess in your game.",
  options: {
    code: {
      type: "string",
      description: "Your guess, such as 1234, ABCD or red green blue blue.",
      required: true,
    },
  },
  run: (context, { code }) => withGameAtHand(context, (game) => playGuess(context, game, code)),
});

export const guessActions = {
  "ask-guess": onLiveGame((_context, game) => modal(guessModal(game))),
  guess: (context, [id], text) => playGuess(context, playableGame(context, id), text),
} satisfies Actions;

/** Every way of guessing comes here. */
export function playGuess(context: Context, game: Game, text: string): Message {
  const { store, playerId, now } = context;
  if (game.outcome) return refuseWithBoard("That game ended before this guess arrived.", game);

  const code = readCode(text, game.rules);
  const earlier = game.moves.findIndex((move) => move.guess === code);
  if (earlier >= 0) {
    const cause = `${typedCode(code)} was already played, as guess ${earlier + 1}.`;
    return refuseWithBoard(`${cause} That cost no try: pick another.`, game);
  }

  const { clue, outcome } = judgeGuess(game, code);
  const played = store.games.addMove(game, clue, playerId, now);
  if (game.rules.mode === "classic") store.drafts.set(game.id, { playerId, code: "" });
  return outcome ? endGame(context, played, outcome) : showBoard(context, played);
}
