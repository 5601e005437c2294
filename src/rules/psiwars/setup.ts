import { at } from "../../base/lists.js";
import { merged } from "../../base/merged.js";
import type { Scenario } from "../../engine/ruleset.js";
import type { ShipBasics, StateBasics } from "../../engine/state.js";
import { courseOf } from "./course.js";
import { findPilot, talentsOf } from "./crew.js";
import { isSpinal, isWeapon, layoutOf, type Placed } from "./design/layout.js";
import { canKeepFormation, regroup } from "./formation.js";
import { beamChanges, type HouseWeapons } from "./house-weapons.js";
import { keepInOrder } from "./round/turn-order.js";
import { addUpArmor, noFigures, refit } from "./ship.js";
import type { CrewSpec, Settings, Spec, SystemSpec } from "./spec.js";
import type { Battery, Officer, Ship, State, System } from "./state.js";
import {
  BATTERIES,
  BEAMS,
  bayRoomAt,
  categoryOf,
  FIGHTER,
  isPlant,
  MISSILE_TYPES,
  missilesFor,
  PLAIN_FUSION_POINTS,
  PLANT_POINTS,
} from "./tables.js";
import { dodgeModifiers, talentsFrom } from "./talents/held.js";

export function setUp(
  basics: StateBasics,
  settings: Settings,
  scenario?: Scenario & { weapons?: HouseWeapons },
): State {
  return {
    ...basics,
    settings,
    ...(scenario?.weapons && { weapons: scenario.weapons }),
    ships: [],
    order: [],
    phase: "turn order",
    acting: [],
    toFire: [],
    salvos: [],
  };
}

export function addShip(state: State, basics: ShipBasics, spec: Spec): void {
  const ship = buildShip(basics, spec, state.weapons);

  state.ships.push(ship);
  state.order.push(ship.id);
  if (ship.inFormation) regroup(state);
  if (state.phase !== "turn order") keepInOrder(state);
}

export function buildShip(basics: ShipBasics, spec: Spec, houseWeapons: HouseWeapons = {}): Ship {
  const layout = layoutOf(spec);
  const weapons = layout.filter(isWeapon);
  const design: Omit<Ship, keyof ShipBasics> = {
    sm: spec.sm,
    streamlined: spec.streamlined,
    hardened: spec.hardened,
    handling: 0,
    designHandling: 0,
    competence: spec.competence,
    unnamedGunner: spec.unnamedGunner ?? false,
    jammed: spec.jammed ?? false,
    cloaked: spec.cloaked ?? false,
    crew: spec.crew.map((member) => officerOf(member, spec.competence)),
    pilot: 0,
    systems: layout.map((placed) => systemOf(placed, weapons)),
    batteries: weapons.map((placed) => mountOf(spec.sm, placed, layout.indexOf(placed), houseWeapons)),
    figures: noFigures(),
    damage: 0,
    screenLost: 0,
    screenAngle: "even",
    fuse: "none",
    formation: spec.formation ?? "",
    inFormation: false,
    leader: basics.id,

    course: courseOf(spec.maneuver ?? "hold course"),
    advantage: null,
    holds: [],
    actedIn: 0,
    ambush: "none",
    surprise: "none",
    occupied: [],
    calledAway: [],
    busy: 0,
    pilotShoots: false,
    jumping: false,
    boost: "none",
    overstrained: false,
    inspired: false,
    motivation: null,
    tactics: null,
  };
  const ship: Ship = merged(design, basics);
  if (spec.talents?.length) ship.talents = talentsFrom(spec.talents, spec.used);
  ship.pilot = findPilot(ship);
  ship.modifiers = [...ship.modifiers, ...dodgeModifiers(talentsOf(ship, ship.pilot))];
  addUpArmor(ship);
  refit(ship);
  ship.designHandling = ship.figures.handling;
  ship.handling = spec.handling ?? ship.designHandling;
  wear(ship, spec, layout);
  ship.inFormation = canKeepFormation(ship);

  return ship;
}

