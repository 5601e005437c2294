import { at } from "../../base/lists.js";
import { capitalized, dotted, findWord, plural, signed } from "../../base/words.js";
import type { Format, Inspection, Scenario } from "../../engine/ruleset.js";
import { blankBasics } from "../../engine/setup.js";
import { SCENARIOS } from "./bundled/scenarios.js";
import { SHIPS } from "./bundled/ships.js";
import { craftLeft, headcount, pilotOf } from "./crew.js";
import { DIFFICULTY_WORDS, difficulty } from "./difficulty.js";
import type { Ffg } from "./game.js";
import { prepareShip } from "./house-weapons.js";
import { buildShip } from "./setup.js";
import { isCapital, zonesOf } from "./ship.js";
import {
  parseQuality,
  SCENARIO_KEYS,
  type ScenarioKeys,
  type Spec,
  settingsSpec,
  shipSpec,
  type WeaponSpec,
} from "./spec.js";
import { type Fault, NONE, type Ship, type Weapon } from "./state.js";
import { BANDS, BEYOND, PERSONAL_SCALE, SKILLS, WEAPON_TYPES, ZONES } from "./tables.js";
import { CATALOG } from "./talents/names.js";
import { bareFigures, gritOf, talentLabels } from "./talents/outfit.js";
import { upkeep } from "./upkeep.js";
import { fullLoad } from "./weapons.js";
import { arcNames, officerNote, qualityNames, weaponNote } from "./words/phrases.js";
import { talentWarnings } from "./words/talents.js";

const USUAL_GROUP = 4;

function inspect(spec: Spec, scenario?: Scenario & ScenarioKeys): Inspection {
  const ship = buildShip(blankBasics(spec.name), spec, scenario?.weapons);
  const { characteristic, ranks } = ship.competence;
  const defense = zonesOf(ship).map((zone) => `${ZONES[zone]} ${ship.defense[zone]}`);
  const unnamed =
    ship.minions > 0
      ? `a minion group of ${ship.minions}`
      : `${ship.hands.length}, with ${plural(ranks, "rank")}`;
  const personal = (weapon: Weapon): string =>
    weapon.personal || weapon.damage === 0
      ? ""
      : ` · ${weapon.damage * PERSONAL_SCALE} on the personal scale`;
  const stats = [
    { label: "Silhouette", value: String(ship.silhouette) },
    { label: "Speed", value: String(ship.topSpeed) },
    { label: "Handling", value: signed(ship.handling) },
    { label: "Defense", value: defense.join(", ") },
    { label: "Armor", value: String(ship.armor) },
    { label: "Hull threshold", value: String(ship.hull) },
    { label: "Strain threshold", value: String(ship.strain) },
    ...(ship.hands.length > 0
      ? [{ label: "Unnamed crew", value: `${unnamed} · characteristic ${characteristic}` }]
      : []),
    ...listedAs("Talents", talentLabels(ship.talents)),
    ...listedAs("Attachments", talentLabels(ship.attachments)),
    ...ship.weapons.map((weapon, index) => ({
      label: capitalized(weapon.name),
      value:
        spec.weapons[index]?.house && !scenario?.weapons
          ? "As the scenario defines it"
          : weaponNote(weapon) + personal(weapon),
    })),
    ...ship.crew.map((officer, place) => ({
      label: officer.name,
      value: dotted(officer.role, officerNote(officer), talentLabels(ship.talents, place)?.join(", ")),
    })),
  ];
  return { stats, warnings: [...warningsFor(ship, spec), ...talentWarnings(ship)] };
}

function listedAs(label: string, names: string[] | undefined): Inspection["stats"] {
  return names ? [{ label, value: names.join(", ") }] : [];
}

function warningsFor(ship: Ship, { defense }: Spec): string[] {
  const hasFlankShields = (defense?.port ?? 0) + (defense?.starboard ?? 0) > 0;
  const isUniform = defense?.port === defense?.fore && defense?.starboard === defense?.fore;
  return [
    ship.weapons.length === 0 && "It has no weapons, so on autopilot it will flee or surrender.",
    pilotOf(ship) === undefined &&
      "Nobody aboard is a pilot, so it cannot maneuver. Its gunners can still fire.",
    !isCapital(ship) &&
      hasFlankShields &&
      !isUniform &&
      "Below silhouette 5 there are no port and starboard zones, so their defense is ignored.",
    ship.minions > USUAL_GROUP && `A minion group is usually of 2 to ${USUAL_GROUP} craft.`,
    ship.minions > 0 && isCapital(ship) && "Capital ships are not usually grouped as minions.",
    ship.crew.length > 0 &&
      ship.hands.length === 0 &&
      isCapital(ship) &&
      headcount(ship) < ship.weapons.length &&
      "It has fewer people aboard than weapons. Give it a competence to add unnamed gunners.",
  ].filter((warning) => warning !== false);
}

