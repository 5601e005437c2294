// A spaceship of Foundry's age-system. Its cached totals are not trusted: Hull and Sensors are worked out again.
import { InputError } from "../../base/errors.js";
import { at, sumOf } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import { findWord, fold, quoted, signed } from "../../base/words.js";
import { type Spec, shipSpec } from "../../rules/expanse/spec.js";
import { type Quality, SIZES } from "../../rules/expanse/tables.js";
import { itemsOf, nameOf, payloadOf, typeOf } from "../actor.js";
import type { Field, Warnings } from "../field.js";
import { nameIn, settled } from "../settle.js";
import {
  aboardIn,
  damageIn,
  hullDice,
  lossesOf,
  qualitySpec,
  sizeName,
  withOffline,
  withoutRepeats,
  withWarheads,
} from "./parts.js";
import { arcIn, type QualitySpec, qualitiesIn, type WeaponSpec, weaponsIn } from "./words.js";

/** Each of these kinds of feature has its amount in the field of the same name. */
const AMOUNTS = ["sensorMod", "hullPlating", "hullMod", "maneuverSizeStep", "juiceMod"] as const;
type Amount = (typeof AMOUNTS)[number];

const STATIONS = ["maneuver", "command", "sensors", "damageControl"];
const USUAL_JUICE = 2;

interface Feature {
  name: string;
  kind: Amount | "weapon" | undefined;
  own: Field;
}

export function isAgeShip(actor: Field): boolean {
  const ship = payloadOf(actor);
  return typeOf(actor) === "spaceship" && ship.has("size") && (ship.has("systems") || ship.has("losses"));
}

export function ageShip(actor: Field): Spec {
  const { warnings } = actor;
  const name = nameIn(actor.at("name"), "Unnamed ship");
  const ship = payloadOf(actor);
  const size = sizeIn(ship.at("size"));
  const features = itemsOf(actor).map(featureIn);
  const total = (kind: Amount): number => totalOf(features, kind);
  const qualities = withoutRepeats([
    ...ratedQualities(total, warnings).map((quality) => ({ quality })),
    ...namedQualities(features, warnings),
  ]);
  const weapons = features.filter(({ kind }) => kind === "weapon").flatMap(weaponIn);
  warnOfHull(ship.at("hull"), size);
  warnOfCrew(ship);

  const sensors = ship.at("systems.sensors");
  const aboard = ship.at("crew.current");
  const offline = ship.at("losses.serious.weaponOffline.actual");
  const draft = {
    name,
    size: at(SIZES, size),
    sensors: bonusOf(sensors) + total("sensorMod"),
    hullPlating: total("hullPlating"),
    competence: competenceIn(ship.at("crew.competence").called("crew competence")),
    aboard: aboardIn(aboard, aboard.whole(), size),
    qualities,
    weapons: withOffline(withWarheads(weapons, qualities, warnings), offline.whole() ?? 0, offline),
    losses: lossesOf((condition) => ship.at(`losses.normal.${condition}.actual`).whole()),
    driveOffline: (ship.at("losses.serious.reactorOffline.actual").whole() ?? 0) > 0 || undefined,
  };
  if (!sensors.at("base").isGiven) warnings.add("Sensors", "is not given, and was read as 0");
  return settled(shipSpec, draft, warnings);
}

function sizeIn(field: Field): number {
  const word = findWord(field.text() ?? "", SIZES);
  const size = word ? SIZES.indexOf(word) + 1 : field.required();
  if (size < 1 || size > SIZES.length) throw new InputError(`Its size is ${size}, not 1 to ${SIZES.length}.`);
  return size - 1;
}

function competenceIn(field: Field): number | undefined {
  const competence = field.whole();
  if (competence === undefined) field.warn("is not given, so its crew is average");
  return competence;
}

function bonusOf(station: Field): number {
  return (station.at("base").whole() ?? 0) + (station.at("mod").whole() ?? 0);
}

function featureIn(item: Field): Feature {
  const name = nameIn(item.at("name").called("item name"), nameOf(item));
  const own = payloadOf(item, name);
  const isFeature = typeOf(item) === "shipfeatures";
  const kind = isFeature ? findWord(typeOf(own), [...AMOUNTS, "weapon"] as const) : undefined;
  if (isFeature && kind !== "weapon" && own.at("isActive").flag() === false) {
    own.warn("is switched off, but counts all the same, as it does in Foundry");
  }
  return { name, kind, own };
}

function totalOf(features: readonly Feature[], wanted: Amount): number {
  return sumOf(features, ({ kind, own }) => {
    if (kind !== wanted) return 0;
    const amount = own.at(wanted).whole();
    if (amount === undefined) own.warn("has no amount, so it adds nothing");
    // Lumbering is stored as +1, just as Maneuverable is.
    const isUnsigned = wanted === "maneuverSizeStep" || wanted === "juiceMod";
    const isFlaw = fold(own.at("quality").text() ?? "") === "flaw";
    return isUnsigned && isFlaw ? -Math.abs(amount ?? 0) : (amount ?? 0);
  });
}

