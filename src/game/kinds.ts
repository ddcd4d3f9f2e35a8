/** Why a game is being played, with what only that kind has. */
export type Kind =
  | { readonly name: "solo" }
  | { readonly name: "daily"; readonly day: number }
  | { readonly name: "duel"; readonly duelId: number }
  | { readonly name: "challenge"; readonly challengeId: number }
  | { readonly name: "coop"; readonly channelId: string }
  /** The bot guesses, and the player holds the secret. */
  | { readonly name: "solve" };

export type KindName = Kind["name"];

export interface Traits {
  readonly guesser: "owner" | "anyone" | "bot";
  /** Without hints, asking the assistant about its clues marks it as assisted too. */
  readonly hints: boolean;
  /** Whether it counts in statistics and rankings. */
  readonly counted: boolean;
  /** Whether giving up always asks first, since it ends something that others are in. */
  readonly asksToEnd: boolean;
}

/** All that differs between the kinds. */
export const KINDS: Readonly<Record<KindName, Traits>> = {
  solo: { guesser: "owner", hints: true, counted: true, asksToEnd: false },
  daily: { guesser: "owner", hints: false, counted: true, asksToEnd: false },
  duel: { guesser: "owner", hints: false, counted: true, asksToEnd: true },
  challenge: { guesser: "owner", hints: false, counted: false, asksToEnd: false },
  coop: { guesser: "anyone", hints: true, counted: false, asksToEnd: true },
  solve: { guesser: "bot", hints: false, counted: false, asksToEnd: false },
};

export function traitsOf({ kind }: { readonly kind: Kind }): Traits {
  return KINDS[kind.name];
}

export function kindsWhere(holds: (traits: Traits) => boolean): KindName[] {
  return (Object.keys(KINDS) as KindName[]).filter((name) => holds(KINDS[name]));
}
