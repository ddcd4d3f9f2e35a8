import type { Moment, Turn } from "./turn.ts";

/** Follows a change of name. Someone who has never played is not written down for looking. */
export function noteName({ store, playerId, guildId, name }: Turn): void {
  if (name === undefined) return;
  const known = store.names.find(playerId, guildId);
  if (known !== name && (known !== null || store.games.hasAny(playerId)))
    store.names.set(playerId, guildId, name);
}

/** For someone who has become part of something that others will see. */
export function keepName(
  { store }: Moment,
  who: Pick<Turn, "playerId" | "guildId" | "name">,
): void {
  const { playerId, guildId, name } = who;
  if (name !== undefined && store.names.find(playerId, guildId) !== name)
    store.names.set(playerId, guildId, name);
}
