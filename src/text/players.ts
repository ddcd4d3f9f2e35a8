import type { Text } from "./text.ts";

export function mention(t: Text, playerId: string | null): string {
  return playerId === null ? t("formerPlayer") : `<@${playerId}>`;
}
