// When Fortune is worth spending.
import { at } from "../../../base/lists.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import { DECLINED, type FortuneQuestion, type SoakQuestion } from "../questions.js";
import type { State } from "../state.js";

/** A pilot keeps enough for two evasions, and anyone else for one bad wound. */
const RESERVE = { pilot: 12, other: 4 };
/** A failure at one of these is a hit on the ship. */
const VITAL = ["evasion", "hazard", "plasma mishap"];

export function choosePurchase(
  { ship: id, crew, test, failed, purchases }: FortuneQuestion,
  state: State,
): Suggestion<number> {
  const ship = shipOf(state, id);
  if (failed && VITAL.includes(test)) return { answer: 0, reason: "it saves the ship a hit" };
  const { cost, gain } = at(purchases, 0);
  const reserve = crew === officerFor(ship, "pilot") ? RESERVE.pilot : RESERVE.other;
  const canSpare = cost > 0 && at(ship.crew, crew).fortune - cost >= reserve;
  return failed && gain !== undefined && canSpare && test !== "Stamina"
    ? { answer: 0, reason: "there is Fortune to spare" }
    : { answer: DECLINED, reason: "keeping it for a worse moment" };
}

/** Fortune is saved for dice until half of their Health is gone. A pilot spends it only to stay standing. */
export function chooseSoak(
  { ship: id, crew, damage, input }: SoakQuestion,
  state: State,
): Suggestion<number> {
  const ship = shipOf(state, id);
  const { health, harm } = at(ship.crew, crew);
  if (harm + damage >= health) return { answer: at(input.options, 1), reason: "it keeps them standing" };
  return crew !== officerFor(ship, "pilot") && harm + damage > health / 2
    ? { answer: Math.max(...input.options), reason: "they are badly hurt" }
    : { answer: 0, reason: "keeping it for a worse moment" };
}
