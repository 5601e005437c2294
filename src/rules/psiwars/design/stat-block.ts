// A design's derived figures.
import { countOf, sumOf } from "../../../base/lists.js";
import { capitalized, dotted, plural, signed } from "../../../base/words.js";
import type { Inspection } from "../../../engine/ruleset.js";
import { dodgeOf } from "../round/defenses.js";
import { setUp } from "../setup.js";
import { accelerationBonus, has, healthOf, hitPointsLeft, isFighter } from "../ship.js";
import { settingsSpec } from "../spec.js";
import type { Ship, State } from "../state.js";
import {
  CAPITAL,
  categoryOf,
  hitPointsAt,
  MISSILE_TYPES,
  MISSILES,
  MPS_PER_TANK,
  SECTIONS,
  stabilityAt,
} from "../tables.js";
import { batteryName, isLoaded, placedName, stockOf } from "../weapons.js";
import { officerNote } from "../words/card.js";
import { batteryNote, sizeText } from "../words/phrases.js";

/** A battle with the usual settings and no other ship in it. */
function aloneInSpace(ship: Ship): State {
  const sides: State["sides"] = [{ name: ship.name, players: true, stances: ["friend"] }];
  const basics = {
    round: 1,
    sides,
    secretRolls: false,
    coach: false,
    contacts: [],
    objectives: [],
    arrivals: [],
    chase: null,
    modifiers: [],
    notes: [],
    unattended: false,
    outcome: null,
  };
  return { ...setUp(basics, settingsSpec.parse({})), ships: [ship] };
}

export function fuelOf({ systems }: Ship): number {
  return MPS_PER_TANK * countOf(systems, ({ kind }) => kind === "fuel tank");
}

export function powerNeeded({ systems }: Ship): number {
  const screens = systems.filter(({ kind }) => kind === "force screen").map(({ need }) => need);
  return sumOf(systems, ({ kind, need }) => (kind === "force screen" ? 0 : need)) + Math.max(0, ...screens);
}

function shadowNote(ship: Ship): string {
  if (has(ship, "reactionless engine")) {
    return categoryOf(ship.sm) >= CAPITAL
      ? ", quartered by its hyperspace shadow"
      : ", halved by its hyperspace shadow";
  }
  return !isFighter(ship) && has(ship, "hyperdrive") && has(ship, "fusion torch")
    ? ", halved by its hyperdrive's shadow"
    : "";
}

function loadText({ batteries }: Ship): string {
  const total = (figure: "cost" | "tons"): number =>
    sumOf(batteries.filter(isLoaded), (battery) =>
      sumOf(MISSILE_TYPES, (type) => stockOf(battery, type) * MISSILES[type][figure]),
    );
  const cost = total("cost");
  return `${plural(total("tons"), "ton")}, ${cost < 1000 ? `$${cost}k` : `$${cost / 1000}M`}`;
}

export function statBlock(ship: Ship): Inspection["stats"] {
  const { gravities, handling, armor, screen, ecm, hasArray, powerPoints } = ship.figures;
  const hitPoints = hitPointsAt(ship.sm);
  const dodge = dodgeOf(aloneInSpace(ship), ship, ship, false);
  const damaged = ship.systems.filter(({ condition }) => condition !== "working");
  const rows: [label: string, value: string | false][] = [
    ["Size", `${sizeText(ship)}${ship.streamlined ? ", streamlined" : ""}`],
    ["ST/HP", ship.damage > 0 ? `${hitPoints}, with ${hitPointsLeft(ship)} HP left` : `${hitPoints}`],
    ["HT", `${healthOf(ship)}`],
    ["Handling/SR", `${signed(handling)}/${stabilityAt(ship.sm)}`],
    ["Acceleration", `${gravities}G (${signed(accelerationBonus(ship))})${shadowNote(ship)}`],
    ["Fuel", has(ship, "fusion torch") && `${fuelOf(ship)} mps`],
    [
      "Hyperdrive",
      has(ship, "hyperdrive") && (isFighter(ship) ? "a tenth of the usual speed and range" : "yes"),
    ],
    ["DR", `${SECTIONS.map((section) => armor[section]).join("/")}${ship.hardened ? ", hardened" : ""}`],
    ["Force screen", screen > 0 && `DR ${screen}`],
    ["ECM", ecm > 0 && `${ecm}: -${2 * ecm} to missiles`],
    ["Tactical array", hasArray && "+2 to missiles"],
    ["Power Points", `${powerPoints}, of which it can use ${powerNeeded(ship)}`],
    ["Dodge", gravities > 0 && `${dodge}${ecm > 0 ? `, or ${dodge + ecm} against missiles` : ""}`],
    ...ship.batteries.map((battery): [string, string] => [
      capitalized(batteryName(battery)),
      batteryNote(ship, battery),
    ]),
    ["Missile load", isFighter(ship) && ship.batteries.some(isLoaded) && loadText(ship)],
    [
      "Damage",
      damaged.length > 0 &&
        damaged.map((system) => `${placedName(ship, system)} ${system.condition}`).join(", "),
    ],
    ["Unnamed crew", dotted(`skill ${ship.competence}`, ship.talents?.listed.join(", "))],
    ...ship.crew.map((officer): [string, string] => [
      officer.name,
      dotted(officer.role, officerNote(officer), officer.talents?.listed.join(", ")),
    ]),
  ];
  return rows.flatMap(([label, value]) => (value === false ? [] : { label, value }));
}
