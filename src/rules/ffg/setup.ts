import { InputError } from "../../base/errors.js";
import { asStored } from "../../base/json.js";
import { placesOf, times } from "../../base/lists.js";
import { findWord, quoted } from "../../base/words.js";
import type { Scenario } from "../../engine/ruleset.js";
import type { ShipBasics, StateBasics } from "../../engine/state.js";
import { typeOf } from "./house-weapons.js";
import { placeNewcomer } from "./ranges.js";
import { addFault, limitSpeed, updateStatus } from "./round/faults.js";
import {
  type CrewSpec,
  type HouseWeapons,
  parseQuality,
  type ScenarioKeys,
  type Settings,
  type Spec,
  USUAL_COMPETENCE,
  type WeaponSpec,
} from "./spec.js";
import { type Character, NONE, type Officer, type Ship, type State, type Weapon } from "./state.js";
import { BANDS, BEYOND, CAPITAL, CLOSE, QUALITIES, SMALL_CRAFT, ZONES } from "./tables.js";
import { destinySwitches } from "./talents/destiny.js";
import { outfit } from "./talents/outfit.js";
import { fullLoad, sortIntoTypes } from "./weapons.js";

export const UNNAMED_STRAIN = 12;

function bandNamed(range: string): number {
  return (BANDS as readonly string[]).indexOf(range);
}

export function setUp(basics: StateBasics, settings: Settings, scenario: Scenario): State {
  const { destiny, weapons } = scenario as ScenarioKeys;
  return {
    ...basics,
    ...(destiny && {
      destiny: destiny === "roll" ? null : { ...destiny },
      modifiers: [...basics.modifiers, ...basics.sides.flatMap((_, side) => destinySwitches(side))],
    }),
    ...(weapons && { houseWeapons: asStored(weapons) }),
    settings,
    ships: [],
    rolled: 0,
    slots: [],
    turn: null,
    granted: [],
    favors: basics.sides.map(() => 0),
    missiles: [],
  };
}

export function addShip(state: State, basics: ShipBasics, spec: Spec): void {
  const stray = spec.weapons.find(
    ({ house }) => house && !findWord(house, Object.keys(state.houseWeapons ?? {})),
  );
  if (stray) throw new InputError(`This battle has no type of weapon called ${quoted(stray.house)}.`);
  const ship = buildShip(basics, spec, state.houseWeapons);
  placeNewcomer(state, ship);
  ship.facing = times(ship.id + 1, () => 0);
  for (const other of state.ships) other.facing.push(0);
  updateStatus(state, ship);
  // A small craft that came through its last battle adrift does not blow up now.
  if (basics.status === "disabled") ship.status = "disabled";
  state.ships.push(ship);
}

export function buildShip(basics: ShipBasics, spec: Spec, house?: HouseWeapons): Ship {
  const defense = ZONES.map((zone, index) =>
    index < 2 || spec.silhouette >= CAPITAL ? (spec.defense?.[zone] ?? 0) : 0,
  );
  const crew = officersOf(spec.crew);
  const ship: Ship = {
    silhouette: spec.silhouette,
    topSpeed: spec.speed,
    speed: 0,
    handling: spec.handling,
    defense,
    shields: [...defense],
    armor: spec.armor,
    hull: spec.hull,
    strain: spec.strain,
    hullTrauma: spec.hullTrauma ?? 0,
    systemStrain: spec.systemStrain ?? 0,
    overwhelmed: null,
    massive: spec.massive ?? 0,
    sensorRange: spec.sensorRange ? bandNamed(spec.sensorRange) : BEYOND,
    hyperdrive: spec.hyperdrive ?? 0,
    ...(spec.navicomputer === false && { navicomputer: false }),
    minions: spec.minions ?? 0,
    groupSkills: [...(spec.groupSkills ?? ["piloting", "gunnery"])],
    competence: { ...(spec.competence ?? USUAL_COMPETENCE) },
    surprised: spec.surprised ?? false,
    formation: spec.formation ?? 0,
    weapons: armamentOf(spec.weapons, house),
    crew,
    hands: handsOf(spec, crew),
    faults: [],
    newFault: "none",
    knockedOut: [],
    effects: [],
    limping: spec.limping ?? false,
    hullRepairTried: false,
    pilotManeuvers: 0,
    pilotActed: false,
    facing: [],
    passage: null,
    scans: [],
    ...basics,
  };
  outfit(ship, spec);
  ship.speed = spec.currentSpeed ?? Math.ceil(ship.topSpeed / 2);
  limitSpeed(ship);
  for (const { name, zone, component, weapon = 1 } of spec.criticals ?? []) {
    const struck = ZONES.indexOf(zone ?? "fore");
    const part = component === "weapon" ? weapon - 1 : component === "shields" && zone ? struck : NONE;
    addFault(ship, name, 0, struck, component ? { component, part } : null);
  }
  return ship;
}

