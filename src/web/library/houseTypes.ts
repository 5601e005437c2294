import { z } from "zod";
import type { Ruleset, Scenario } from "../../engine/ruleset.js";
import { Binding } from "./form/binding.js";

/** Only a stock type can be in the scenario's `weapons` with no figures of its own. */
export function isStockType({ format }: Ruleset, name: string): boolean {
  const weapons = format.scenarioKeys?.weapons;
  return weapons !== undefined && z.safeParse(weapons, { [name]: {} }).success;
}

/** Undefined while the weapons, as typed, have a fault. */
export function scenarioArmedWith({ id, format }: Ruleset, typed: object): Scenario | undefined {
  const schema = format.scenarioKeys?.weapons;
  const weapons = schema && z.safeParse(schema, typed).data;
  const empty = { rules: id, title: "", range: format.defaultRange, settings: {}, sides: [] };
  return weapons ? { ...empty, ...{ weapons } } : undefined;
}

/** A weapon's type as one choice, of stock and house types alike. The rules move a house type to the `house` key. */
export function typeChoice(weapon: Binding, key: string, houseTypes: readonly string[]): Binding {
  const { schema, value, issues, isRequired } = weapon.key(key);
  const { house, [key]: _, ...others } = weapon.entry;
  return new Binding(
    { ...schema, enum: [...(schema.enum ?? []), ...houseTypes] },
    house ?? value,
    issues,
    (type) => weapon.set(type === undefined ? others : { [key]: type, ...others }),
    key,
    isRequired,
  );
}
