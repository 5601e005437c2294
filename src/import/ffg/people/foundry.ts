// A character, minion, rival or nemesis of Foundry's StarWarsFFG system.
import { sumOf } from "../../../base/lists.js";
import { capitalized, findWord, fold } from "../../../base/words.js";
import type { CrewSpec } from "../../../rules/ffg/spec.js";
import { NPC_KINDS } from "../../../rules/ffg/tables.js";
import { itemsOf, nameOf, payloadOf, typeOf } from "../../actor.js";
import type { Field } from "../../field.js";
import { nameIn, withinLimit } from "../../settle.js";
import { keyOf } from "../foundry-refit.js";
import { talentKeyed } from "./keys.js";
import { ffgMember, type Ranked } from "./person.js";

/** An active effect's mode. */
const ADD = 2;
const ABILITY_ITEMS = ["ability", "forcepower", "signatureability"];

export function isFfgPerson(actor: Field): boolean {
  return typeOf(actor) !== "" && payloadOf(actor).at("characteristics.Agility").has("value");
}

export function foundryMember(actor: Field): CrewSpec {
  const sheet = payloadOf(actor);
  const items = itemsOf(actor);
  const kind = findWord(typeOf(actor), NPC_KINDS);
  const totals = new Totals(actor, items);
  const skills = sheet.at("skills");
  const person = {
    name: nameIn(actor.at("name"), "Unnamed character"),
    kind,
    characteristic: (name: string) =>
      totals.of(`characteristics.${name}.value`, "Characteristic", capitalized(name)),
    skills: skills
      .keys()
      .filter((name) => kind !== "minion" || skills.child(name).at("groupskill").flag())
      .map((name) => ({ name, ranks: totals.of(`skills.${name}.rank`, "Skill Rank", name) ?? 0 })),
    talents: items.flatMap(talentsIn),
    abilities: items.filter((item) => ABILITY_ITEMS.includes(typeOf(item))).map(nameOf),
    strain: totals.threshold("Strain", "Willpower"),
    wounds: kind === "minion" ? sheet.at("unit_wounds.value").whole() : totals.threshold("Wounds", "Brawn"),
    strainTaken:
      kind === "minion" ? 0 : sheet.at(`stats.${kind === "rival" ? "wounds" : "strain"}.value`).whole(),
  };
  const member = ffgMember(person, actor.warnings);
  if (totals.isWorkedOut) {
    actor.warnings.add(
      "figures",
      "were added up from their species, talents and effects, since Foundry stores no totals. Check them against the sheet",
    );
  }
  return member;
}

function learnedIn(item: Field): Field[] {
  const cells = withinLimit(payloadOf(item).at("talents").values(), "talents");
  return cells.filter((cell) => cell.at("islearned").flag());
}

function talentsIn(item: Field): Ranked[] {
  if (typeOf(item) === "specialization") return learnedIn(item).map((cell) => ({ name: nameOf(cell) }));
  if (typeOf(item) !== "talent") return [];
  return [{ name: talentKeyed(keyOf(item)) ?? nameOf(item), ranks: ranksOf(item) }];
}

function ranksOf(item: Field): number {
  const ranks = payloadOf(item, nameOf(item)).at("ranks");
  return (ranks.at("ranked").flag() !== false && ranks.at("current").called(nameOf(item)).whole()) || 1;
}

interface Bonus {
  /** What it is added to, folded. */
  target: string;
  amount: Field;
  times: number;
}

/** Newer versions add to the stored figures with active effects, and older ones with each item's `attributes`. */
class Totals {
  isWorkedOut = false;
  readonly #sheet: Field;
  readonly #effects: Bonus[];
  readonly #modifiers: Bonus[];
  readonly #species: Bonus[];

  constructor(actor: Field, items: readonly Field[]) {
    const inUse = items.filter(
      (item) => payloadOf(item).at("equippable.equipped").flag() !== false || typeOf(item) === "gear",
    );
    this.#sheet = payloadOf(actor);
    this.#effects = withinLimit(
      [actor, ...inUse].flatMap((holder) => holder.all("effects")),
      "effects",
    )
      .filter((effect) => !effect.at("disabled").flag())
      .flatMap(changesIn);
    this.#species = items
      .filter((item) => typeOf(item) === "species")
      .flatMap((item) => modifiersIn(payloadOf(item), 1));
    this.#modifiers = inUse.flatMap((item) => [
      ...modifiersIn(payloadOf(item), typeOf(item) === "talent" ? ranksOf(item) : 1),
      ...learnedIn(item).flatMap((cell) => modifiersIn(cell, 1)),
    ]);
  }

  of(path: string, type: string, name: string, start: number = 0): number | undefined {
    const stored = this.#sheet.at(path).called(name).whole();
    const base = this.#sheet.at("attributes").child(name).at("value").called(name).whole() ?? stored;
    if (base === undefined) return undefined;
    const total =
      this.#effects.length > 0
        ? (stored ?? 0) + addedTo(`system.${path}`, this.#effects)
        : Math.max(stored ?? 0, start + base + addedTo(type + name, this.#modifiers));
    if (total !== stored) this.isWorkedOut = true;
    return total;
  }

  /** Unless one is typed in, an older version starts a threshold from the characteristic before any Dedication. */
  threshold(name: string, characteristic: string): number | undefined {
    const attributes = this.#sheet.at("attributes");
    const bought = attributes.at(`${characteristic}.value`).whole() ?? 0;
    const fromSpecies = addedTo(`Characteristic${characteristic}`, this.#species);
    const start = attributes.at(`${name}.value`).whole() === 0 ? bought + fromSpecies : 0;
    return this.of(`stats.${name}.max`, "Stat", name, start);
  }
}

function addedTo(target: string, bonuses: readonly Bonus[]): number {
  const folded = fold(target);
  return sumOf(bonuses, (bonus) => (bonus.target === folded ? (bonus.amount.whole() ?? 0) * bonus.times : 0));
}

function changesIn(effect: Field): Bonus[] {
  return [...effect.all("changes"), ...effect.all("system.changes")].flatMap((change) => {
    const target = fold(change.at("key").text() ?? "");
    const adds = change.at("mode").whole() === ADD || typeOf(change) === "add";
    if (
      !adds &&
      /^system\.(characteristics|skills|stats\.(strain|wounds))\..*(value|rank|max)$/.test(target)
    ) {
      effect.warnings.add(nameOf(effect), "was left out, because it does not simply add to a figure");
    }
    return adds ? [{ target, amount: change.at("value").called(nameOf(effect)), times: 1 }] : [];
  });
}

function modifiersIn(holder: Field, times: number): Bonus[] {
  return withinLimit(holder.at("attributes").values(), "attributes").map((modifier) => ({
    target: fold(`${modifier.at("modtype").text()}${modifier.at("mod").text()}`),
    amount: modifier.at("value"),
    times,
  }));
}
