import { expect, test } from "vitest";
import { Composer } from "../../src/web/page/board/composer.ts";

/** Digits are placed, < erases, > plays, a to d point at a hole, and A to D hold it. */
function after(keys) {
  const composer = new Composer({ alphabet: "123456789", length: 4, repeats: true });
  for (const key of keys) {
    if (key === "<") composer.erase();
    else if (key === ">") composer.take();
    else if (/[a-d]/.test(key)) composer.point("abcd".indexOf(key));
    else if (/[A-D]/.test(key)) composer.toggleHold("ABCD".indexOf(key));
    else composer.put(key);
  }
  return composer.state.value.slots.map((slot) => slot || "_").join("");
}

test.each([
  ["a fifth peg replaces none", "12345", "1234"],
  ["erasing an empty row does nothing", "<<1", "1___"],
  ["erasing goes backwards", "1234<<5", "125_"],
  ["the cursor comes round to a gap", "c123", "3_12"],
  ["typing over a peg goes on over the next", "1234b56", "1564"],
  ["held pegs stay, and typing goes around them", "1234BD>56", "5264"],
  ["held pegs are erased last", "1234B>56<<", "_2__"],
  ["an erased peg is no longer held", "1234A><5678>", "____"],
  ["an empty hole cannot be held", "A1234>", "____"],
])("%s", (_, keys, row) => expect(after(keys)).toBe(row));
