import { useMemo } from "react";
import type { Ruleset, Scenario, ShipSpec } from "../../engine/ruleset.js";
import { shipJsonSchema } from "../../scenario/json-schema.js";
import { Binding, type Entry } from "./form/binding.js";
import { isStockType, scenarioArmedWith } from "./houseTypes.js";

export interface ShipForm {
  rules: Ruleset;
  fields: Binding;
  /** The ship as the rules read it, unless something is wrong. */
  checked: ShipSpec | undefined;
  /** The new types of weapon in the scenario that the ship is part of. */
  houseTypes: readonly string[];
  /** An empty scenario with that one's house weapons, unless something is wrong with them. */
  house: Scenario | undefined;
}

export function useShipForm(
  rules: Ruleset,
  ship: object,
  onChange: (ship: Entry) => void,
  houseWeapons?: object,
): ShipForm {
  const schema = useMemo(() => shipJsonSchema(rules), [rules]);
  const { data, error } = useMemo(() => rules.format.ship.safeParse(ship), [rules, ship]);
  const fields = new Binding(schema, ship, error?.issues ?? [], (value) => onChange(value as Entry));
  const houseTypes = Object.keys(houseWeapons ?? {}).filter((type) => !isStockType(rules, type));
  const house = useMemo(() => houseWeapons && scenarioArmedWith(rules, houseWeapons), [rules, houseWeapons]);
  return { rules, fields, checked: data, houseTypes, house };
}
