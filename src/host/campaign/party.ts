// The party's ships between battles. Each is kept as a battle would hand it on, so that versions can be compared.
import { InputError } from "../../base/errors.js";
import { asStored } from "../../base/json.js";
import { at } from "../../base/lists.js";
import { quoted } from "../../base/words.js";
import { lookOf } from "../../engine/looks.js";
import type { Ruleset, Scenario, ShipSpec } from "../../engine/ruleset.js";
import { carriedOver } from "../../engine/sequel.js";
import { musteredState } from "../../engine/setup.js";
import type { Ship, State } from "../../engine/state.js";
import { readScenario } from "../../rules/battles.js";
import { rulesNamed } from "../../rules/index.js";
import { isAlike, merge } from "../../scenario/merge.js";
import { shipFrom } from "../../scenario/read.js";
import { newId } from "../ids.js";
import { CHORES, type Chore } from "./api.js";
import {
  CAMPAIGN_LIMITS,
  type Campaign,
  type Encounter,
  type HouseRules,
  type PartyShip,
} from "./campaign.js";
import { houseArming, missingType } from "./house-weapons.js";

type Setting = Pick<Campaign, "rules" | "side" | "house">;

export function houseOf({ rules, title, range, sides, briefing, chase, ...house }: Scenario): HouseRules {
  return house;
}

/** A scenario of these ships alone. */
export function partyScenario({ rules, side, house }: Setting, ships: ShipSpec[]): Scenario {
  const sides: Scenario["sides"] = [{ name: side, players: true, doctrine: "standard", ships }];
  return { ...house, rules, title: side, range: rulesNamed(rules).format.defaultRange, sides };
}

export function openingOf(campaign: Campaign): Scenario {
  const scenario = partyScenario(
    campaign,
    campaign.party.flatMap(({ spec, lost }) => (lost ? [] : spec)),
  );
  const enemy = { name: "The enemy", players: false, doctrine: "standard" as const, ships: [] };
  return { ...scenario, title: "New encounter", sides: [...scenario.sides, enemy] };
}

/** The encounter with the party and the house rules as they are now. Where both have changed a value, the campaign's stands. */
export function encounterNow(campaign: Campaign, { opening, scenario }: Encounter): Scenario {
  const now = merge(opening, scenario, openingOf(campaign), () => "theirs").value;
  // A type that has left the house rules stays for the enemies that were given it.
  return houseArming(
    now,
    now.sides.flatMap(({ ships }) => ships),
    scenario,
  );
}

/** The ship less its part in this one battle. */
export function keptFrom(rules: Ruleset, state: State, ship: Ship): ShipSpec {
  const { doctrine, hidden, visibility, ...spec } = carriedOver(rules, ship);
  return asStored({ ...spec, ...lookOf(state, ship.id) });
}

/** Checks a ship as it was typed. */
export function partySpec(setting: Setting, data: object): ShipSpec {
  const rules = rulesNamed(setting.rules);
  const { count, arrives, orders, ...spec } = shipFrom(
    rules,
    { data },
    undefined,
    partyScenario(setting, []),
  );
  const state = musteredState(rules, partyScenario(setting, [spec]));
  return keptFrom(rules, state, at(state.ships, 0));
}

export function newPartyShip(spec: ShipSpec): PartyShip {
  return { id: newId(), spec, full: spec };
}

export function withShipBack({ party, house }: Campaign, ship: PartyShip): PartyShip[] {
  const type = missingType(house, ship.spec);
  if (type !== undefined)
    throw new InputError(
      `${ship.spec.name} carries ${quoted(type)}, which is not among the campaign's house weapons. Add that type first.`,
    );
  return party.some(({ id }) => id === ship.id) ? [...party] : checkedParty([...party, ship]);
}

export function checkedParty(party: PartyShip[]): PartyShip[] {
  if (party.length > CAMPAIGN_LIMITS.ships)
    throw new InputError(`A party has at most ${CAMPAIGN_LIMITS.ships} ships.`);
  const names = party.map(({ spec }) => spec.name);
  const repeated = names.find((name, place) => names.indexOf(name) !== place);
  if (repeated !== undefined)
    throw new InputError(`The party already has a ship named ${quoted(repeated)}. Rename one of them.`);
  return party;
}

/** The game master's change goes to the full ship too, unless it is only part of the way back to full. */
export function edited(setting: Setting, ship: PartyShip, spec: ShipSpec): PartyShip {
  const full = merge(ship.spec, spec, ship.full, ({ mine = 0, theirs }) =>
    typeof mine === "number" && typeof theirs === "number" && theirs > mine ? "theirs" : "mine",
  );
  return withFullThatFits(setting, { ...ship, spec, full: full.value });
}

/** A refit can leave no room for the old full load. Each part of `full` that no longer fits gives way to the ship's own. */
function withFullThatFits(setting: Setting, ship: PartyShip): PartyShip {
  if (isShip(setting, ship.full)) return ship;
  let full = ship.spec;
  for (const [key, part] of Object.entries(ship.full)) {
    const fuller = { ...full, [key]: part };
    if (isShip(setting, fuller)) full = fuller;
  }
  return { ...ship, full };
}

function isShip({ rules }: Setting, spec: ShipSpec): boolean {
  return rulesNamed(rules).format.ship.safeParse(spec).success;
}

export function afterChore(setting: Setting, { spec, full }: PartyShip, chore: Chore): ShipSpec {
  const done = rulesNamed(setting.rules).format.upkeep?.[chore]?.(spec, full) ?? spec;
  return partySpec(setting, asStored(chore === "repair" ? { ...done, status: undefined } : done));
}

export function needsOf(setting: Setting, ship: PartyShip): Chore[] {
  return CHORES.filter((chore) => {
    try {
      return !isAlike(afterChore(setting, ship, chore), ship.spec);
    } catch (error) {
      // A refit can leave the ship with no place for what it used to carry.
      if (error instanceof InputError) return false;
      throw error;
    }
  });
}

export function checkedHouse(setting: Setting, house: HouseRules): HouseRules {
  const from = at(rulesNamed(setting.rules).format.ships, 0).name;
  const sides = ["One", "Other"].map((name) => ({ name, ships: [{ from, name }] }));
  return houseOf(readScenario({ ...house, rules: setting.rules, sides }, { name: "The house rules" }));
}

/** Has its rule set check a campaign that came from outside. */
export function checkCampaign(campaign: Campaign): Campaign {
  checkedHouse(campaign, campaign.house);
  const { party, undo, battles, encounters } = campaign;
  for (const { spec } of battles.flatMap(({ before, after }) => [...before, ...after]))
    if (!isShip(campaign, spec))
      throw new InputError(`${quoted(spec.name)} is not a ship under these rules.`);
  for (const { scenario } of encounters) readScenario(scenario);
  const checked = (ship: PartyShip): PartyShip => {
    partySpec(campaign, ship.spec);
    return withFullThatFits(campaign, ship);
  };
  return {
    ...campaign,
    party: party.map(checked),
    undo: undo && { ...undo, party: undo.party.map(checked) },
  };
}
