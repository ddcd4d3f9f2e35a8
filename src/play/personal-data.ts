import type { Holdings } from "../game/records.ts";
import { dayOf } from "../game/time.ts";
import { changeDuel, settleDuel } from "./duel-state.ts";
import type { Turn } from "./turn.ts";

export function holdingsOf({ store, playerId }: Turn): Holdings {
  return store.personalData.holdings(playerId);
}

export function eraseData(turn: Turn): void {
  const { store, playerId, now } = turn;
  const today = dayOf(now);
  if (store.games.daily(playerId, today)) store.dailies.markSpent(playerId, today);
  const open = store.duels.openOf(playerId);
  store.personalData.erase(playerId);
  for (const duel of open) {
    if (duel.status.state === "offered") changeDuel(turn, duel, { state: "withdrawn" });
    else settleDuel(turn, duel.id);
  }
}
