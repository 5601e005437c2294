// Psi-Wars systems, in the words and groups of the slot designer and the printed sheet.

import { isRecord } from "../../base/json.js";
import { capitalized } from "../../base/words.js";
import { MISSILE_TYPES, PLANT_POINTS, type SystemKind } from "../../rules/psiwars/tables.js";
import type { Entry } from "./form/binding.js";
import { labelOf } from "./form/labels.js";

const FAMILIES: Readonly<Record<string, readonly SystemKind[]>> = {
  Defense: ["armor", "force screen", "ecm"],
  Weapons: ["battery"],
  Control: ["control room", "tactical array", "enhanced array"],
  "Drive and power": [
    "fusion torch",
    "reactionless engine",
    "hyperdrive",
    ...(Object.keys(PLANT_POINTS) as SystemKind[]),
    "fuel tank",
    "engine room",
  ],
};
export const FAMILY_NAMES = [...Object.keys(FAMILIES), "Other"];

export function familyOf(kind: unknown): string {
  return FAMILY_NAMES.find((family) => FAMILIES[family]?.includes(kind as SystemKind)) ?? "Other";
}

/** "Major, X-ray, fixed": whatever is set besides the kind of system. */
export function detailsOf({ system: _, load, house, powerPoints, ...options }: Entry): string {
  const rounds = isRecord(load)
    ? MISSILE_TYPES.flatMap((type) => (load[type] ? `${load[type]} × ${type}` : []))
    : [];
  const words = Object.entries({ ...options, ...(house ? { weapon: house } : {}) }).flatMap(
    ([key, value]) => {
      if (value === undefined || value === "working") return [];
      if (String(value) === "true") return key;
      return String(value) === "false" ? `not ${key}` : String(value).replace(/^(uv|x-ray)$/, labelOf);
    },
  );
  const power = powerPoints ? [`Power Points ${powerPoints}`] : [];
  return capitalized([...words, ...rounds, ...power].join(", "));
}
