// What one battle hands on to the next.

import { asStored } from "../base/json.js";
import { lookAt, lookOf } from "./looks.js";
import { isDone } from "./mission/tasks.js";
import { holderSpecOf } from "./modifiers/spec.js";
import type { Ruleset, Scenario, ShipSpec } from "./ruleset.js";
import { campOf, isNeutral } from "./stances.js";
import type { Arrival, DoctrineName, Ship, State } from "./state.js";

/** A ship as it would start its next battle, with its damage, its secrets and its unfinished tasks. */
export function carriedOver(rules: Ruleset, ship: Ship, usual?: DoctrineName): ShipSpec {
  const spec = rules.format.carryOver(ship);
  const tasks = ship.tasks.flatMap(({ progress, ...task }) =>
    isDone({ ...task, progress }) ? [] : { ...task, needs: task.needs - progress },
  );
  return asStored({
    ...spec,
    ...holderSpecOf(ship),
    crew: spec.crew?.map((member, place) => ({ ...member, ...holderSpecOf(ship, place) })),
    doctrine: ship.doctrine === usual ? undefined : ship.doctrine,
    morale: ship.morale === "steady" ? undefined : ship.morale,
    status: ship.status === "disabled" || ship.status === "surrendered" ? ship.status : undefined,
    hidden: ship.hidden || undefined,
    visibility: ship.visibility === "known" ? undefined : ship.visibility,
    tasks: tasks.length > 0 ? tasks : undefined,
  });
}

/** The ships that were not destroyed, as a scenario to edit, with no mission yet. A side may be left with none. */
export function sequelOf({
  rules,
  scenario,
  state,
}: {
  rules: Ruleset;
  scenario: Scenario;
  state: State;
}): Scenario {
  const survivors = state.ships.filter(({ status, removed }) => status !== "destroyed" && !removed);
  const sides = scenario.sides.map((side, id) => {
    const allies = campOf(state, id).flatMap((ally) => (ally < id ? (state.sides[ally]?.name ?? []) : []));
    const ships = [
      ...survivors
        .filter((ship) => ship.side === id)
        .map((ship) => ({ ...carriedOver(rules, ship, side.doctrine), ...lookOf(state, ship.id) })),
      ...state.arrivals
        .filter((arrival) => arrival.side === id)
        .map((arrival) => stillToCome(state, arrival)),
    ];
    return {
      ...side,
      allies: allies.length > 0 ? allies : undefined,
      neutral: campOf(state, id).every((ally) => isNeutral(state, ally)) || undefined,
      objectives: undefined,
      ships,
    };
  });
  const secretRolls = state.secretRolls || undefined;
  return asStored({
    ...scenario,
    briefing: undefined,
    chase: undefined,
    secretRolls,
    coach: state.coach || undefined,
    settings: state.settings,
    sides,
  });
}

export function stillToCome(state: State, { name, spec, look }: Arrival): ShipSpec {
  return { ...spec, ...lookAt(state, look), name, count: undefined, orders: undefined };
}
