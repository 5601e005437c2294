// When the autopilot spends Luck and character points.
import type { Doctrine } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { officerAt, UNNAMED } from "../crew.js";
import type { PsiWars } from "../game.js";
import { canDodge } from "../round/defenses.js";
import { isFighter } from "../ship.js";
import { TO_SUCCESS } from "../talents/second-chances.js";

/** The rolls whose failure hurts the ship. */
const PERILS = ["dodge", "stunt", "debris"];
const KEPT_FOR_FLESH_WOUNDS = 2;

export const talentAnswers: Pick<Doctrine<PsiWars>, "luck" | "buy success" | "lucky break"> = {
  luck({ ship: id, purpose, outcome, left }, state) {
    const ship = shipOf(state, id);
    // A large ship's dodge is too poor to be worth two more tries.
    const dodgesWell = isFighter(ship) && canDodge(ship);
    const isGrave =
      outcome === "critical hit" ||
      (outcome === "hit" && !dodgesWell) ||
      (purpose === "dodge" ? dodgesWell : outcome === "critical failure" || PERILS.includes(purpose));
    const hasSpare = left > 1 && outcome === "failure" && purpose !== "dodge";
    return isGrave || hasSpare
      ? { answer: true, reason: "this roll is worth some Luck" }
      : { answer: false, reason: "Luck is kept for a worse moment" };
  },

  "buy success"({ ship: id, crew = UNNAMED, purpose, critical, input }, state) {
    const ship = shipOf(state, id);
    if (purpose === "dodge" && isFighter(ship) && !critical)
      return { answer: TO_SUCCESS, reason: "even a Flesh Wound could cripple a fighter" };
    const spare = (officerAt(ship, crew)?.characterPoints ?? 0) - KEPT_FOR_FLESH_WOUNDS;
    const answer = PERILS.includes(purpose) ? input.options.findLast((price) => price <= spare) : 0;
    return answer
      ? { answer, reason: "there are points to spare" }
      : { answer: 0, reason: "points are kept for Flesh Wounds" };
  },

  "lucky break": () => ({ answer: true, reason: "the pilot needs it" }),
};
