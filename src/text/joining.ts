import type { Text } from "./text.ts";

type Part = string | false | undefined;

/** Whole sentences, one after another. Not every language puts a space between them. */
export function sentences(t: Text, parts: readonly Part[]): string {
  return parts.filter(Boolean).join(t("between.sentences"));
}

/** Names or labels in a row, with no "and" before the last. */
export function series(t: Text, parts: readonly Part[]): string {
  return parts.filter(Boolean).join(t("between.items"));
}
