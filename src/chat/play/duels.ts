import { type Duel, type DuelGames, decideDuel, SIDES } from "../../game/duel.ts";
import type { NewGame } from "../../store/games.ts";
import type { Store } from "../../store/store.ts";

export function duelGameFor(playerId: string, { id, guildId, rules, secret }: Duel): NewGame {
  return { kind: "duel", playerId, guildId, rules, secret, private: true, duelId: id };
}

export function gamesOf(store: Store, { id, players }: Duel): DuelGames {
  return {
    challenger: store.games.inDuel(id, players.challenger),
    opponent: store.games.inDuel(id, players.opponent),
  };
}

/** Decides a duel if neither player has anything left to play. */
export function settleIfDone(store: Store, duel: Duel): Duel {
  const games = gamesOf(store, duel);
  const isDone = SIDES.every((side) => duel.players[side] === null || games[side]?.outcome);
  return isDone ? store.duels.update(duel, { state: "finished", result: decideDuel(games) }) : duel;
}

/** Deadlines have no timers: every request first applies those that have passed. */
export function applyDeadlines(store: Store, now: number): void {
  for (const duel of store.duels.overdue(now)) {
    if (duel.state === "offered") {
      store.duels.update(duel, { state: "lapsed" });
      continue;
    }
    for (const game of Object.values(gamesOf(store, duel))) {
      if (game?.outcome === null) store.games.finish(game, "lapsed", duel.deadline);
    }
    store.duels.update(duel, { state: "finished", result: decideDuel(gamesOf(store, duel)) });
  }
}
