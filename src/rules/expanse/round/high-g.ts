import { isStanding, unnamedHealth } from "../crew.js";
import type { TestRoll } from "../dice.js";
import type { Toll } from "../events.js";
import type { Table } from "../game.js";
import { baseTarget, rollDice, staminaRoll, toTest } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { STAMINA_TN } from "../tables.js";
import { test } from "../tests.js";
import { hurt, hurtUnnamed } from "./casualties.js";

function staminaTest(state: State, ship: Ship, crew: number | undefined, burn: number): TestRoll {
  const isUnnamed = crew === undefined;
  const roll = staminaRoll(state, ship, crew).needs(baseTarget(STAMINA_TN).add("High-g", burn));
  return toTest(state, isUnnamed ? "unnamed crew's Stamina" : "Stamina", roll, {
    automatic: isUnnamed || undefined,
  });
}

/** One Stamina test against a burn, by a named person or by the unnamed crew. The damage ignores Armor. */
function endure(
  state: State,
  ship: Ship,
  crew: number | undefined,
  burn: number,
  table: Table,
): { passed: boolean; damage: number } {
  const stamina = staminaTest(state, ship, crew, burn);
  const { passed } = test(state, table, stamina);
  const halvesTotal = passed && state.settings.halveHighGDamage && burn > 1;
  const count = passed && !halvesTotal ? Math.floor(burn / 2) : burn;
  const purpose = crew === undefined ? "unnamed crew's high-g harm" : "high-g harm";
  const { automatic } = stamina;
  const rolled = count && rollDice(state, { ship, crew }, purpose, { count, automatic }, table);
  return { passed, damage: halvesTotal ? Math.floor(rolled / 2) : rolled };
}

export function strainNamedCrew(state: State, ship: Ship, burn: number, table: Table): void {
  if (burn === 0) return;
  ship.crew.forEach((officer, crew) => {
    if (!isStanding(officer)) return;
    const { passed, damage } = endure(state, ship, crew, burn, table);
    table.log({ type: "strain", ship: ship.id, passed, ...hurt(ship, crew, damage, table) });
  });
}

/** The unnamed crew make one test between them, which has no line of its own in the log. */
export function strainUnnamedCrew(state: State, ship: Ship, burn: number, table: Table): Toll | undefined {
  if (burn === 0 || unnamedHealth(ship) === 0) return undefined;
  return hurtUnnamed(ship, endure(state, ship, undefined, burn, table).damage);
}
