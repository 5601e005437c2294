// A vehicle of Foundry's StarWarsFFG system. Its `adjusted` figures are stale, so only `value` is read.
import { findWord, fold, quoted } from "../../base/words.js";
import { parseQuality, type Spec, shipSpec, type WeaponSpec } from "../../rules/ffg/spec.js";
import { CRITICAL_NAMES, QUALITIES } from "../../rules/ffg/tables.js";
import { itemsOf, nameOf, payloadOf, typeOf } from "../actor.js";
import type { Field } from "../field.js";
import { entriesIn, nameIn, settled } from "../settle.js";
import { massiveIn } from "./attachments.js";
import { figuresOf, sensorRangeIn } from "./figures.js";
import { keyOf, PLACES, refitted } from "./foundry-refit.js";
import { isPersonalKey } from "./standard-weapons.js";
import { looksPersonal, type Rating, ratingIn, type Weapon, weaponSpec } from "./weapons.js";

/** No smaller ship is published as Massive. */
const SMALLEST_MASSIVE = 6;
const WEAPON_ITEMS = ["shipweapon", "weapon"];

export function isFfgVehicle(actor: Field): boolean {
  return typeOf(actor) === "vehicle" && payloadOf(actor).at("stats").has("silhouette");
}

export function ffgVehicle(actor: Field): Spec {
  const { warnings } = actor;
  const name = nameIn(actor.at("name"), "Unnamed vehicle");
  const stats = payloadOf(actor).at("stats").called("");
  const items = itemsOf(actor);
  const isMassive = (item: Field): boolean => massiveIn([item.at("name")]) !== undefined;
  const fittings = items.filter((item) => !isMassive(item));
  const attachments = fittings.filter((item) => typeOf(item) === "shipattachment");
  const figures = refitted(actor, figuresOf(stats, PLACES), attachments);
  const massive = massiveIn([...items.map((item) => item.at("name")), payloadOf(actor).at("biography")]);
  const isOff = (option: string): boolean => actor.at(`flags.starwarsffg.config.${option}`).flag() === false;
  const weapons = items.filter((item) => WEAPON_ITEMS.includes(typeOf(item))).flatMap(weaponIn);
  const criticals = items.filter((item) => typeOf(item) === "criticaldamage").flatMap(criticalIn);

  if (weapons.length > 0 && weapons.every(({ count }) => count === undefined)) {
    warnings.add(
      "weapons",
      "every weapon was read as one mount, but Foundry loses the size of batteries. Check each count",
    );
  }
  if (massive === undefined && figures.silhouette >= SMALLEST_MASSIVE)
    warnings.add("Massive", "Foundry has no box for it, so it is 0. Check the ship's entry in its book");
  warnOfTheRest(actor, fittings);

  const draft = {
    name,
    ...figures,
    currentSpeed: currentSpeedIn(stats.at("speed.value").called("current speed"), figures.speed),
    massive,
    sensorRange: isOff("enableSensors") ? "none" : knownSensorRange(stats.at("sensorRange.value")),
    hyperdrive: isOff("enableHyperdrive")
      ? undefined
      : stats.at("hyperdrive.value").number() || stats.at("hyperdrive.backup").number() || undefined,
    weapons,
    hullTrauma: stats.at("hullTrauma.value").whole() || undefined,
    systemStrain: stats.at("systemStrain.value").whole() || undefined,
    criticals: criticals.length > 0 ? criticals : undefined,
  };
  return settled(shipSpec, draft, warnings);
}

/** Every fresh ship has 0, which says nothing about how it enters a battle. */
function currentSpeedIn(field: Field, maximum: number): number | undefined {
  const speed = field.whole() ?? 0;
  if (speed > maximum) field.warn(`${speed} is above its maximum, and was read as ${maximum}`);
  return Math.min(speed, maximum) || undefined;
}

function knownSensorRange(field: Field): Spec["sensorRange"] {
  const range = sensorRangeIn(field);
  if (range !== "none") return range;
  field.warnings.note(
    "sensor range",
    '"None" is also what Foundry writes when it does not know, so it can scan at any distance',
  );
  return undefined;
}

