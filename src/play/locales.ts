import type { Turn } from "./turn.ts";

/** What the player has asked for, whatever their front end is set to. */
export function chosenLocale({ store, playerId }: Turn): string | undefined {
  return store.locales.find(playerId);
}

/** With none, the front end decides again. */
export function chooseLocale({ store, playerId }: Turn, locale: string | undefined): void {
  if (locale) store.locales.set(playerId, locale);
  else store.locales.remove(playerId);
}

/** A recap answers no request, so the server's language is kept from the last that led up to it. */
export function noteServerLocale({ store, guildId, serverLocale }: Turn): void {
  if (guildId !== null && serverLocale) store.recaps.setLocale(guildId, serverLocale);
}
