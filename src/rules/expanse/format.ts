import { at, countOf } from "../../base/lists.js";
import { capitalized, dotted, quoted, signed } from "../../base/words.js";
import type { Format, Inspection, Scenario } from "../../engine/ruleset.js";
import { blankBasics } from "../../engine/setup.js";
import { SCENARIOS } from "./bundled/scenarios.js";
import { SHIPS } from "./bundled/ships.js";
import { isCrewed } from "./crew.js";
import type { Expanse } from "./game.js";
import { prepareShip } from "./house-weapons.js";
import { buildShip, mostAboard, shortHandedPenalty } from "./setup.js";
import { hullOf, sensorsOf } from "./ship.js";
import { type HouseWeapons, houseWeapons, type Spec, settingsSpec, shipSpec, targetNumber } from "./spec.js";
import type { Ship, Talent } from "./state.js";
import {
  BANDS,
  COMPETENCES,
  DIFFICULTIES,
  isTorpedo,
  MINIMUM_CREW,
  SIZES,
  SKILLS,
  WEAPONS,
} from "./tables.js";
import { talentLabel } from "./talents/names.js";
import { DEGREES, TALENTS } from "./talents/table.js";
import { upkeep } from "./upkeep.js";
import { weaponNote } from "./words/card.js";
import { damageText, hullText, titled } from "./words/phrases.js";

function inspect(spec: Spec, scenario?: Scenario & { weapons?: HouseWeapons }): Inspection {
  const ship = buildShip(blankBasics(spec.name), spec, scenario?.weapons);
  const qualities = spec.qualities.map(({ quality, level, system }) =>
    [titled(quality), level, system && `(${system})`].filter(Boolean).join(" "),
  );
  const stats = [
    { label: "Size", value: capitalized(spec.size) },
    { label: "Hull", value: hullText(ship) },
    { label: "Sensors", value: String(sensorsOf(ship)) },
    { label: "Crew competence", value: signed(ship.competence) },
    ...(qualities.length > 0 ? [{ label: "Qualities", value: qualities.join(", ") }] : []),
    ...(ship.talents.length > 0
      ? [{ label: "Talents", value: ship.talents.map(talentLabel).join(", ") }]
      : []),
    ...ship.weapons.map((weapon) => ({
      label: capitalized(weapon.name),
      value:
        weapon.house && !scenario?.weapons
          ? `House weapon, like a ${WEAPONS[weapon.type].name}`
          : weaponNote(weapon),
    })),
    ...ship.crew.map(({ name, role, health, harm, fortune, talents }) => ({
      label: name,
      value: dotted(
        role,
        `Health ${health - harm}/${health}`,
        fortune > 0 && `Fortune ${fortune}`,
        ...talents.map(talentLabel),
      ),
    })),
  ];
  return { stats, warnings: warningsFor(ship) };
}

function warningsFor(ship: Ship): string[] {
  const size = capitalized(at(SIZES, ship.size));
  const launchers = countOf(ship.weapons, ({ type }) => isTorpedo(type));
  const usualLaunchers = Math.max(0, ship.size - SIZES.indexOf("small"));
  const railGuns = ship.weapons.filter(({ type }) => type === "rail gun");
  const hasTurret = railGuns.some(({ arc }) => arc === "port" || arc === "starboard");
  return [
    ship.weapons.length === 0 && "It has no weapons, so on autopilot it will flee or surrender.",
    !isCrewed(ship) && "Nobody aboard is standing, so it starts disabled.",
    ship.shortHanded > 0 &&
      `A ${size} ship needs ${MINIMUM_CREW[ship.size]} aboard, so its tests are at -${ship.shortHanded}.`,
    launchers > usualLaunchers &&
      `It has ${launchers} torpedo launchers, where a ${size} ship usually has at most ${usualLaunchers}.`,
    railGuns.length > 0 &&
      ship.size < SIZES.indexOf("medium") &&
      "Rail guns usually need a Medium ship or larger.",
    hasTurret &&
      ship.size < SIZES.indexOf("gigantic") &&
      "Rail guns that fire to the side usually need a Gigantic ship.",
    ship.hullPlating > Math.max(1, hullOf(ship).count) &&
      "Its hull plating is more than the usual limit of one for each Hull die.",
    (ship.sensors < -2 || ship.sensors > 6) && "Its Sensors are outside the usual -2 to 6.",
    ...[ship, ...ship.crew].flatMap(({ name, talents }) =>
      talents.map(
        (talent) =>
          talent.degree === 0 &&
          `${name}'s talent ${quoted(talent.name)} is not one that these rules know, so it is not applied.`,
      ),
    ),
  ].filter((warning) => warning !== false);
}

