import { rehearse } from "../support/rehearsal.js";

/** Two plain Large sentries, "Red" and "Blue", with whatever each is given. */
export function duel({ red = {}, blue = {}, range = "medium", settings = {} } = {}) {
  const side = (name, keys) => ({ name, doctrine: "sentry", ships: [{ name, size: "large", ...keys }] });
  return rehearse({ rules: "expanse", range, settings, sides: [side("Red", red), side("Blue", blue)] });
}

/** Dice with which neither ship wins electronic warfare. */
export const NO_BONUS = {
  "electronic warfare": [
    [1, 2, 1],
    [1, 2, 1],
  ],
};
