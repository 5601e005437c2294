import type { Format, Inspection, Scenario } from "../../engine/ruleset.js";
import { blankBasics } from "../../engine/setup.js";
import { SCENARIOS } from "./bundled/scenarios.js";
import { SHIPS } from "./bundled/ships.js";
import { statBlock } from "./design/stat-block.js";
import { warningsFor } from "./design/warnings.js";
import type { PsiWars } from "./game.js";
import { type HouseWeapons, houseWeapons, prepareShip } from "./house-weapons.js";
import { buildShip } from "./setup.js";
import { batteryOf, isFighter } from "./ship.js";
import { type Spec, type SystemSpec, settingsSpec, shipSpec, VOCABULARY } from "./spec.js";
import type { Battery, Ship, System } from "./state.js";
import {
  BEAMS,
  bayRoomAt,
  CERTAIN_DEATH,
  CORE,
  FRIENDLY_RANGE,
  hitPointsAt,
  MISSILE_TYPES,
  type MissileType,
  PLAIN_FUSION_POINTS,
  roomFor,
  SECTIONS,
  type Section,
} from "./tables.js";
import { TALENTS } from "./talents/table.js";
import { upkeep } from "./upkeep.js";
import { isBeam, stockOf } from "./weapons.js";

const COMPETENCES = { green: 10, trained: 12, seasoned: 14, veteran: 16, elite: 18 };
const DIFFICULTIES = { easy: 4, favorable: 2, average: 0, unfavorable: -2, hard: -4, "very hard": -6 };

function inspect(spec: Spec, scenario?: Scenario & { weapons?: HouseWeapons }): Inspection {
  const ship = buildShip(blankBasics(spec.name), spec, scenario?.weapons);
  return { stats: statBlock(ship), warnings: warningsFor(ship) };
}

function batteryKeys(ship: Ship, battery: Battery): Partial<SystemSpec> {
  const keys = {
    class: battery.class,
    weapon: battery.weapon,
    mount: battery.fixed ? "fixed" : "turret",
    burntOut: battery.burntOut || undefined,
  } as const;
  if (isBeam(battery)) {
    const { rate, improved, weapon } = battery;
    return {
      ...keys,
      house: battery.house?.name,
      rate: rate === "normal" ? undefined : rate,
      improved: improved === BEAMS[weapon].improved ? undefined : improved,
    };
  }
  return { ...keys, load: loadOf(ship, battery) };
}

/** A game master can give a fighter more than its bay holds. It then keeps the heaviest that fit. */
function loadOf(ship: Ship, battery: Battery): SystemSpec["load"] {
  let room = isFighter(ship) ? bayRoomAt(ship.sm) : Number.POSITIVE_INFINITY;
  const load: [MissileType, number][] = [];
  for (const type of MISSILE_TYPES.toReversed()) {
    const count = Math.min(stockOf(battery, type), Math.floor(room / roomFor(type)));
    room -= count * roomFor(type);
    if (count > 0 || (isFighter(ship) && type === "light missile")) load.unshift([type, count]);
  }
  return Object.fromEntries(load);
}

function systemSpec(
  ship: Ship,
  place: number,
  { kind, name, material, battery, need, output, allotted, condition }: System,
): SystemSpec {
  const weapon = battery === null ? undefined : batteryOf(ship, battery);
  return {
    system: kind,
    material: material ?? undefined,
    ...(weapon && (weapon.system === place ? batteryKeys(ship, weapon) : { class: weapon.class })),
    heavy: (kind === "force screen" && need > 1) || undefined,
    super: kind === "reactor" && output === PLAIN_FUSION_POINTS ? false : undefined,
    name,
    powerPoints: (kind === "custom" && output - need) || undefined,
    idle: (need > 0 && allotted === 0) || undefined,
    condition: condition === "working" ? undefined : condition,
  };
}

function carryOver(ship: Ship): Spec {
  const systemsIn = (section: Section, isCore: boolean): SystemSpec[] =>
    ship.systems.flatMap((system, place) =>
      system.section === section && (system.slot === CORE) === isCore ? systemSpec(ship, place, system) : [],
    );
  return {
    name: ship.name,
    sm: ship.sm,
    streamlined: ship.streamlined,
    hardened: ship.hardened,
    handling: ship.handling === ship.designHandling ? undefined : ship.handling,
    competence: ship.competence,
    talents: ship.talents?.listed,
    formation: ship.formation || undefined,
    unnamedGunner: ship.unnamedGunner || undefined,
    cloaked: ship.cloaked || undefined,
    damage: Math.min(ship.damage, CERTAIN_DEATH * hitPointsAt(ship.sm)) || undefined,
    front: systemsIn("front", false),
    central: systemsIn("central", false),
    rear: systemsIn("rear", false),
    core: Object.fromEntries(
      SECTIONS.flatMap((section) => systemsIn(section, true).map((system) => [section, system])),
    ),
    crew: ship.crew.map(({ role, skills, talents, fullSerendipity = 0, ...officer }) => ({
      ...officer,
      ...skills,
      serendipity: Math.max(officer.serendipity, fullSerendipity),
      talents: talents?.listed,
      role: role === "crew" ? undefined : role,
    })),
  };
}

export const format: Format<PsiWars> = {
  ship: shipSpec,
  settings: settingsSpec,
  ...VOCABULARY,
  difficulties: Object.entries(DIFFICULTIES).map(([label, value]) => ({ label, value })),
  conditions: ["scenery", "rockSize"],
  defaultRange: "neutral",
  friendlyRange: FRIENDLY_RANGE,
  scenarioKeys: { weapons: houseWeapons.optional().describe("New beams, and changes to stock weapons.") },
  prepareShip,
  talents: TALENTS,
  ships: SHIPS,
  scenarios: SCENARIOS,
  competences: Object.entries(COMPETENCES).map(([label, competence]) => ({ label, keys: { competence } })),
  inspect,
  carryOver,
  upkeep,
};
