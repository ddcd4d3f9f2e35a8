export interface Colour {
  readonly symbol: string;
  readonly name: string;
  readonly emoji: string;
}

/** The classic game's colours, in the order that players see them. */
export const COLOURS: readonly Colour[] = [
  { symbol: "r", name: "red", emoji: "🔴" },
  { symbol: "o", name: "orange", emoji: "🟠" },
  { symbol: "y", name: "yellow", emoji: "🟡" },
  { symbol: "g", name: "green", emoji: "🟢" },
  { symbol: "b", name: "blue", emoji: "🔵" },
  { symbol: "p", name: "purple", emoji: "🟣" },
];

export const COLOUR_ALPHABET = COLOURS.map(({ symbol }) => symbol)
  .sort()
  .join("");
