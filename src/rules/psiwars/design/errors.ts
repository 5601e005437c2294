// What makes a ship impossible to build.
import { at, sumOf } from "../../../base/lists.js";
import { listed } from "../../../base/words.js";
import type { Spec, SystemSpec } from "../spec.js";
import {
  BATTERIES,
  bayRoomAt,
  CATEGORIES,
  CORE,
  categoryOf,
  FIGHTER,
  isEngine,
  MISSILE_TYPES,
  missilesFor,
  roomFor,
  SMALLEST_WEAPON,
  type SystemKind,
} from "../tables.js";
import { isSpinal, isWeapon, layoutOf, type Placed } from "./layout.js";

export interface DesignError {
  path: (string | number)[];
  /** Reads on from the name of the key at `path`. */
  message: string;
}

const CORE_SYSTEMS = 2;
const ON_THE_HULL: readonly SystemKind[] = ["armor", "battery", "tactical array", "enhanced array"];

export const OWNER_OF_KEY: readonly [keyof SystemSpec, SystemKind][] = [
  ["material", "armor"],
  ["class", "battery"],
  ["weapon", "battery"],
  ["house", "battery"],
  ["mount", "battery"],
  ["rate", "battery"],
  ["improved", "battery"],
  ["load", "battery"],
  ["burntOut", "battery"],
  ["heavy", "force screen"],
  ["super", "reactor"],
  ["totalLifeSupport", "habitat"],
  ["name", "custom"],
  ["powerPoints", "custom"],
];

export function errorsIn(spec: Spec): DesignError[] {
  const layout = layoutOf(spec);
  const errors = layout.flatMap((placed) => [
    ...strayKeys(placed),
    ...misplacement(spec, placed),
    ...(isWeapon(placed) ? batteryErrors(spec, placed) : []),
  ]);
  const cores = layout.filter(({ slot }) => slot === CORE).length;
  if (cores !== CORE_SYSTEMS) {
    errors.push({ path: ["core"], message: `needs two systems, in different sections, not ${cores}` });
  }
  if (!layout.some(({ system }) => system.system === "control room")) {
    errors.push({ path: ["core"], message: "needs a control room, as the ship has none to fly it from" });
  }
  return [...errors, ...spinalErrors(layout.filter(isSpinal))];
}

function errorAt({ section, slot }: Placed, message: string, ...keys: string[]): DesignError[] {
  return [{ path: [...(slot === CORE ? ["core", section] : [section, slot - 1]), ...keys], message }];
}

function strayKeys(placed: Placed): DesignError[] {
  const { system } = placed;
  return OWNER_OF_KEY.flatMap(([key, owner]) =>
    system[key] === undefined || system.system === owner
      ? []
      : errorAt(placed, `belongs to the system "${owner}", not to "${system.system}"`, key),
  );
}

function misplacement({ sm }: Spec, placed: Placed): DesignError[] {
  const kind = placed.system.system;
  if (kind === "reactionless engine" && categoryOf(sm) === FIGHTER) {
    return errorAt(
      placed,
      "cannot be a reactionless engine: a fighter casts no hyperspace shadow for it to push on. Use a fusion torch",
    );
  }
  if (isEngine(kind) && placed.section !== "rear") {
    return errorAt(placed, `cannot be a ${kind}: engines go in the rear section`);
  }
  if (placed.slot === CORE && ON_THE_HULL.includes(kind) && !isSpinal(placed)) {
    return errorAt(placed, `cannot be "${kind}": armor, weapons and arrays go on the hull, not in the core`);
  }
  if (kind === "custom" && !placed.system.name)
    return errorAt(placed, 'needs a name, as in "{ system: custom, name: Psi amplifier }"');
  if (placed.system.totalLifeSupport) {
    return errorAt(placed, "is not allowed: ships in this setting carry supplies", "totalLifeSupport");
  }
  return [];
}

function batteryErrors(spec: Spec, placed: Placed): DesignError[] {
  const { weapon, class: battery = "major", mount, load } = placed.system;
  if (!weapon) return errorAt(placed, 'needs a weapon, as in "{ system: battery, weapon: x-ray }"');
  if (battery === "spinal" && mount === "turret") {
    return errorAt(placed, "cannot be a turret: a spinal battery is fixed", "mount");
  }
  const smallestShip = SMALLEST_WEAPON - BATTERIES[battery].size;
  if (spec.sm < smallestShip) {
    return errorAt(
      placed,
      `cannot be ${battery} below SM +${smallestShip}: no weapon is that small`,
      "class",
    );
  }
  if (weapon === "missile") return launcherErrors(spec, placed);
  return load ? errorAt(placed, `belongs to a missile battery, not to "${weapon}"`, "load") : [];
}

function launcherErrors({ sm }: Spec, placed: Placed): DesignError[] {
  const { class: battery = "major", load = {} } = placed.system;
  const beamKey = (["rate", "improved", "house"] as const).find((key) => placed.system[key] !== undefined);
  if (beamKey) return errorAt(placed, "belongs to a beam battery, not to a missile battery", beamKey);

  const owner = `a ${at(CATEGORIES, categoryOf(sm))}'s ${battery} battery`;
  const allowed = missilesFor(sm, battery);
  if (allowed.length === 0) return errorAt(placed, `cannot be missile: ${owner} launches none`, "weapon");
  const tooLarge = MISSILE_TYPES.filter((type) => load[type] && !allowed.includes(type));
  if (tooLarge.length > 0) {
    const message = `does not fit ${owner}, which takes a ${listed(allowed, "or")}`;
    return tooLarge.flatMap((type) => errorAt(placed, message, "load", type));
  }

  if (categoryOf(sm) !== FIGHTER) return [];
  const room = bayRoomAt(sm);
  const filled = sumOf(allowed, (type) => (load[type] ?? 0) * roomFor(type));
  if (filled <= room) return [];
  return errorAt(
    placed,
    `is too much: an SM +${sm} fighter's bay has room for ${room} light missiles, a torpedo counting as two, and this comes to ${filled}`,
    "load",
  );
}

function spinalErrors(parts: readonly Placed[]): DesignError[] {
  const [front] = parts;
  if (!front) return [];
  const places = parts.map(({ section, slot }) => (slot === CORE ? `${section} core` : section));
  if (places.join() !== "front,central core,rear") {
    return errorAt(
      front,
      `is part of a spinal battery, which fills one front slot, the central core and one rear slot. This ship has: ${listed(places)}`,
    );
  }
  return parts.flatMap((part) =>
    part.system.weapon && front.system.weapon && part.system.weapon !== front.system.weapon
      ? errorAt(part, `needs to be ${front.system.weapon}, like the spinal battery's front part`, "weapon")
      : [],
  );
}
