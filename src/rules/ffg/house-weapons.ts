// A scenario's own types of weapon, and its changes to the stock ones.

import { isRecord } from "../../base/json.js";
import { findWord, fold } from "../../base/words.js";
import { valueUnder } from "../../scenario/fields.js";
import type { HouseWeapons, WeaponSpec } from "./spec.js";
import { STOCK_WEAPONS, type StockWeapon, WEAPON_TYPES } from "./tables.js";

const BLANK: StockWeapon = { range: "close", damage: 0, critical: 0, qualities: [] };

function figuresOf(type: string, house: HouseWeapons): StockWeapon {
  const stock = findWord(type, WEAPON_TYPES);
  const changes = house[findWord(type, Object.keys(house)) ?? ""];
  const like = changes?.like ?? stock;
  // A new type that is like a changed stock one takes on the change.
  const base = like === undefined ? BLANK : stock ? STOCK_WEAPONS[like] : figuresOf(like, house);
  if (!changes) return base;
  const { range = base.range, damage = base.damage, critical = base.critical, qualities = [] } = changes;
  return { range, damage, critical, qualities: [...base.qualities, ...qualities] };
}

/** The type that supplies whatever a weapon leaves out, if it has one. */
export function typeOf(spec: WeaponSpec, house?: HouseWeapons): (StockWeapon & { name: string }) | undefined {
  const stock =
    spec.type ?? (spec.damage === undefined ? findWord(spec.name ?? "", WEAPON_TYPES) : undefined);
  const name = spec.house ?? stock;
  if (name === undefined) return undefined;
  return { name, ...(house ? figuresOf(name, house) : stock ? STOCK_WEAPONS[stock] : BLANK) };
}

function keyOf(typed: unknown, key: string): string | undefined {
  return isRecord(typed) ? Object.keys(typed).find((each) => fold(each) === key) : undefined;
}

/** Moves a type that the scenario defines to the weapon's `house` key, and any other back to `type` to be checked. */
function prepareWeapon(typed: unknown, defined: readonly string[]): unknown {
  const weapon = typeof typed === "string" ? { type: typed } : typed;
  if (!isRecord(weapon)) return typed;
  const stated = valueUnder(weapon, "type") ?? valueUnder(weapon, "house");
  const type =
    stated ?? (valueUnder(weapon, "damage") === undefined ? valueUnder(weapon, "name") : undefined);
  const house = typeof type === "string" && !findWord(type, WEAPON_TYPES) && findWord(type, defined);
  if (!house && valueUnder(weapon, "house") === undefined) return typed;
  const rest = Object.entries(weapon).filter(([key]) => !["type", "house"].includes(fold(key)));
  return { ...Object.fromEntries(rest), ...(house ? { house } : { type }) };
}

export function prepareShip(ship: unknown, scenario: unknown): unknown {
  const [key, map] = [keyOf(ship, "weapons"), valueUnder(scenario, "weapons")];
  if (!isRecord(ship) || key === undefined || scenario === undefined) return ship;
  const defined = isRecord(map) ? Object.keys(map) : [];
  const weapons = ship[key];
  return {
    ...ship,
    [key]: Array.isArray(weapons)
      ? weapons.map((weapon) => prepareWeapon(weapon, defined))
      : prepareWeapon(weapons, defined),
  };
}
