import { at } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { officerFor } from "../crew.js";
import type { Table } from "../game.js";
import { TERMS, type TermsChoice, type TermsQuestion } from "../questions.js";
import { has } from "../ship.js";
import type { Ship, State } from "../state.js";
import { USUAL_HEALTH } from "../tables.js";
import { shipsThreatenedBy } from "../targets.js";
import { offerStunts } from "./stunts.js";

const WAYS_OUT = TERMS.filter((terms) => terms !== "fight on");
const WITH_CHARGES = pick("terms", TERMS, undefined, WAYS_OUT);
const WITHOUT_CHARGES = pick(
  "terms",
  TERMS.filter((terms) => terms !== "self-destruct"),
  undefined,
  WAYS_OUT,
);

/** The last moment to roll over: the hits are known, and their damage is not. */
export function offerRollingOver(state: State, table: Table): void {
  if (state.hits.length === 0) return;
  const ships = shipsThreatenedBy(state, state.hits);
  const questions = ships.map(
    (ship): TermsQuestion => ({
      kind: "terms",
      ship: ship.id,
      crew: officerFor(ship, "captain"),
      input: has(ship, "self-destruct") ? WITH_CHARGES : WITHOUT_CHARGES,
    }),
  );
  table.chooseAll(questions).forEach((terms, index) => {
    if (terms !== "fight on") rollOver(at(ships, index), terms, table);
  });
  offerStunts(state, "damage", table);
}

export function rollOver(ship: Ship, terms: Exclude<TermsChoice, "fight on">, table: Table): void {
  ship.status = terms === "self-destruct" ? "destroyed" : "surrendered";
  if (terms === "self-destruct") {
    for (const officer of ship.crew) officer.harm = officer.health;
    ship.unnamedHarm = USUAL_HEALTH;
  }
  table.log({ type: "rolled over", ship: ship.id, terms });
}
