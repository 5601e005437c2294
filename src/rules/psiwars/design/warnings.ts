// What is legal but unusual in a design, and what follows from it.

import { at, countOf, sumOf } from "../../../base/lists.js";
import { listed, plural, quoted, signed } from "../../../base/words.js";
import { gunnersOf, inRole } from "../crew.js";
import { batteryOf, has, isFighter, thrustOf } from "../ship.js";
import type { Ship } from "../state.js";
import {
  BEAMS,
  CATEGORIES,
  categoryOf,
  FOREIGN_SYSTEMS,
  GRAVITIES_PER_BONUS,
  isEngine,
  MOST_ECM,
  MPS_PER_TANK,
  PLANT_POINTS,
  SECTIONS,
  type SystemKind,
} from "../tables.js";
import { unknownIn } from "../talents/held.js";
import { canLink, isBeam, isLoaded, placedName, stockOf } from "../weapons.js";
import { fuelOf, powerNeeded } from "./stat-block.js";

interface Guideline {
  gravities: [least: number, most: number];
  ecm: [least: number, most: number];
  /** More than this is proof against the category's usual laser. */
  dr: number;
}

const CAPITAL_GUIDELINE: Guideline = { gravities: [25, 75], ecm: [0, 0], dr: Number.POSITIVE_INFINITY };
const GUIDELINES: readonly Guideline[] = [
  { gravities: [150, 250], ecm: [1, 3], dr: 35 },
  { gravities: [50, 100], ecm: [0, 1], dr: 150 },
  CAPITAL_GUIDELINE,
  CAPITAL_GUIDELINE,
];

type Warning = string | false;

function guidelineFor({ sm }: Ship): Guideline & { kind: string } {
  return { ...at(GUIDELINES, categoryOf(sm)), kind: at(CATEGORIES, categoryOf(sm)) };
}

function count(ship: Ship, wanted: SystemKind): number {
  return countOf(ship.systems, ({ kind }) => kind === wanted);
}

function driveWarnings(ship: Ship): Warning[] {
  const { kind, gravities: usual } = guidelineFor(ship);
  const [least, most] = usual;
  const gravities = sumOf(ship.systems, (system) =>
    isEngine(system.kind) ? thrustOf(ship, system.kind) : 0,
  );
  const bonus = signed(Math.floor(gravities / GRAVITIES_PER_BONUS));
  const norm = `where a ${kind} usually has ${least}G to ${most}G`;
  const hasTorch = has(ship, "fusion torch");
  return [
    gravities === 0 && "It has no engines, so it can only drift: it cannot dodge, close or retreat.",
    gravities > 0 &&
      gravities < least &&
      `It makes ${gravities}G, ${norm}: at ${bonus} in contests, others of its size will outfly it.`,
    gravities > most &&
      `It makes ${gravities}G, ${norm}: at ${bonus} in contests, others of its size cannot keep up with it.`,
    hasTorch &&
      fuelOf(ship) < MPS_PER_TANK &&
      `It has no fuel tank, where a torch needs at least ${MPS_PER_TANK} mps: it could not last out a battle, though fuel is not tracked in one.`,
    hasTorch &&
      !isFighter(ship) &&
      `A ${kind} usually has reactionless engines: its torches need fuel${has(ship, "hyperdrive") ? ", and its hyperdrive's shadow halves their thrust" : ""}.`,
    isFighter(ship) &&
      has(ship, "hyperdrive") &&
      "Hyperdrives are rare on fighters: it has a tenth of a larger ship's speed and range in hyperspace.",
  ];
}