/** Those that its type does not give it, and a rating of 0 for each of its type's that it lacks. */
function ownQualities(weapon: Weapon): string[] {
  const usual = weapon.usual?.qualities ?? [];
  const lacking = usual.flatMap((text) => {
    const { quality, rating } = parseQuality(text);
    return quality && rating > 0 && weapon.qualities[quality] === 0 ? `${quality} 0` : [];
  });
  return [...qualityNames(weapon).filter((text) => !usual.includes(text)), ...lacking];
}

/** Only what differs from its type is written, so that it follows a later change to the house weapons. */
function weaponSpecOf(weapon: Weapon): WeaponSpec {
  const { name, damage, critical, count, reloads, usual } = weapon;
  const type = findWord(usual?.name ?? "", WEAPON_TYPES);
  const range = at(BANDS, weapon.range);
  return {
    name: name === usual?.name ? undefined : name,
    type,
    house: type ? undefined : usual?.name,
    damage: damage === usual?.damage ? undefined : damage,
    critical: critical === usual?.critical ? undefined : critical,
    range: range === usual?.range ? undefined : range,
    arcs: weapon.arcs.length === ZONES.length ? undefined : arcNames(weapon),
    count,
    qualities: ownQualities(weapon),
    scale: weapon.personal ? "personal" : undefined,
    reloads: reloads || undefined,
    spent: fullLoad(weapon) - weapon.ammo || undefined,
  };
}

function faultSpecOf({ name, zone, outage }: Fault): NonNullable<Spec["criticals"]>[number] {
  const isAllShields = outage?.component === "shields" && outage.part === NONE;
  return {
    name,
    zone: isAllShields ? undefined : at(ZONES, zone),
    component: outage?.component,
    weapon: outage?.component === "weapon" ? outage.part + 1 : undefined,
  };
}

/** People get their breath back between battles. The ship's strain takes days to fade, so it stays. */
function carryOver(ship: Ship): Spec {
  const lost = ship.minions - Math.max(1, craftLeft(ship));
  const [, aft, port, starboard] = ship.defense;
  const { fore, ...figures } = bareFigures(ship);
  return {
    name: ship.name,
    silhouette: ship.silhouette,
    ...figures,
    defense: isCapital(ship) ? { fore, aft, port, starboard } : { fore, aft },
    massive: ship.massive || undefined,
    sensorRange: ship.sensorRange === BEYOND ? undefined : (BANDS[ship.sensorRange] ?? "none"),
    hyperdrive: ship.hyperdrive || undefined,
    navicomputer: ship.navicomputer,
    ...(ship.minions > 0 && { minions: ship.minions - lost, groupSkills: [...ship.groupSkills] }),
    competence: ship.hands.length > 0 ? { ...ship.competence } : undefined,
    formation: ship.formation || undefined,
    weapons: ship.weapons.map(weaponSpecOf),
    crew: ship.crew.map(
      ({ name, role, usualRole = role, kind, characteristics, ranks, threshold }, place) => ({
        name,
        role: usualRole === "crew" ? undefined : usualRole,
        kind,
        ...characteristics,
        ...ranks,
        strain: threshold - gritOf(ship, place),
        talents: talentLabels(ship.talents, place),
      }),
    ),
    talents: talentLabels(ship.talents),
    attachments: talentLabels(ship.attachments),
    hullTrauma: Math.min(ship.hull + 1, ship.hullTrauma - Math.max(0, lost) * ship.hull) || undefined,
    systemStrain: Math.min(ship.strain + 1, ship.systemStrain) || undefined,
    criticals: ship.faults.length > 0 ? ship.faults.map(faultSpecOf) : undefined,
    limping: ship.limping || undefined,
  };
}

const GRADES = [
  ["raw", 2, 0],
  ["green", 2, 1],
  ["regular", 3, 1],
  ["veteran", 3, 2],
  ["crack", 4, 2],
  ["elite", 4, 4],
] as const;

export const format: Format<Ffg> = {
  ship: shipSpec,
  settings: settingsSpec,
  ranges: BANDS,
  defaultRange: "medium",
  friendlyRange: "close",
  scenarioKeys: SCENARIO_KEYS,
  prepareShip,
  talents: CATALOG,
  conditions: ["terrain", "badCharts"],
  skills: SKILLS,
  difficulty,
  difficulties: DIFFICULTY_WORDS.map((value) => ({ label: capitalized(value), value })),
  ships: SHIPS,
  scenarios: SCENARIOS,
  competences: GRADES.map(([label, characteristic, ranks]) => ({
    label,
    keys: { competence: { characteristic, ranks } },
  })),
  inspect,
  carryOver,
  upkeep,
};