/** Brings a ship as designed to the state in which it starts the battle. */
function wear(ship: Ship, spec: Spec, layout: readonly Placed[]): void {
  ship.damage = spec.damage ?? 0;
  layout.forEach(({ system: { idle, condition = "working" } }, index) => {
    const system = at(ship.systems, index);
    system.condition = condition;
    if (idle) system.allotted = 0;
  });
  for (const battery of ship.batteries) {
    const { burntOut = 0 } = at(layout, battery.system).system;
    battery.burntOut = Math.min(burntOut, BATTERIES[battery.class].weapons);
  }
  refit(ship);
}

function outputOf({ system: kind, super: isSuper = true, powerPoints = 0 }: SystemSpec): number {
  if (!isPlant(kind)) return Math.max(0, powerPoints);
  return isSuper ? PLANT_POINTS[kind] : PLAIN_FUSION_POINTS;
}

function needOf({
  system: kind,
  heavy,
  weapon,
  powerPoints = 0,
  class: battery = "major",
}: SystemSpec): number {
  if (kind === "battery") return weapon === "missile" ? 0 : BATTERIES[battery].power;
  if (kind === "custom") return Math.max(0, -powerPoints);
  if (kind === "force screen") return heavy ? 2 : 1;
  return kind === "reactionless engine" || kind === "hyperdrive" ? 1 : 0;
}

function systemOf(placed: Placed, weapons: readonly Placed[]): System {
  const { system, section, slot } = placed;
  const kind = system.system;
  const need = isSpinal(placed) && !isWeapon(placed) ? 0 : needOf(system);
  const built: System = {
    kind,
    section,
    slot,
    condition: "working",
    material: kind === "armor" ? (system.material ?? "nanocomposite") : null,
    battery:
      kind !== "battery" ? null : isSpinal(placed) ? weapons.findIndex(isSpinal) : weapons.indexOf(placed),
    output: outputOf(system),
    need,
    allotted: need,
    power: 0,
  };
  if (system.name) built.name = system.name;
  return built;
}

function loadOf(sm: number, { load, class: battery = "major" }: SystemSpec): number[] {
  if (load) return MISSILE_TYPES.map((type) => load[type] ?? 0);
  if (categoryOf(sm) === FIGHTER)
    return MISSILE_TYPES.map((type) => (type === "light missile" ? bayRoomAt(sm) : 0));
  const carried = missilesFor(sm, battery);
  return MISSILE_TYPES.map((type) => Number(carried.includes(type)));
}

function mountOf(
  sm: number,
  { system, section }: Placed,
  place: number,
  houseWeapons: HouseWeapons,
): Battery {
  const { weapon = "x-ray", class: battery = "major" } = system;
  const house = weapon !== "missile" && beamChanges(weapon, system.house, houseWeapons);
  const mount: Battery = {
    system: place,
    section,
    class: battery,
    weapon,
    fixed: battery === "spinal" || system.mount === "fixed",
    rate: system.rate ?? "normal",
    improved: weapon !== "missile" && (system.improved ?? BEAMS[weapon].improved),
    load: weapon === "missile" ? loadOf(sm, system) : [],
    burntOut: 0,
    guns: 0,
    guard: null,
    damageDealt: 0,
  };
  if (house) mount.house = house;
  return mount;
}

function officerOf(member: CrewSpec, competence: number): Officer {
  return {
    name: member.name,
    role: member.role ?? "crew",
    skills: {
      piloting: member.piloting ?? competence,
      gunner: member.gunner ?? competence,
      artillery: member.artillery ?? competence,
      leadership: member.leadership ?? competence,
      tactics: member.tactics ?? competence,
      shiphandling: member.shiphandling ?? competence,
      navigation: member.navigation ?? competence,
      electrician: member.electrician ?? competence,
      mechanic: member.mechanic ?? competence,
      sensors: member.sensors ?? competence,
      ecm: member.ecm ?? competence,
    },
    ...(member.iq && { iq: member.iq }),
    basicSpeed: member.basicSpeed,
    combatReflexes: member.combatReflexes ?? false,
    characterPoints: member.characterPoints ?? 0,
    serendipity: member.serendipity ?? 0,
    ...(member.serendipity && { fullSerendipity: member.serendipity }),
    ...(member.talents?.length && { talents: talentsFrom(member.talents, member.used) }),
  };
}