function defenseWarnings(ship: Ship): Warning[] {
  const { kind, dr, ecm: usual } = guidelineFor(ship);
  const { armor } = ship.figures;
  const thick = SECTIONS.filter((section) => armor[section] > dr);
  const bare = SECTIONS.filter((section) => armor[section] === 0);
  const ecm = count(ship, "ecm");
  return [
    thick.length > 0 &&
      `Its DR of ${Math.max(...Object.values(armor))} (${listed(thick)}) is over the ${dr} that a ${kind} should keep to: other ${kind}s cannot hurt it there.`,
    bare.length > 0 &&
      `It has no armor on its ${listed(bare)} hull, so whatever passes a screen there does full damage.`,
    ship.systems.some(({ material }) => material === "light alloy") &&
      `A ${kind} is usually armored in nanocomposite or diamondoid: light alloy stops a third as much, or less.`,
    bare.length < SECTIONS.length &&
      !ship.hardened &&
      "Its armor is not hardened, as is usual, so lasers and missiles meet it with their full armor divisor.",
    ecm < usual[0] &&
      `It has no ECM, where a ${kind} usually has ${usual[0]} to ${usual[1]}: missiles will find it easily.`,
    ecm > MOST_ECM && `It has ${ecm} ECM systems, but only ${MOST_ECM} count at a time: the rest are spares.`,
    ecm > usual[1] &&
      usual[1] < MOST_ECM &&
      `It has ${plural(ecm, "ECM system")}, where a ${kind} ${usual[1] === 0 ? "rarely has any" : `usually has at most ${usual[1]}`}: missiles are at -${2 * Math.min(ecm, MOST_ECM)} against it.`,
    count(ship, "force screen") > 1 && "Only one force screen runs at a time: the rest are spares.",
  ];
}

function outfitWarnings(ship: Ship): Warning[] {
  const { systems, batteries } = ship;
  const supply = sumOf(systems, ({ output }) => output);
  const starved = systems.filter(
    ({ kind, condition, allotted, power }) =>
      kind !== "force screen" && condition === "working" && power < allotted,
  );
  const foreign = FOREIGN_SYSTEMS.filter((kind) => has(ship, kind));
  const hands = 1 + gunnersOf(ship).length;
  return [
    powerNeeded(ship) > supply &&
      `It needs ${plural(powerNeeded(ship), "Power Point")} and makes ${supply}${starved.length > 0 ? `, which leaves none for: ${listed(starved.map((system) => placedName(ship, system)))}` : ", so its screen runs short"}.`,
    foreign.length > 0 &&
      `Ships in this setting have no ${listed(foreign, "or")}: it does nothing in battle, and has an armor gap.`,
    batteries.length === 0 && "It has no weapons, so on autopilot it will flee or surrender.",
    batteries.some((battery) => !isBeam(battery) && !isLoaded(battery)) &&
      "One of its missile batteries is empty, and cannot fire.",
    isFighter(ship) &&
      batteries.some((battery) => !isBeam(battery) && stockOf(battery, "medium torpedo") > 0) &&
      "The rules give a medium fighter three medium torpedoes, but probably mean light ones: each weighs 4 tons, where its seven light missiles weigh under 1.",
    isFighter(ship) &&
      countOf(
        [...batteries.keys()],
        (place) =>
          isBeam(batteryOf(ship, place)) &&
          !batteries.slice(0, place).some((other) => canLink(other, batteryOf(ship, place))),
      ) > hands &&
      `One person fires one battery in a turn, and it seats ${hands}: its other beams are spares.`,
    isFighter(ship) &&
      inRole(ship, "robot") !== undefined &&
      !has(ship, "engine room") &&
      "Its robot has no engine room to work in, so it cannot make repairs or manage power.",
  ];
}

/** The setting builds one grade of each beam, and of reactor. */
function gradeWarnings(ship: Ship): Warning[] {
  return [
    ...ship.batteries
      .filter(isBeam)
      .map(
        ({ system, weapon, improved }) =>
          improved !== BEAMS[weapon].improved &&
          `Its ${placedName(ship, at(ship.systems, system))} is ${improved ? "improved" : "not improved"}, unlike the setting's: it has ${improved ? "twice" : "half"} the usual shots.`,
      ),
    ship.systems.some(({ kind, output }) => kind === "reactor" && output < PLANT_POINTS.reactor) &&
      "Ships in this setting have super fusion reactors: a plain one makes half the Power Points.",
  ];
}

function talentWarnings(ship: Ship): Warning[] {
  return [...ship.crew, { name: "Its unnamed crew", talents: ship.talents }].flatMap(({ name, talents }) =>
    unknownIn(talents).map(
      (typed) => `${name} has ${quoted(typed)}, which these rules do not know: it is kept, but not applied.`,
    ),
  );
}

export function warningsFor(ship: Ship): string[] {
  return [
    ...driveWarnings(ship),
    ...defenseWarnings(ship),
    ...outfitWarnings(ship),
    ...gradeWarnings(ship),
    ...talentWarnings(ship),
  ].filter((warning) => warning !== false);
}
