// A scenario's own types of weapon, and its changes to the stock ones.

import { isRecord } from "../../base/json.js";
import { fold } from "../../base/words.js";
import { valueUnder } from "../../scenario/fields.js";
import { type HouseWeapons, parseDamage, type Spec, stockType } from "./spec.js";
import type { Pattern } from "./state.js";
import { BANDS, isTorpedo, WEAPONS, type WeaponType } from "./tables.js";

type Mount = Spec["weapons"][number];

/** Writes `gauss rifle` as `{ type: rail gun, house: gauss rifle }`, so that the ship can be read by itself. */
export function prepareShip(ship: unknown, scenario: unknown): unknown {
  const [weapons, house] = [valueUnder(ship, "weapons"), valueUnder(scenario, "weapons")];
  if (!isRecord(ship) || !isRecord(house) || weapons === undefined) return ship;
  const prepared = [weapons].flat().map((weapon) => {
    const keys = isRecord(weapon) ? weapon : { type: weapon };
    const name = valueUnder(keys, "type");
    if (typeof name !== "string" || stockType(name)) return weapon;
    const like = valueUnder(valueUnder(house, name), "like");
    return like === undefined ? weapon : { ...replaced(keys, "type", like), house: name };
  });
  return replaced(ship, "weapons", prepared);
}

function replaced(keys: object, key: string, value: unknown): object {
  return Object.fromEntries(
    Object.entries(keys).map(([typed, old]) => [typed, fold(typed) === key ? value : old]),
  );
}

function entryFor(house: HouseWeapons, name: string | undefined): HouseWeapons[string] | undefined {
  if (name === undefined) return undefined;
  return Object.entries(house).find(([typed]) => fold(stockType(typed) ?? typed) === fold(name))?.[1];
}

/** A mount follows its house type if that is changed, but keeps a plasma warhead that its ship gave it. */
export function typeOf(mount: Mount, house: HouseWeapons): WeaponType {
  const { like = mount.type } = entryFor(house, mount.house) ?? {};
  return isTorpedo(like) && mount.type === "plasma torpedo" ? mount.type : like;
}

/** The stock figures, then the scenario's changes to that type, then those of the house type. */
export function patternOf(type: WeaponType, name: string | undefined, house: HouseWeapons): Pattern {
  const { damage, range, arc = "fore", ammo = null } = { ...entryFor(house, type), ...entryFor(house, name) };
  const { dice, bonus } = damage && type !== "grappler" ? parseDamage(damage) : WEAPONS[type];
  return { dice, bonus, reach: range ? BANDS.indexOf(range) : WEAPONS[type].reach, arc, ammo };
}
