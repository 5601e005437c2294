import { sum } from "../../../dice/sum.js";
import { type TestRoll, test, usesCriticals } from "../dice.js";
import type { Table } from "../game.js";
import { isStanding, juiceOf, skillOf } from "../ship.js";
import type { Officer, Ship, State } from "../state.js";
import { STAMINA_TN } from "../tables.js";

function staminaTest(state: State, ship: Ship, crew: number, burn: number): TestRoll {
  return {
    purpose: "Stamina",
    ship: ship.id,
    crew,
    criticals: usesCriticals(state),
    modifiers: [skillOf(ship, crew, "stamina"), { source: "Juice", value: juiceOf(ship) }],
    target: [
      { source: "Base", value: STAMINA_TN },
      { source: "High-g", value: burn },
    ],
  };
}

/** Returns the Health that it really cost. */
export function hurt(officer: Officer, damage: number): number {
  const harm = Math.min(Math.max(0, damage), officer.health - officer.harm);
  officer.harm += harm;
  return harm;
}

/** Everyone named who is still on their feet tests Stamina against a burn. The damage ignores Armor. */
export function strainCrew(state: State, ship: Ship, burn: number, table: Table): void {
  if (burn === 0) return;
  ship.crew.forEach((officer, crew) => {
    if (!isStanding(officer)) return;
    const { passed } = test(table, staminaTest(state, ship, crew, burn));
    const halvesTotal = passed && state.settings.halveHighGDamage && burn > 1;
    const count = passed && !halvesTotal ? Math.floor(burn / 2) : burn;
    const rolled =
      count && table.roll(sum, { purpose: "high-g harm", ship: ship.id, crew, count, modifiers: [] }).total;
    const harm = hurt(officer, halvesTotal ? Math.floor(rolled / 2) : rolled);
    table.log({ type: "strain", ship: ship.id, crew, passed, harm, down: !isStanding(officer) });
  });
}
