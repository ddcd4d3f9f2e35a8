import type { Text } from "../../text/text.ts";
import type { Button } from "./view.ts";

/** The assistant's pages can run past 2^53. */
export function pageButtons<Page extends number | bigint>(
  t: Text,
  page: Page,
  pages: Page,
  idOf: (target: { page: Page; button: string }) => string,
): Button[] {
  const [at, last] = [BigInt(page), BigInt(pages)];
  const like = (target: bigint) => (typeof page === "number" ? Number(target) : target) as Page;
  const targets = [
    ["first", like(1n)],
    ["previous", like(at > 1n ? at - 1n : at)],
    ["next", like(at < last ? at + 1n : at)],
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
