// The lasting part of damage: unrepaired critical hits, and what being past a threshold does to a ship.
import { at } from "../../../base/lists.js";
import { hullThreshold, strainThreshold, topSpeedOf, zonesOf } from "../ship.js";
import type { Fault, Outage, Ship, State } from "../state.js";
import { AVERAGE, CRITICALS, type FaultName, MOST_DEFENSE, SMALL_CRAFT } from "../tables.js";

export function severityOf(name: FaultName): number {
  return name === "Destroyed Component" ? AVERAGE : CRITICALS[name].severity;
}

/** The most defense that a fault takes from a zone. */
function drainOf(name: FaultName, isStruck: boolean): number {
  switch (name) {
    case "Losing Power to Shields":
      return Number(isStruck);
    case "Shields Failing":
      return 1;
    case "Shields Down":
      return isStruck ? MOST_DEFENSE : 1;
    case "Shield Overload":
      return MOST_DEFENSE;
    default:
      return 0;
  }
}

export function addFault(
  ship: Ship,
  name: FaultName,
  round: number,
  zone: number,
  outage: Outage | null,
): void {
  const drained = [0, 0, 0, 0];
  for (const other of zonesOf(ship)) {
    drained[other] = Math.min(at(ship.shields, other), drainOf(name, other === zone));
    ship.shields[other] = at(ship.shields, other) - at(drained, other);
  }
  ship.faults.push({ name, round, zone, drained, outage, repaired: false });
  limitSpeed(ship);
}

/** A ship whose engines are down coasts on. Any other slows to what it can now do. */
export function limitSpeed(ship: Ship): void {
  const top = topSpeedOf(ship);
  ship.speed = Math.min(ship.speed, top > 0 ? top : ship.topSpeed);
}

/** The defense that comes back goes first to any other fault that found too little to take. */
export function removeFault(ship: Ship, fault: Fault): void {
  ship.faults.splice(ship.faults.indexOf(fault), 1);
  for (const zone of zonesOf(ship)) {
    let points = at(fault.drained, zone);
    for (const other of ship.faults) {
      const taken = Math.min(points, drainOf(other.name, other.zone === zone) - at(other.drained, zone));
      other.drained[zone] = at(other.drained, zone) + taken;
      points -= taken;
    }
    ship.shields[zone] = Math.min(MOST_DEFENSE, at(ship.shields, zone) + points);
  }
}

/** Nobody rolls a critical hit for such a craft when its hull gives way. */
export function isExpendable(ship: Ship): boolean {
  return ship.minions > 0 || (ship.silhouette <= SMALL_CRAFT && ship.crew.length === 0);
}

/** Damage must exceed a threshold: equalling it does nothing. */
function thresholdPassed(ship: Ship): Ship["overwhelmed"] {
  if (ship.hullTrauma > hullThreshold(ship)) return "hull";
  return ship.systemStrain > strainThreshold(ship) ? "strain" : null;
}

/** Returns true if the ship has crossed a threshold, either way. Otherwise a game master's ruling stands. */
export function updateStatus(state: State, ship: Ship): boolean {
  const passed = thresholdPassed(ship);
  if (passed === ship.overwhelmed) return false;
  ship.overwhelmed = passed;
  if (ship.status === "fled" || ship.status === "surrendered") return true;
  if (passed === null) ship.status = "fighting";
  else if (ship.status !== "destroyed") {
    const blowsUp = passed === "hull" && isExpendable(ship) && !state.settings.disableSmallCraft;
    ship.status = blowsUp ? "destroyed" : "disabled";
  }
  return true;
}
