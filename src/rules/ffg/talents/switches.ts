// Whom a talent's standing modifier serves, what a switch costs, and when the autopilot throws one.
import { sumOf } from "../../../base/lists.js";
import type { Roller, Spending, Use } from "../../../engine/modifiers/standing.js";
import { isAutomatic } from "../../../engine/state.js";
import { characterAt, headcount, isStanding, pilotOf, strainToSpare } from "../crew.js";
import { handlingOf, hullThreshold } from "../ship.js";
import type { Ship, State } from "../state.js";
import { colorOf, flipDestiny, pointsFor } from "./destiny.js";
import { has } from "./held.js";
import { DESTINY_POINT, TALENTS } from "./table.js";

/** The rolls on which the autopilot thinks a point or a use well spent. */
const isWeighty = (kind: string): boolean => kind === "attack" || kind === "chase" || kind === "task";

const strainOf = ({ modifier }: Use): number => modifier.price?.strain ?? 0;
const pointsOf = ({ modifier }: Use): number => modifier.price?.[DESTINY_POINT] ?? 0;

/** With nobody named, it is the unnamed character whose turn it is, or else the first of them, or the pilot. */
function payerOf({ turn }: State, { ship, crew }: Use<Ship>): number {
  if (crew !== undefined) return crew;
  if (ship.hands.length === 0) return pilotOf(ship) ?? 0;
  return turn?.ship === ship.id ? Math.max(turn.place, ship.crew.length) : ship.crew.length;
}

/** A talent written on the ship is its unnamed crew's, and one that guards the ship needs its holder on their feet. */
function applies({ modifier, address, ship, crew }: Use<Ship>): boolean {
  const rule =
    modifier.origin === "rules" && address.ship !== undefined ? TALENTS.get(modifier.name) : undefined;
  if (!rule) return true;
  if (!modifier.incoming) return crew === modifier.holder;
  if (!rule.pilotOnly) return isStanding(characterAt(ship, modifier.holder ?? headcount(ship) - 1));
  const pilot = pilotOf(ship);
  return pilot !== undefined && (modifier.holder ?? ship.crew.length) === Math.min(pilot, ship.crew.length);
}

function canPay(state: State, use: Use<Ship>, others: readonly Use<Ship>[]): boolean {
  const { ship, modifier } = use;
  if (!modifier.incoming && !applies(use)) return false;
  if (pointsOf(use) > 0) {
    const color = colorOf(state, ship.side);
    const isSecond = others.some((other) => pointsOf(other) > 0 && colorOf(state, other.ship.side) === color);
    return !isSecond && pointsFor(state, ship) >= pointsOf(use);
  }
  const strain = strainOf(use) + sumOf(others, (other) => (other.ship === ship ? strainOf(other) : 0));
  return strainOf(use) === 0 || strain <= strainToSpare(ship, payerOf(state, use));
}

function pay(state: State, use: Use<Ship>): void {
  if (pointsOf(use) > 0) flipDestiny(state, use.ship, pointsOf(use));
  if (strainOf(use) > 0) characterAt(use.ship, payerOf(state, use)).strain += strainOf(use);
}

/** The autopilot never spends more than half of a character's strain threshold. */
export function canSpareStrain(ship: Ship, place: number, strain: number): boolean {
  return strainToSpare(ship, place) - strain >= characterAt(ship, place).threshold / 2;
}

/** The light side's points are left to any people who share them, and the dark side's are not spent on minions. */
export function mayUseDestiny(state: State, ship: Ship): boolean {
  if (colorOf(state, ship.side) === "dark") return ship.minions === 0;
  return state.ships.every((other) => isAutomatic(state, other) || colorOf(state, other.side) !== "light");
}

function isWorthAPoint(state: State, use: Use<Ship>, isAttack: boolean, { against }: Roller<Ship>): boolean {
  const { ship, modifier } = use;
  // A point that turned over with nobody in sight would give a hidden ship away.
  if (ship.hidden && !isAttack) return false;
  if (modifier.incoming) return isAttack && ship.hullTrauma > hullThreshold(ship) / 2;
  const holder = { ship, place: payerOf(state, use) };
  const wantsPort =
    isAttack && against?.visibility === "known" && against.massive > 0 && has(holder, "Exhaust Port");
  if (modifier.name === "Exhaust Port") return wantsPort;
  const { light = 0, dark = 0 } = state.destiny ?? {};
  const hasPlenty = 2 * pointsFor(state, ship) > light + dark;
  return hasPlenty && !wantsPort && !(isAttack && has(holder, "Dead to Rights"));
}

function isWorthIt(state: State, use: Use<Ship>, kinds: readonly string[], roller: Roller<Ship>): boolean {
  const { ship, modifier } = use;
  const fitsAnyCheck = modifier.origin === "rules";
  if (fitsAnyCheck && !kinds.some(isWeighty)) return false;
  if (pointsOf(use) > 0)
    return isWorthAPoint(state, use, kinds.includes("attack"), roller) && mayUseDestiny(state, ship);
  if (modifier.name === "Sense Danger" && fitsAnyCheck)
    return kinds.includes("piloting")
      ? state.settings.terrain > 0 || handlingOf(ship) < 0
      : roller.against?.visibility === "known" && roller.against.shields.some(Boolean);
  return strainOf(use) === 0 || canSpareStrain(ship, payerOf(state, use), strainOf(use));
}

export const spending: Spending<State> = { applies, canPay, pay, isWorthIt };
