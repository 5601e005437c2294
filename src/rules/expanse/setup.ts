import { at, gather, sumOf, times } from "../../base/lists.js";
import { merged } from "../../base/merged.js";
import type { Scenario } from "../../engine/ruleset.js";
import type { ShipBasics, StateBasics } from "../../engine/state.js";
import { patternOf, typeOf } from "./house-weapons.js";
import { type HouseWeapons, parseDamage, type Settings, type Spec } from "./spec.js";
import type { Officer, Passing, Ship, State, Weapon } from "./state.js";
import { BANDS, MINIMUM_CREW, type Quality, SIZES, USUAL_COMPARTMENT, WEAPONS } from "./tables.js";
import { readTalents } from "./talents/names.js";

const USUAL_BEST_SENSORS = 6;
const WORKED_IN: readonly Quality[] = [
  "advanced sensor package",
  "hull plating",
  "plasma torpedoes",
  "faulty system",
];

export function setUp(
  basics: StateBasics,
  settings: Settings,
  scenario: Scenario & { weapons?: HouseWeapons },
): State {
  const stage = settings.command ? "command" : "maneuvers";
  return {
    settings,
    houseWeapons: scenario.weapons ?? {},
    stage,
    nextShip: 0,
    ships: [],
    attacks: [],
    hits: [],
    grapples: [],
    gaps: [],
    ...basics,
  };
}

export function addShip(state: State, basics: ShipBasics, spec: Spec): void {
  state.ships.push(buildShip(basics, spec, state.houseWeapons));
}

/** `busy` are those who start the round away from their usual job. */
export function nothingPassing(busy: number[] = []): Passing {
  return {
    ewAttack: 0,
    ewDefense: 0,
    evasiveBurn: 0,
    lossesTaken: 0,
    stuntPoints: 0,
    guidance: [],
    blinded: 0,
    multiTargeting: false,
    onTarget: 0,
    extraHullDice: 0,
    perceivedWeakness: false,
    preciseHit: false,
    ambushing: false,
    surprised: false,
    busy,
    busyNext: [],
  };
}

export function buildShip(basics: ShipBasics, spec: Spec, house: HouseWeapons = {}): Ship {
  const hidden = spec.hidden ?? spec.qualities.some(({ quality }) => quality === "stealth");
  return merged(figuresOf(spec, house), { ...basics, hidden });
}

type Figures = Omit<Ship, keyof ShipBasics>;

/** All that these rules add to a ship. */
export function figuresOf(spec: Spec, house: HouseWeapons = {}): Figures {
  const levelOf = (wanted: Quality): number =>
    sumOf(spec.qualities, ({ quality, level = 1 }) => (quality === wanted ? level : 0));
  const size = SIZES.indexOf(spec.size);
  const { losses = {}, sensors } = spec;
  return {
    size,
    sensors: Math.max(sensors, Math.min(USUAL_BEST_SENSORS, sensors + levelOf("advanced sensor package"))),
    hullPlating: spec.hullPlating + levelOf("hull plating"),
    competence: spec.competence,
    aboard: spec.aboard ?? null,
    unnamedHarm: spec.unnamedHarm ?? 0,
    shortHanded: shortHandedPenalty(size, spec.aboard),
    qualities: spec.qualities.map(({ quality }) => quality).filter((quality) => !WORKED_IN.includes(quality)),
    faults: gather(spec.qualities, ({ system }) =>
      system ? [{ system, condition: "untried" as const }] : [],
    ),
    weapons: mountsOf(spec.weapons, levelOf("plasma torpedoes") > 0, house),
    talents: readTalents(spec.talents),
    crew: spec.crew.map((member) => officerOf(member, spec.competence)),
    losses: {
      collateral: losses.collateral ?? 0,
      hull: losses.hull ?? 0,
      maneuverability: losses.maneuverability ?? 0,
      sensors: losses.sensors ?? 0,
      weapons: losses.weapons ?? 0,
    },
    driveOffline: spec.driveOffline ?? false,
    driveRiggedUntil: 0,
    repairProgress: 0,
    outwitted: 0,
    passing: nothingPassing(),
  };
}

export function shortHandedPenalty(size: number, aboard: number = Number.POSITIVE_INFINITY): number {
  const largestCrewed = MINIMUM_CREW.findLastIndex((minimum) => aboard >= minimum);
  return 2 * Math.max(0, size - largestCrewed);
}

/** The most people that a ship can have aboard and still take this penalty. Null for no penalty. */
export function mostAboard(size: number, shortHanded: number): number | null {
  if (shortHanded === 0) return null;
  const firstUncrewed = Math.max(SIZES.indexOf("medium"), size - Math.ceil(shortHanded / 2) + 1);
  return at(MINIMUM_CREW, firstUncrewed) - 1;
}

function mountsOf(specs: Spec["weapons"], plasmaWarheads: boolean, house: HouseWeapons): Weapon[] {
  const mounts: Weapon[] = [];
  for (const spec of specs) {
    const { count = 1 } = spec;
    const given = typeOf(spec, house);
    const type = plasmaWarheads && given === "torpedo" ? "plasma torpedo" : given;
    const usual = patternOf(type, spec.house, house);
    const { dice, bonus } = spec.damage && type !== "grappler" ? parseDamage(spec.damage) : usual;
    const name = spec.name ?? spec.house ?? WEAPONS[type].name;
    const mount = (index: number): Weapon => ({
      type,
      name: count > 1 ? `${name} ${index + 1}` : name,
      dice,
      bonus,
      usual,
      reach: spec.range ? BANDS.indexOf(spec.range) : usual.reach,
      arc: spec.arc ?? usual.arc,
      ammo: spec.ammo ?? usual.ammo,
      condition: spec.offline ? "offline" : "working",
      riggedUntil: 0,
      lastFired: 0,
      damageDealt: 0,
    });
    for (const weapon of times(count, mount))
      mounts.push(spec.house ? { ...weapon, house: spec.house } : weapon);
  }
  return mounts;
}

/** Whatever a named person's entry leaves out, they do as well as the rest of the crew. */
function officerOf(member: Spec["crew"][number], competence: number): Officer {
  const engineering = member.engineering ?? competence;
  return {
    name: member.name,
    role: member.role ?? "crew",
    bonuses: {
      piloting: member.piloting ?? competence,
      computers: member.computers ?? competence,
      engineering,
      repair: member.repair ?? engineering,
      stamina: member.stamina ?? competence,
      leadership: member.leadership ?? competence,
    },
    health: member.health,
    harm: Math.min(member.harm ?? 0, member.health),
    armor: member.armor,
    compartment: member.compartment ?? USUAL_COMPARTMENT,
    fortune: member.fortune ?? 0,
    talents: readTalents(member.talents),
    hasSetDie: Boolean(member.used?.length),
  };
}
