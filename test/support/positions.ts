import { score } from "../../src/engine/feedback.ts";
import { makeClues } from "../../src/notation/clues.ts";

const game = (secret: string, guesses: string) =>
  makeClues(guesses.split(/\s+/).map((guess) => ({ guess, ...score(secret, guess) })));

/** The worst that hill climbing on the counter's steps found for one secret at 12x6. */
export const HARDEST_KNOWN_GAME = game(
  "ebfcbacfbbde",
  `cfcebdabccde adcbcbefecdc fdfbadcadcba ddceacefcbcb badceccdbeef dbdfebcecafc
  fefccdebceaf cebcccefddaf deccedcfcbba acfdacbddfae baddecccbade bcccdfffbace
  ecbaccdfadea cbfadfefedbb defdbcffbeea cbdedccdcfeb ccfaddafbcee defaefcfdedb
  fdefeabddbce fdefcacdbdfb edfceebebafd ddaebcffbeed bbdcafdabcbe ecffbeedddea
  aeabbefdbdae fbceadfdafbc fbffdbdbefae ddfcabebdfeb deaefaefbdda dfcaebffeada`,
);

/** Within the stated limits, but past the budget. */
export const TOO_HARD = game(
  "fbdaecbbfadceeacdfba",
  "abcdefabcdefabcdefab badcfeeffdcbaabdceca cafebdcdbeafdecbfaed dcbafedefcabfbeacdcf efabdcfaeddbcceabbfd",
);