function warnOfTheRest(actor: Field, items: readonly Field[]): void {
  const { warnings } = actor;
  const names = (documents: readonly Field[]): string[] =>
    documents.map((document) => quoted(nameOf(document)));
  const others = items.filter(
    (item) => ![...WEAPON_ITEMS, "criticaldamage", "shipattachment"].includes(typeOf(item)),
  );
  const isInert = (item: Field): boolean => !hasEffects(item);
  warnings.addAll("cargo", names(others.filter(hasEffects)), (list) => `left out the effects of ${list}`);
  warnings.noteAll("cargo", names(others.filter(isInert)), (list) => `left out ${list}`);
  const crew = actor.all("flags.starwarsffg.crew").map((member) => quoted(member.at("actor_name").text()));
  warnings.addAll("crew", crew, (list) => `left out ${list}, whose skills are not in the file`);
}

function hasEffects(item: Field): boolean {
  return item.all("effects").length + payloadOf(item).at("attributes").values().length > 0;
}

function criticalIn(item: Field): { name: string }[] {
  const typed = nameOf(item);
  const name = findWord(typed, CRITICAL_NAMES) ?? findWord(`${typed}!`, CRITICAL_NAMES);
  if (!name) item.warnings.add("criticals", `left out ${quoted(typed)}, which is not on the table`);
  return name ? [{ name }] : [];
}

function weaponIn(item: Field): WeaponSpec[] {
  const name = nameIn(item.at("name").called("weapon name"), "Unnamed weapon");
  const own = payloadOf(item, name);
  const weapon: Weapon = {
    name,
    damage: own.at("damage.value").whole(),
    critical: own.at("crit.value").whole(),
    range: own.at("range.value").text(),
    qualities: [...ratingsInText(own.at("special.value")), ...ratingsIn(own)],
  };
  const attachments = own.all("itemattachment").map((attachment) => quoted(nameOf(attachment)));
  own.warnings.addAll(name, attachments, (list) => `left out the attachments ${list}`);
  if (hasEffects(item)) {
    own.warn("its effects and modifiers were left out");
  }
  const mount = { arcs: own.at("firingarc"), count: own.at("quantity.value").whole() };
  return weaponSpec({ ...weapon, personal: whyPersonal(item, weapon) }, mount, own.warnings);
}

/** Foundry keeps no scale, so it is told from what else is known of the weapon. */
function whyPersonal(item: Field, weapon: Weapon): string | undefined {
  const own = payloadOf(item);
  const key = keyOf(item);
  const skill = own.at("skill.value").text() ?? "";
  const tags = own.all("metadata.tags").map((tag) => fold(tag.text() ?? ""));
  if (typeOf(item) === "weapon") return "it is not a ship weapon";
  if (isPersonalKey(key)) return "it is known to be an anti-personnel weapon";
  if (/^(ranged|brawl|melee|lightsaber)/.test(fold(skill))) return `its skill is ${quoted(skill)}`;
  if (key && tags.length > 0 && !tags.includes("vehicle")) return "it is not tagged as a vehicle's";
  if (key && looksPersonal(weapon)) return "its figures are like a personal weapon's";
  return undefined;
}

function ratingsIn(weapon: Field): Rating[] {
  const earlier = new Map<string, number>();
  return entriesIn(weapon, "itemmodifier").map((modifier) => {
    const written = ratingIn(nameOf(modifier).replace(/\s*quality\b/i, ""));
    const name = findWord(keyOf(modifier) ?? "", QUALITIES) ?? written.name;
    const rating = written.rating ?? payloadOf(modifier, `${weapon.path}, ${name}`).at("rank").whole();
    const before = earlier.get(name);
    if (before !== undefined && rating !== undefined && rating !== before) {
      weapon.warnings.note(
        `${weapon.path}, qualities`,
        `${name} is given as ${before}, then ${rating}: the last was used`,
      );
    }
    if (rating !== undefined) earlier.set(name, rating);
    return { name, rating };
  });
}

/** Ships made by hand often list their qualities in the Special box. Whatever else it says is prose, and not ours to keep. */
function ratingsInText(special: Field): Rating[] {
  const text = (special.text() ?? "").replace(/@\w+\[[^\]]*\]|[{}]|&nbsp;/g, " ").replace(/<[^>]*>/g, ",");
  const phrases = text.split(/[,;.\n]/).filter((phrase) => phrase.trim() !== "");
  const known = phrases.filter((phrase) => parseQuality(phrase).quality !== undefined);
  if (known.length < phrases.length) special.warn("left out what is not a quality of ship combat");
  return known.map(ratingIn);
}
