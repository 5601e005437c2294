import { fold } from "../../../base/words.js";
import { isCrewed, isStanding, unnamedHealth } from "../crew.js";
import type { Toll, Wound } from "../events.js";
import type { Table } from "../game.js";
import { rollDice } from "../rolls.js";
import type { Ship, State } from "../state.js";
import { USUAL_COMPARTMENT } from "../tables.js";
import { oneAtRandom } from "./at-random.js";
import { hurt, hurtUnnamed } from "./casualties.js";

interface Casualties {
  named: Wound[];
  unnamed?: Toll;
}

/** Each blast does 1d6, less Armor, to everyone in one occupied compartment. */
export function sufferCollateral(state: State, ship: Ship, blasts: number, table: Table): Casualties {
  const casualties: Casualties = { named: [] };
  for (let blast = 0; blast < blasts && isCrewed(ship); blast++) {
    const struck = compartmentStruck(state, ship, table);
    const caught = ship.crew.filter(
      (officer) => isStanding(officer) && keyOf(officer.compartment) === struck,
    );
    const automatic = caught.length === 0 || undefined;
    const purpose = automatic ? "unnamed crew's collateral" : "collateral";
    const damage = rollDice(state, { ship }, purpose, { count: 1, automatic }, table);
    for (const officer of caught)
      casualties.named.push(hurt(ship, ship.crew.indexOf(officer), damage - officer.armor, table));
    if (struck === USUAL_COMPARTMENT && unnamedHealth(ship) > 0) {
      const { harm, down } = hurtUnnamed(ship, damage);
      casualties.unnamed = { harm: harm + (casualties.unnamed?.harm ?? 0), down };
    }
  }
  return casualties;
}

function compartmentStruck(state: State, ship: Ship, table: Table): string {
  const standing = ship.crew.filter(isStanding);
  if (standing.every(({ compartment }) => compartment === USUAL_COMPARTMENT)) return USUAL_COMPARTMENT;
  const occupied = new Map<string, { name: string }>();
  for (const { compartment } of standing) occupied.set(keyOf(compartment), { name: compartment });
  // A person is asked for this die only when it chooses between named people.
  const automatic = occupied.size < 2 || undefined;
  if (unnamedHealth(ship) > 0) occupied.set(USUAL_COMPARTMENT, { name: USUAL_COMPARTMENT });
  return keyOf(oneAtRandom(state, ship, "compartment struck", [...occupied.values()], table, automatic).name);
}

/** A compartment is the same however it is spelled. */
function keyOf(compartment: string): string {
  return compartment === USUAL_COMPARTMENT ? compartment : fold(compartment);
}
