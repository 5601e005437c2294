// The ships that a game master can choose from: their own, then the bundled ones.
import { at } from "../../base/lists.js";
import { dotted } from "../../base/words.js";
import type { HolderSpec } from "../../engine/modifiers/spec.js";
import type { Card } from "../../engine/presenter.js";
import type { Ruleset, ShipSpec } from "../../engine/ruleset.js";
import { startingState } from "../../engine/setup.js";
import { Sight } from "../../engine/sight.js";
import type { LibraryEntry } from "../../host/api.js";
import { shipFrom } from "../../scenario/read.js";
import type { Entry } from "./form/binding.js";
import { labelOf } from "./form/labels.js";
import { distinctionsOf } from "./namesakes.js";

export interface Shelved {
  /** Its place in the library, which a bundled ship has not. */
  entry?: LibraryEntry;
  rules: Ruleset;
  ship: ShipSpec;
  summary: string;
  armament: string;
  /** Its attachments and its crew's talents, if it has any. */
  talents: string;
  /** What tells it from others of its name in the library, if there are any. */
  distinction?: string;
}

/** A ship's part in one battle, which the library does not keep. */
export const PART_KEYS: readonly string[] = ["arrives", "announced", "range", "orders"];

export function withoutPart(ship: ShipSpec): ShipSpec {
  return Object.fromEntries(Object.entries(ship).filter(([key]) => !PART_KEYS.includes(key))) as ShipSpec;
}

export function shelfOf(rules: Ruleset, library: readonly LibraryEntry[]): Shelved[] {
  const shelve = (data: object, entry?: LibraryEntry): Shelved => {
    const ship = withoutPart(shipFrom(rules, { data }));
    const card = cardOf(rules, ship);
    return {
      entry,
      rules,
      ship,
      summary: card.summary,
      armament: armamentOf(card),
      talents: talentsOf(card),
    };
  };
  const own = library.filter((entry) => entry.kind === "ship" && entry.rules === rules.id);
  return [
    ...toldApart(own.map((entry) => shelve(entry.data, entry))),
    ...rules.format.ships.map((ship) => shelve(ship)),
  ];
}

function toldApart(shelf: readonly Shelved[]): Shelved[] {
  const distinctions = new Map<Shelved, string>();
  for (const name of new Set(shelf.map(({ ship }) => ship.name))) {
    const namesakes = shelf.filter(({ ship }) => ship.name === name);
    if (namesakes.length === 1) continue;
    for (const [place, text] of distinctionsOf(namesakes.map(({ ship }) => ship)).entries())
      distinctions.set(at(namesakes, place), text);
  }
  return shelf.map((each) => ({ ...each, distinction: distinctions.get(each) }));
}

/** A checked ship's card, as it would be at the start of a battle. */
export function cardOf(rules: Ruleset, ship: ShipSpec): Card {
  const state = startingState(rules, {
    rules: rules.id,
    title: ship.name,
    range: rules.format.defaultRange,
    settings: rules.format.settings.parse({}),
    sides: [
      {
        name: ship.name,
        players: false,
        doctrine: "standard",
        ships: [{ ...withoutHouse(withoutPart(ship)), count: 1 }],
      },
    ],
  });
  return rules.presenter.card(at(state.ships, 0), state, new Sight(state, "game master"));
}

/** Away from the scenario that defines it, a house weapon keeps only its name. */
function withoutHouse(ship: ShipSpec & { weapons?: Entry[] }): ShipSpec & { weapons?: Entry[] } {
  const weapons = ship.weapons?.map(({ house, ...weapon }) => ({ ...weapon, name: weapon.name ?? house }));
  return weapons ? { ...ship, weapons } : ship;
}

function armamentOf({ weapons }: Card): string {
  return weapons.map(({ label }) => label).join(", ") || "Unarmed";
}

export function talentsOf(card: Card): string {
  const labels = [card, ...card.crew].flatMap(({ talents = [] }) =>
    talents.map(({ label, applied }) => (applied ? label : `${label} (not applied)`)),
  );
  return [...new Set(labels)].join(", ");
}

/** An import's warnings, less the name that each begins with. */
export function doubtsAbout(name: string, warnings: readonly string[]): string[] {
  return [...new Set(warnings)].map((text) => text.replace(`${name}: `, ""));
}

/** A crew member in a line: "Pilot · Piloting 4 · Health 30". */
export function skillsText(person: Entry): string {
  const skills = Object.entries(person)
    .filter(([key, value]) => value && !["name", "notes", "talents", "used", "modifiers"].includes(key))
    .map(([key, value]) => {
      if (key === "role" || key === "kind") return labelOf(String(value));
      return value === true ? labelOf(key) : `${labelOf(key)} ${value}`;
    });
  return dotted(...skills, traitsText(person));
}

/** The names of someone's talents and modifiers. */
export function traitsText(person: Entry): string {
  const { talents = [], modifiers = [] } = person as HolderSpec & { talents?: string[] };
  return [...talents, ...modifiers.map(({ name }) => name)].join(", ");
}
