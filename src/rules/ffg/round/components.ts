import { pick } from "../../../engine/question.js";
import { named, pilotOf } from "../crew.js";
import type { Intent, Table } from "../game.js";
import { isCapital, isOut, looksCapital, refereeFor, scanBy } from "../ship.js";
import { NONE, type Outage, type Ship } from "../state.js";
import { type Component, LARGE_COMPONENTS, SMALL_COMPONENTS } from "../tables.js";
import { attachmentRanks } from "../talents/held.js";

const PILOTS_PICK = 3;

function workingWeapons(ship: Ship): number[] {
  return [...ship.weapons.keys()].filter((index) => !isOut(ship, "weapon", index));
}

function componentsOf(ship: Ship): readonly Component[] {
  return looksCapital(ship) ? LARGE_COMPONENTS : SMALL_COMPONENTS;
}

interface Chooser {
  ship: Ship;
  crew: number | undefined;
  isDefending: boolean;
}

/** Only one who knows the guns can single one out. A scan shows them, but not which are out. */
function weaponsOffered({ ship, isDefending }: Chooser, target: Ship): number[] {
  if (isDefending || target.visibility === "known") return workingWeapons(target);
  return scanBy(target, ship.side) ? [...target.weapons.keys()] : [];
}

function askForComponent(
  chooser: Chooser,
  target: Ship,
  zone: number,
  components: readonly Component[],
  table: Table,
): Outage {
  const { ship, crew, isDefending } = chooser;
  const working = workingWeapons(target);
  const offered = weaponsOffered(chooser, target);
  const { component, weapon } = table.choose({
    kind: "component",
    ship: ship.id,
    crew,
    target: target.id,
    isDefending,
    input: {
      component: pick("component", components),
      weapon: pick("weapon", offered.length > 0 ? offered : [NONE]),
    },
  });
  if (component === "weapon")
    return { component, part: working.includes(weapon) ? weapon : (working[0] ?? 0) };
  return { component, part: component === "shields" && isCapital(target) ? zone : NONE };
}

/** The attacker picks, or the game master where there is none. */
export function chooseComponent(
  { state, ship, place, target }: Intent,
  zone: number,
  table: Table,
  components: readonly Component[] = componentsOf(target),
): Outage {
  const chooser = ship === target ? refereeFor(state, ship) : ship;
  const crew = chooser === ship ? named(ship, place) : undefined;
  return askForComponent({ ship: chooser, crew, isDefending: false }, target, zone, components, table);
}

/** The last mod of Hydraulic Control Circuits gives a critical hit's choice to the target's pilot. */
export function componentOfCritical(blow: Intent, zone: number, table: Table): Outage {
  const { target } = blow;
  if (attachmentRanks(target, "Hydraulic Control Circuits") < PILOTS_PICK)
    return chooseComponent(blow, zone, table);
  const pilot = { ship: target, crew: named(target, pilotOf(target) ?? 0), isDefending: true };
  return askForComponent(pilot, target, zone, componentsOf(target), table);
}

export function tellOutage(
  ship: Ship,
  { component, part }: Outage,
  until: number | null,
  table: Table,
): void {
  const weapon = component === "weapon" ? (ship.weapons[part]?.name ?? null) : null;
  table.log({ type: "component", ship: ship.id, component, weapon, until });
}

export function knockOut(ship: Ship, outage: Outage, until: number, table: Table): void {
  ship.knockedOut.push({ until, ...outage });
  tellOutage(ship, outage, until, table);
}
