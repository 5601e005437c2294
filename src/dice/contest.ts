import { oddsOfTotal } from "./distribution.js";
import type { Fraction } from "./fraction.js";

/**
 * The exact chance that 3d6 + `edge` beats another 3d6 by `margin` or more. A die's face and seven less its face
 * are equally likely, so the difference of two 3d6 is distributed as 6d6 - 21.
 */
export function oddsOfContest(edge: number, margin: number = 1): Fraction {
  return oddsOfTotal(6, 6, (total) => total - 21 + edge >= margin);
}
