// What a side takes a ship and its attacks to be, until it knows their figures.
import { lazy } from "../../base/lazy.js";
import { merged } from "../../base/merged.js";
import type { Sight } from "../../engine/sight.js";
import { figuresOf } from "./setup.js";
import { shipSpec } from "./spec.js";
import type { Attack, Ship, State } from "./state.js";
import { WEAPONS } from "./tables.js";

const TYPICAL_SENSORS = 1;
/** A disguised ship lacks the real one's mounts, so its attacks and grapples are all put down to its first. */
const STAND_IN_MOUNT = 0;

const typicalSpec = lazy(() =>
  shipSpec.parse({
    name: "Typical",
    size: "large",
    sensors: TYPICAL_SENSORS,
    weapons: ["pdc", "rail gun", "torpedo"],
  }),
);

export function disguise(ship: Ship): Ship {
  const typical = merged(ship, figuresOf(typicalSpec()));
  if (ship.visibility !== "contact") typical.size = ship.size;
  return typical;
}

/** Anyone can see what kind of attack it is, and when it will arrive. */
export function disguiseAttack(attack: Attack): Attack {
  const { type } = attack;
  const isMishap = type === "hazard" || type === "explosion";
  const { name, dice, bonus } = isMishap ? { ...WEAPONS.pdc, name: type } : WEAPONS[type];
  const weapon = isMishap ? null : STAND_IN_MOUNT;
  return {
    ...attack,
    weapon,
    name,
    dice,
    bonus,
    aim: "damage",
    sensors: TYPICAL_SENSORS,
    weaponsLoss: 0,
    rolledDamage: null,
  };
}

/** No attack is dropped: firing gave its ship away, and questions name attacks and hits by their places. */
export function conceal(state: State, sight: Sight): State {
  const isKnown = ({ attacker, rolledDamage }: Attack): boolean =>
    rolledDamage === null ? sight.knows(attacker) : sight.trusts(attacker);
  const isAllKnown =
    state.gaps.length + state.grapples.length === 0 &&
    state.attacks.every(isKnown) &&
    state.hits.every(isKnown);
  if (isAllKnown) return state;
  const seen = (attack: Attack): Attack => {
    if (isKnown(attack)) return attack;
    return sight.knows(attack.attacker) ? { ...attack, rolledDamage: null } : disguiseAttack(attack);
  };
  return {
    ...state,
    attacks: state.attacks.map(seen),
    hits: state.hits.map(seen),
    gaps: state.gaps.filter(({ quarry, pursuer }) => sight.detects(quarry) && sight.detects(pursuer)),
    grapples: state.grapples
      .filter(({ ship, target }) => sight.detects(ship) && sight.detects(target))
      .map((grapple) => (sight.knows(grapple.ship) ? grapple : { ...grapple, weapon: STAND_IN_MOUNT })),
  };
}
