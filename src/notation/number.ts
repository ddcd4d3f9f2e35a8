import { UserError } from "../errors.ts";
import { quote, tidy } from "./text.ts";

/** A whole number typed as text, thousands separators and all. `what` names it in the error. */
export function readNumber(text: string, what: string): number {
  const digits = tidy(text)
    .replace(/^[\s`"'“”‘’#]+|[\s`"'“”‘’]+$/g, "")
    .replace(/[,.' _](?=\d{3}(?!\d))/g, "");
  if (!/^-?\d{1,15}$/.test(digits)) {
    throw new UserError(`${what} must be a whole number, such as \`2\`, and not ${quote(text)}.`);
  }
  return Number(digits);
}
