/** The inner loops of strategy, in AssemblyScript. src/engine/strategy/kernel.ts is the host. */
import { allocateLines, Span } from "./memory";

export { reserveLikelyCosts } from "./candidates";
export { countIds, packCodes, reserveCodes, score, stride } from "./codes";
export { bestGuess, narrowed, search } from "./search";
export { indexTable, reserveTable, scoreTable } from "./table";

/** Space for the host's own use, until the next `reserveCodes`. */
export function reserveBytes(count: i32): Span<u8> {
  return allocateLines(count);
}