/** The game master may have changed the short-handed penalty, which the headcount must then account for. */
function headcountOf({ size, aboard, shortHanded }: Ship): number | undefined {
  const fits = shortHandedPenalty(size, aboard ?? undefined) === shortHanded;
  return (fits ? aboard : mostAboard(size, shortHanded)) ?? undefined;
}

function talentsTyped(talents: readonly Talent[]): string[] | undefined {
  return talents.length > 0 ? talents.map(talentLabel) : undefined;
}

function carryOver(ship: Ship): Spec {
  return {
    name: ship.name,
    size: at(SIZES, ship.size),
    sensors: ship.sensors,
    hullPlating: ship.hullPlating,
    competence: ship.competence,
    aboard: headcountOf(ship),
    qualities: [
      ...ship.qualities.map((quality) => ({ quality })),
      ...ship.faults.map(({ system }) => ({ quality: "faulty system" as const, system })),
    ],
    weapons: ship.weapons
      .filter(({ condition }) => condition !== "destroyed")
      .map((weapon) => ({
        type: weapon.type,
        name: weapon.name === (weapon.house ?? WEAPONS[weapon.type].name) ? undefined : weapon.name,
        damage: damageText(weapon) === damageText(weapon.usual) ? undefined : damageText(weapon),
        house: weapon.house,
        range: weapon.reach === weapon.usual.reach ? undefined : at(BANDS, weapon.reach),
        arc: weapon.arc === weapon.usual.arc ? undefined : weapon.arc,
        ammo: weapon.ammo ?? undefined,
        offline: weapon.condition === "offline" || undefined,
      })),
    crew: ship.crew.map(({ role, bonuses, fortune, talents, hasSetDie: _, ...officer }) => ({
      ...officer,
      ...bonuses,
      // Left out, it goes on rising with their engineering.
      repair: bonuses.repair === bonuses.engineering ? undefined : bonuses.repair,
      role: role === "crew" ? undefined : role,
      fortune: fortune || undefined,
      talents: talentsTyped(talents),
    })),
    talents: talentsTyped(ship.talents),
    losses: { ...ship.losses },
    driveOffline: ship.driveOffline || undefined,
    unnamedHarm: ship.unnamedHarm || undefined,
  };
}

export const format: Format<Expanse> = {
  ship: shipSpec,
  settings: settingsSpec,
  ranges: BANDS,
  defaultRange: "long",
  friendlyRange: "close",
  scenarioKeys: {
    weapons: houseWeapons.optional().describe("New types of weapon, and changes to the stock ones."),
  },
  prepareShip,
  talents: [...TALENTS].map(([name, { help }]) => ({ name, key: "talents", help, ranks: DEGREES })),
  conditions: ["hazard", "cover"],
  skills: SKILLS,
  difficulty: targetNumber,
  difficulties: Object.entries(DIFFICULTIES).map(([label, value]) => ({ label, value })),
  ships: SHIPS,
  scenarios: SCENARIOS,
  competences: COMPETENCES.map((label, competence) => ({ label, keys: { competence } })),
  inspect,
  carryOver,
  upkeep,
};