function armamentOf(specs: readonly WeaponSpec[], house?: HouseWeapons): Weapon[] {
  const weapons = specs.map((spec) => weaponOf(spec, house));
  sortIntoTypes(weapons);
  return weapons;
}

const NO_QUALITIES = Object.fromEntries(QUALITIES.map((quality) => [quality, 0])) as Weapon["qualities"];

function weaponOf(spec: WeaponSpec, house?: HouseWeapons): Weapon {
  const stock = typeOf(spec, house);
  const qualities = { ...NO_QUALITIES };
  for (const text of [...(stock?.qualities ?? []), ...(spec.qualities ?? [])]) {
    const { quality, rating } = parseQuality(text);
    if (quality) qualities[quality] = rating;
  }
  const { count = 1, spent = 0 } = spec;
  return {
    name: spec.name ?? stock?.name ?? "weapon",
    type: 0,
    damage: spec.damage ?? stock?.damage ?? 0,
    critical: spec.critical ?? stock?.critical ?? 0,
    range: spec.scale === "personal" ? CLOSE : bandNamed(spec.range ?? stock?.range ?? "close"),
    arcs: zonesCovered(spec),
    count,
    qualities,
    personal: spec.scale === "personal",
    ammo: Math.max(0, fullLoad({ count, qualities }) - spent),
    reloads: spec.reloads ?? 0,
    resting: [],
    damageDealt: 0,
    ...(stock && { usual: { ...stock, qualities: [...stock.qualities] } }),
  };
}

/** A turret above or below fires all round. What fires only down covers no zone. */
function zonesCovered({ arcs = [] }: WeaponSpec): number[] {
  const named = placesOf(ZONES, (zone) => arcs.includes(zone));
  const firesOnlyDown = arcs.length > 0 && arcs.every((arc) => arc === "down");
  return arcs.includes("all") || (named.length === 0 && !firesOnlyDown) ? [...ZONES.keys()] : named;
}

function officersOf(members: readonly CrewSpec[]): Officer[] {
  const hasPilot = members.some(({ role }) => role === "pilot");
  const standIn = hasPilot ? undefined : members.find(({ role }) => role === undefined);
  return members.map((member) => {
    const { brawn, agility, intellect, cunning, willpower, presence } = member;
    const { piloting, gunnery, mechanics, computers, astrogation, perception } = member;
    const { cool, leadership, vigilance, discipline, athletics } = member;
    return {
      name: member.name,
      role: member.role ?? (member === standIn ? "pilot" : "crew"),
      ...(member.kind && { kind: member.kind }),
      strain: member.strainTaken ?? 0,
      threshold: member.strain,
      actedIn: 0,
      characteristics: { brawn, agility, intellect, cunning, willpower, presence },
      // biome-ignore format: the skills, as above
      ranks: { piloting, gunnery, mechanics, computers, astrogation, perception, cool, leadership, vigilance, discipline, athletics },
    };
  });
}

/** The unnamed crew take the jobs that the named crew leave. */
function handsOf(spec: Spec, crew: readonly Officer[]): Character[] {
  if (crew.length > 0 && !spec.competence) return [];
  const isOneSeater = spec.silhouette <= SMALL_CRAFT || spec.minions !== undefined;
  const missing = (role: "pilot" | "gunner", needed: number): Character[] =>
    times(needed - crew.filter((officer) => officer.role === role).length, () => ({
      role,
      strain: 0,
      threshold: UNNAMED_STRAIN,
      actedIn: 0,
    }));
  return [...missing("pilot", 1), ...missing("gunner", isOneSeater ? 0 : spec.weapons.length)];
}