function ratedQualities(total: (kind: Amount) => number, warnings: Warnings): Quality[] {
  const nearest = (kind: Amount, least: number, most: number): number => {
    const allowed = clamp(total(kind), least, most);
    if (allowed !== total(kind)) {
      warnings.add(
        kind === "hullMod" ? "Hull size" : "maneuverability",
        `these rules have no ${signed(total(kind))}, so it was read as ${signed(allowed)}`,
      );
    }
    return allowed;
  };
  const steps = nearest("maneuverSizeStep", -1, 2);
  const juice = total("juiceMod");
  if (juice !== 0 && Math.abs(juice) !== USUAL_JUICE) {
    warnings.add("Juice", `${signed(juice)} was read as ordinary ${juice > 0 ? "Good" : "Bad"} Juice`);
  }
  const held: [Quality, boolean][] = [
    ["fragile", nearest("hullMod", -1, 0) < 0],
    ["lumbering", steps === -1],
    ["maneuverable", steps === 1],
    ["highly maneuverable", steps === 2],
    ["good juice", juice > 0],
    ["bad juice", juice < 0],
  ];
  return held.filter(([, holds]) => holds).map(([quality]) => quality);
}

function namedQualities(features: readonly Feature[], warnings: Warnings): QualitySpec[] {
  const unknown: string[] = [];
  const qualities = features.flatMap(({ name, kind }) => {
    if (kind !== undefined) return [];
    const [mention] = qualitiesIn(name);
    // A feature with no amount adds nothing to Hull or Sensors in Foundry, whatever it is called.
    if (mention && !["hull plating", "advanced sensor package", "fragile"].includes(mention.kind)) {
      return qualitySpec(mention.kind, name.slice(mention.end), warnings);
    }
    unknown.push(quoted(name));
    return [];
  });
  warnings.noteAll("features", unknown, (list) => `left out ${list}, for which ship combat has no rule`);
  return qualities;
}

function weaponIn({ name, own }: Feature): WeaponSpec[] {
  const type = weaponsIn(name)[0]?.kind;
  const count = own.at("quantity").whole() ?? 1;
  if (!type || count < 1) {
    own.warn(
      `was left out, because ${type ? `its quantity is ${count}` : "its name is of no known kind of weapon"}`,
    );
    return [];
  }
  const offline = own.at("isActive").flag() === false;
  const arc = arcIn(type, name);
  if (offline) own.warn("is switched off, so it starts offline");
  if (count === 1 && /\d\s*[x×]\s|\s[x×]\s*\d/i.test(name))
    own.warn('was read as one mount. Set "count" for more');
  if (type === "rail gun" && !arc && /turret/i.test(name))
    own.warn('fires fore. Set "arc" if it points elsewhere');
  return [
    {
      type,
      name,
      count: count > 1 ? count : undefined,
      damage: damageIn(type, own.at("damage").called(`${name}, damage`)),
      arc,
      offline: offline || undefined,
    },
  ];
}

/** The system ignores these three boxes, but one ship generator fills them in. */
function warnOfHull(hull: Field, size: number): void {
  const dice = `${hull.at("nrDice").whole() ?? 1}d${hull.at("diceType").whole() ?? 6}`;
  const extra = hull.at("extraValue").whole() ?? 0;
  const isUntouched = dice === "1d6" && extra === 0;
  if (isUntouched || (dice === hullDice(size) && extra === 0)) return;
  const written = `${dice}${extra ? signed(extra) : ""}`;
  hull.warn(
    `${written} was left out, as in Foundry: a ${sizeName(size)} ship has ${hullDice(size)} and its plating`,
  );
}

function warnOfCrew(ship: Field): void {
  const { warnings } = ship;
  const people = ship.all("passengers").map((passenger) => quoted(nameOf(passenger)));
  warnings.addAll("passengers", people, (list) => `left out ${list}, whose abilities are not in the file`);
  for (const name of STATIONS) {
    const station = ship.at(`systems.${name}`).called(name.replace("damageControl", "damage control"));
    if (fold(station.at("operator").text() ?? "crew") !== "crew") {
      station.warn("its operator's abilities are not in the file, so the crew's competence is used");
    }
    if (name !== "sensors" && bonusOf(station) !== 0)
      station.warn(`left out a bonus of ${signed(bonusOf(station))}`);
  }
  const progress = ship.at("systems.damageControl.threshold.current");
  if (progress.whole()) warnings.add("damage control", "repairs under way were left out");
  if (ship.at("takenOut").flag()) warnings.add("Taken Out", "was left out, so it starts able to fight");
}
