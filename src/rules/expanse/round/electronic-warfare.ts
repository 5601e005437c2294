import { sum } from "../../../dice/sum.js";
import { amount } from "../../../engine/question.js";
import { isFighting } from "../../../engine/state.js";
import { type Contender, contend, lead, type TestRoll, usesCriticals } from "../dice.js";
import type { Table } from "../game.js";
import { officerFor, sensorsOf, shortHanded, skillOf } from "../ship.js";
import type { Ship, State } from "../state.js";
import { ORDINARY_TN } from "../tables.js";
import { trySystem } from "./faults.js";
import { offerStunts, takeGuidance } from "./stunts.js";

const TARGET = [{ source: "Base", value: ORDINARY_TN }];

function electronicWarfareTest(state: State, ship: Ship): TestRoll {
  const crew = officerFor(ship, "sensors");
  return {
    purpose: "electronic warfare",
    ship: ship.id,
    crew,
    criticals: usesCriticals(state),
    dramatic: true,
    modifiers: [
      skillOf(ship, crew, "computers"),
      { source: "Sensors", value: sensorsOf(ship) },
      shortHanded(ship),
    ],
    target: TARGET,
  };
}

/** The best roll of the battle wins, if it reaches the TN. A hidden ship keeps its sensors quiet. */
export function electronicWarfare(state: State, table: Table): void {
  offerStunts(state, "electronic warfare", table);
  const ships = state.ships.filter((ship) => isFighting(ship) && !ship.hidden);
  for (const ship of ships) trySystem(ship, "sensors", table);

  let best: Contender | undefined;
  let winner: Ship | undefined;
  for (const ship of ships) {
    const contender = contend(table, takeGuidance(ship, electronicWarfareTest(state, ship)));
    if (!contender.result.passed) continue;
    const ahead = best ? lead(contender, best) : 1;
    if (ahead > 0) {
      best = contender;
      winner = ship;
    } else if (ahead === 0 && winner?.side !== ship.side) {
      winner = undefined;
    }
  }

  if (winner) splitBonus(winner, table);
  else if (ships.length > 0) table.log({ type: "electronic warfare lost" });
}

function splitBonus(ship: Ship, table: Table): void {
  table.log({ type: "electronic warfare won", ship: ship.id });
  const crew = officerFor(ship, "sensors");
  const points = Math.max(
    0,
    table.roll(sum, { purpose: "bonus die", ship: ship.id, crew, count: 1, modifiers: [] }).total,
  );
  const attack = table.choose({
    kind: "split",
    ship: ship.id,
    crew,
    input: amount("points for attack", 0, points),
  });
  ship.passing.ewAttack = attack;
  ship.passing.ewDefense = points - attack;
  table.log({ type: "bonus split", ship: ship.id, attack, defense: points - attack });
}
