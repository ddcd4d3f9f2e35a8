import type { Text } from "../../text/text.ts";
import type { Button } from "./view.ts";

export function pageButtons(
  t: Text,
  page: number,
  pages: number,
  idOf: (target: { page: number; button: string }) => string,
): Button[] {
  const targets = [
    ["first", 1],
    ["previous", Math.max(1, page - 1)],
    ["next", Math.min(pages, page + 1)],
    ["last", pages],
  ] as const;
  return targets.map(([button, target]) => ({
    id: idOf({ page: target, button }),
    label: t(`button.${button}`),
    disabled: target === page,
  }));
}

/** Fills each page with as many blocks as fit in this many characters. */
export function paginate(blocks: readonly string[], room: number): string[][] {
  const pages: string[][] = [[]];
  let left = room;
  for (const block of blocks) {
    if (block.length > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push(block);
    left -= block.length + "\n\n".length;
  }
  return pages;
}
