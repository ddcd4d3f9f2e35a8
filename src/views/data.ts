import type { Holdings } from "../game/records.ts";
import { counted } from "../words.ts";
import { makeId } from "./ids.ts";
import { guesses } from "./phrases.ts";
import { paragraphs, type View } from "./view.ts";

export function dataView({ games, coopGuesses, duels, queries }: Holdings): View {
  return {
    card: {
      title: "Your data",
      body: paragraphs([
        "Stored under your Discord id, never your name:",
        `- ${counted(games, "game")}, with their guesses, times and server ids`,
        `- ${guesses(coopGuesses)} in co-op games`,
        `- ${counted(duels, "duel")}`,
        `- ${counted(queries, "assistant query", "assistant queries")}, each kept until unused for 30 days`,
      ]),
      tone: "neutral",
    },
    buttons: [
      [
        { id: makeId("export"), label: "Export", style: "primary" },
        { id: makeId("ask-erase"), label: "Delete", style: "danger" },
      ],
    ],
  };
}

export const ERASE_QUESTION: View = {
  text:
    "Delete all your games, statistics and streaks? This cannot be undone, and it forfeits any duel that is still open. " +
    "Co-op games and duel results stay for the other players, without your id.",
  buttons: [
    [
      { id: makeId("data"), label: "Cancel", style: "primary" },
      { id: makeId("erase"), label: "Yes, delete everything", style: "danger" },
    ],
  ],
};

export function exportView(name: string, data: Uint8Array): View {
  return {
    text: "Here is your data. The secrets of unfinished games are left out.",
    file: { name, data, description: "Your Mastermind data, as JSON" },
  };
}
