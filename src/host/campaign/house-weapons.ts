// Keeps a campaign's own types of weapon in step with the ships that carry them.
import { InputError } from "../../base/errors.js";
import { findWord, listed, quoted } from "../../base/words.js";
import type { Scenario, ShipSpec } from "../../engine/ruleset.js";
import { valueUnder } from "../../scenario/fields.js";
import type { Campaign, HouseRules } from "./campaign.js";

/** The house rules, with those of a scenario's own types of weapon that these ships carry. */
export function houseArming<House extends HouseRules>(
  house: House,
  ships: readonly ShipSpec[],
  scenario: Scenario,
): House {
  const known = valueUnder(house, "weapons") ?? {};
  const carried = ships.flatMap(houseTypesIn);
  const added = Object.entries(valueUnder(scenario, "weapons") ?? {}).filter(
    ([name]) => findWord(name, carried) && !findWord(name, Object.keys(known)),
  );
  const weapons = { ...known, ...Object.fromEntries(added) };
  return added.length > 0 ? { ...house, weapons } : house;
}

/** A house type that the ship carries and these rules lack. */
export function missingType(house: HouseRules, ship: ShipSpec): string | undefined {
  const known = Object.keys(valueUnder(house, "weapons") ?? {});
  return houseTypesIn(ship).find((type) => !findWord(type, known));
}

/** Refuses new house rules that drop a type which the party carries. */
export function requireTypesKept({ house: before, party }: Campaign, after: HouseRules): void {
  const dropped = Object.keys(valueUnder(before, "weapons") ?? {}).filter(
    (type) => !findWord(type, Object.keys(valueUnder(after, "weapons") ?? {})),
  );
  for (const type of dropped) {
    const names = party.flatMap(({ spec }) => (findWord(type, houseTypesIn(spec)) ? spec.name : []));
    if (names.length > 0)
      throw new InputError(
        `The house weapon ${quoted(type)} is still mounted on ${listed(names)}. Take it off there, or change its type, before you remove it here.`,
      );
  }
}

/** Under every rule set, a weapon names its house type by the key `house`. */
function houseTypesIn(part: unknown): string[] {
  if (typeof part !== "object" || part === null) return [];
  return Object.entries(part).flatMap(([key, value]) =>
    key === "house" ? String(value) : houseTypesIn(value),
  );
}
