import { refuse } from "./problems.ts";
import { tidy } from "./text.ts";

/** A whole number typed as text, thousands separators and all. */
export function readNumber(text: string): number {
  const digits = tidy(text)
    .replace(/^[\s`"'“”‘’#]+|[\s`"'“”‘’]+$/g, "")
    .replace(/[,.' _](?=\d{3}(?!\d))/g, "");
  return /^-?\d{1,15}$/.test(digits) ? Number(digits) : refuse({ code: "not-a-number", text });
}
