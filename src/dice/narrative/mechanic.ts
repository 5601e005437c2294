import { InputError } from "../../base/errors.js";
import { fractionValue } from "../fraction.js";
import type { Mechanic, Roll } from "../roll.js";
import { type SymbolTally, tallyOf } from "./dice.js";
import { parseSymbols, poolText, SYMBOLS_HELP, symbolsText } from "./notation.js";
import { oddsOfPool } from "./odds.js";
import { diceOf, poolOf, seededTally, UNITS } from "./pool.js";
import { facesShowing } from "./reach.js";

/** Its pool is built from its modifiers alone, each of which has one of the UNITS. */
export interface NarrativeRoll extends Roll {
  /** Its symbols only rank those who roll, so it neither passes nor fails. */
  ranksOnly?: boolean;
}

export const narrative: Mechanic<NarrativeRoll, SymbolTally> = {
  name: "narrative",
  units: UNITS,
  dice: ({ modifiers }) => diceOf(poolOf(modifiers)),
  read: ({ modifiers }, faces) => tallyOf(diceOf(poolOf(modifiers)), faces),
  cast: ({ modifiers }, hash) => seededTally(poolOf(modifiers), hash),
  chance: ({ modifiers, ranksOnly }) =>
    ranksOnly ? undefined : fractionValue(oddsOfPool(poolOf(modifiers)).success),
  explain({ modifiers }, faces) {
    const pool = poolOf(modifiers);
    return faces ? `${poolText(pool)} = ${symbolsText(tallyOf(diceOf(pool), faces))}` : poolText(pool);
  },
  shorthand: () => SYMBOLS_HELP,
  facesFor({ modifiers }, typed) {
    const pool = poolOf(modifiers);
    const tally = parseSymbols(typed);
    const faces = facesShowing(pool, tally);
    if (faces) return faces;
    throw new InputError(
      `A pool of ${poolText(pool)} cannot come to ${symbolsText(tally)}. Type ${SYMBOLS_HELP}.`,
    );
  },
};
