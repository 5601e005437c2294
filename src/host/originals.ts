import type { Battle } from "../engine/battle.js";
import { lookOf } from "../engine/looks.js";
import { stateAfter, stateBefore } from "../engine/patch.js";
import type { ShipSpec } from "../engine/ruleset.js";
import { carriedOver } from "../engine/sequel.js";
import type { Ship, State } from "../engine/state.js";

/** Each ship, by its id, as it was when it came into the battle, with nothing of when or where that was. */
export function originalsOf({ rules, scenario, steps, position, state: now }: Battle): ShipSpec[] {
  const designOf = (state: State, ship: Ship): ShipSpec => ({
    ...carriedOver(rules, ship, scenario.sides[ship.side]?.doctrine),
    ...lookOf(state, ship.id),
  });
  let state = stateBefore(position.state, steps);
  const specs = state.ships.map(
    (ship) =>
      scenario.sides[ship.side]?.ships.find(({ name }) => name === ship.stem) ?? designOf(state, ship),
  );
  const moveTo = (next: State): void => {
    for (const ship of next.ships.slice(specs.length)) {
      const arrival = state.arrivals.find(({ name }) => name === ship.name);
      specs.push(arrival?.spec ?? { ...designOf(next, ship), name: ship.stem });
    }
    state = next;
  };
  for (const step of steps) if (specs.length < now.ships.length) moveTo(stateAfter(state, [step]));
  moveTo(now);
  return specs.map(withoutEntrance);
}

export function withoutEntrance(spec: ShipSpec): ShipSpec {
  const { count, arrives, announced, range, status, orders, ...design } = spec;
  return design;
}
