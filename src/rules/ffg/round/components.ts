import { type Pick, pick } from "../../../engine/question.js";
import { named } from "../crew.js";
import type { Plan, Table } from "../game.js";
import { isCapital, isOut, isScannedBy, looksCapital, refereeFor } from "../ship.js";
import { NONE, type Outage, type Ship } from "../state.js";
import { type Component, LARGE_COMPONENTS, SMALL_COMPONENTS } from "../tables.js";

const SMALL = pick("component", SMALL_COMPONENTS);
const LARGE = pick("component", LARGE_COMPONENTS);
export const WEAPONS_ONLY = pick<Component>("component", ["weapon"]);

function workingWeapons(ship: Ship): number[] {
  return [...ship.weapons.keys()].filter((index) => !isOut(ship, "weapon", index));
}

/** The attacker picks, or the game master where there is none. Only one who knows the guns can single one out. */
export function chooseComponent(
  { state, ship, place, target }: Plan,
  zone: number,
  table: Table,
  components: Pick<Component> = looksCapital(target) ? LARGE : SMALL,
): Outage {
  const chooser = ship === target ? refereeFor(state, ship) : ship;
  const working = workingWeapons(target);
  const knowsGuns = target.visibility === "known" || isScannedBy(target, chooser.side);
  const [component, weapon] = table.choose({
    kind: "component",
    ship: chooser.id,
    crew: chooser === ship ? named(ship, place) : undefined,
    target: target.id,
    input: [components, pick("weapon", knowsGuns && working.length > 0 ? working : [NONE])] as const,
  });
  if (component === "weapon") return { component, part: weapon === NONE ? (working[0] ?? 0) : weapon };
  return { component, part: component === "shields" && isCapital(target) ? zone : NONE };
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
  ship.knockedOut.push({ component: outage.component, part: outage.part, until });
  tellOutage(ship, outage, until, table);
}
