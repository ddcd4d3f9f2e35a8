import { type Duel, type DuelGames, SIDES, type Side } from "../game/duel.ts";
import { type Game, showsClue } from "../game/game.ts";
import { capitalised } from "../words.ts";
import { makeId } from "./ids.ts";
import { describeSecret, localTime, mention, modeName, showCode, tries } from "./phrases.ts";
import { type Button, paragraphs, type View } from "./view.ts";

/** Safe to show to anyone: guesses and the secret appear only once the duel is finished. */
export function duelView(duel: Duel, games: DuelGames): View {
  const { id, rules, deadline } = duel;
  const challenger = mention(duel.players.challenger);
  const opponent = mention(duel.players.opponent);
  const view = (body: string, ...buttons: Button[]): View => ({
    card: { title: `Duel · ${modeName(rules)}`, body: capitalised(body), tone: "neutral" },
    buttons: buttons.length > 0 ? [buttons] : [],
  });

  switch (duel.state) {
    case "offered":
      return view(
        paragraphs(
          `${challenger} challenges ${opponent}!`,
          `You both get the same secret on private boards, with no hints: ${describeSecret(rules)}. Fewer guesses wins.`,
          `The challenge lapses ${localTime(deadline, "R")}.`,
        ),
        { id: makeId("accept", id), label: "Accept", style: "primary" },
        { id: makeId("decline", id), label: "Decline" },
      );
    case "declined":
      return view(`${opponent} declined ${challenger}'s challenge.`);
    case "withdrawn":
      return view(`${challenger}'s challenge to ${opponent} was withdrawn.`);
    case "lapsed":
      return view(`${challenger}'s challenge to ${opponent} lapsed after a day without an answer.`);
    case "playing":
      return view(
        paragraphs(
          "The duel is on! Press **My board** to play.",
          SIDES.map(
            (side) =>
              `${mention(duel.players[side])}: ${games[side]?.outcome ? "finished" : "not finished yet"}`,
          ),
          `Whoever has not finished ${localTime(deadline, "R")} forfeits.`,
        ),
        { id: makeId("duel-board", id), label: "My board", style: "primary" },
        { id: makeId("duel", id), label: "Result" },
      );
    case "finished":
      return view(resultBody(duel, games), {
        id: makeId("rematch", id),
        label: "Rematch",
        style: "primary",
      });
  }
}

const COLUMN_NAMES: Readonly<Record<Side, string>> = { challenger: "Left", opponent: "Right" };

function resultBody({ players, result, secret, rules }: Duel, games: DuelGames): string {
  const winner = result === "draw" || result === null ? undefined : mention(players[result]);
  return paragraphs(
    [
      winner ? `🏆 **${capitalised(winner)} wins!**` : "**It is a draw.**",
      `The secret code was ${showCode(secret, rules)}`,
    ],
    SIDES.map((side) => {
      const showing = players[side] === null ? "board deleted" : howItWent(games[side]);
      return `${COLUMN_NAMES[side]}: ${mention(players[side])}, ${showing}`;
    }),
    sideBySide(games, rules.length),
  );
}

function howItWent(game: Game | undefined): string {
  if (game?.outcome === "won") return `solved in ${tries(game.moves.length)}`;
  if (game?.outcome === "lost") return "ran out of tries";
  return game?.outcome === "gave_up" ? "gave up" : "did not finish in time";
}

/** A code block, because Discord stacks an embed's columns on a phone. */
function sideBySide({ challenger, opponent }: DuelGames, length: number): string[] {
  const cell = (game: Game | undefined, index: number) => {
    const move = game?.moves[index];
    if (!game || !move) return "";
    return `${move.guess.toUpperCase()} ${showsClue(game, index) ? `${move.black}b${move.white}w` : ""}`;
  };
  const turns = Math.max(challenger?.moves.length ?? 0, opponent?.moves.length ?? 0);
  const rows = Array.from({ length: turns }, (_, index) =>
    `${cell(challenger, index).padEnd(length + 5)} | ${cell(opponent, index)}`.trimEnd(),
  );
  return turns === 0 ? [] : ["```", ...rows, "```", "b: black pegs, w: white pegs"];
}

/** The one message that notifies a player: a challenge is no use unseen. */
export function challengeView(duel: Duel, games: DuelGames, opponentId: string): View {
  return {
    ...duelView(duel, games),
    text: `${mention(opponentId)}, you have a challenge!`,
    pings: opponentId,
  };
}
