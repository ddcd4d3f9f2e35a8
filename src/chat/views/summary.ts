import type { Summary } from "../../engine/counting/summary.ts";
import { quote } from "../../text/markup.ts";
import type { Text } from "../../text/text.ts";

/** What is certain. `write` puts symbols in the case that the surrounding message uses. */
export function summaryLines(
  t: Text,
  summary: Summary,
  write = (symbols: string) => symbols,
): string[] {
  const show = (symbols: string) => (symbols ? quote(write(symbols), Infinity) : t("summary.none"));
  return [
    ...summary.positions.map((held, index) =>
      t("summary.position", { position: index + 1, symbols: show(held) }),
    ),
    t("summary.in", { symbols: show(summary.certainlyIn) }),
    t("summary.out", { symbols: show(summary.certainlyOut) }),
  ];
}
