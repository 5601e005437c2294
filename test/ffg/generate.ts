import fc from "fast-check";
import { CRITICAL_NAMES, ROLES, WEAPON_TYPES, ZONES } from "../../src/rules/ffg/tables.js";
import { ATTACHMENTS, TALENTS } from "../../src/rules/ffg/talents/table.js";
import { between, sometimes } from "../support/generate.js";

const weapon = fc.record({
  type: fc.constantFrom(...WEAPON_TYPES),
  count: sometimes(between(2, 12), 2),
  range: sometimes(fc.constantFrom("short", "medium", "extreme"), 2),
  arcs: sometimes(fc.subarray([...ZONES], { minLength: 1 }), 3),
  qualities: sometimes(
    fc.subarray(["Linked 2", "Vicious 3", "Inaccurate 1", "Auto-fire", "Blast 3", "Guided 3"]),
    3,
  ),
  reloads: sometimes(between(1, 2), 3),
  scale: sometimes(fc.constant("personal"), 12),
});

const some = (names, maxLength) => fc.array(fc.constantFrom(...names), { maxLength, size: "max" });
const talents = sometimes(
  some([...TALENTS.keys(), "Adversary 2", "Defensive Driving 2", "Knack for Naps"], 12),
  2,
);
const modifiers = sometimes(
  fc.array(
    fc.record({
      name: fc.constantFrom("Tuning", "Chaff"),
      rolls: fc.subarray(["attack", "piloting", "mechanics", "initiative"], { minLength: 1 }),
      add: fc.constantFrom("1 boost", "-1 setback", "1 upgrade", "1 difficulty upgrade"),
      incoming: sometimes(fc.constant(true), 3),
      optional: sometimes(fc.constant(true), 3),
      uses: sometimes(between(1, 3), 3),
      strain: sometimes(between(1, 2), 4),
    }),
    { maxLength: 2 },
  ),
  4,
);

const officer = fc.record({
  talents,
  modifiers,
  kind: sometimes(fc.constantFrom("minion", "rival", "nemesis"), 4),
  name: fc.constantFrom("Ash", "Bel", "Cy", "Dov"),
  role: fc.constantFrom(...ROLES, "pilot", undefined),
  agility: between(1, 5),
  intellect: between(1, 5),
  cunning: between(2, 5),
  piloting: between(0, 4),
  gunnery: between(0, 5),
  mechanics: between(0, 4),
  computers: between(0, 4),
  perception: between(0, 4),
  leadership: between(0, 5),
  strain: between(2, 14),
});

const hull = {
  talents: sometimes(talents, 2),
  attachments: sometimes(some([...ATTACHMENTS.keys()], 3), 3),
  modifiers,
  speed: between(0, 6),
  handling: between(-3, 3),
  defense: sometimes(
    fc.record({ fore: between(0, 4), aft: between(0, 2), port: between(0, 2), starboard: between(0, 2) }),
  ),
  armor: between(0, 6),
  hull: between(4, 40),
  strain: between(4, 30),
  hyperdrive: sometimes(between(1, 3), 3),
  navicomputer: sometimes(fc.constant(false), 8),
  surprised: sometimes(fc.constant(true), 5),
  formation: sometimes(fc.constant(1)),
  competence: sometimes(fc.record({ characteristic: between(1, 5), ranks: between(0, 4) })),
  weapons: fc.array(weapon, { maxLength: 3 }),
};

const crewed = fc.record({
  ...hull,
  silhouette: between(2, 8),
  massive: sometimes(between(1, 2), 8),
  sensorRange: sometimes(fc.constantFrom("none", "close", "long"), 4),
  crew: fc.array(officer, { maxLength: 3 }),
  criticals: sometimes(fc.array(fc.constantFrom(...CRITICAL_NAMES.slice(0, -2)), { maxLength: 5 }), 5),
});

const group = fc.record({ ...hull, silhouette: between(2, 4), minions: between(1, 5) });

/** Not Today needs a small ship with named crew that is about to be destroyed, which chance alone never makes. */
const doomed = fc.record({
  ...hull,
  silhouette: fc.constant(3),
  crew: officer.map((pilot) => [{ ...pilot, talents: ["Not Today"] }]),
  criticals: fc.constant(["Breaking Up"]),
});

export const ships = fc.oneof(
  { weight: 32, arbitrary: crewed },
  { weight: 8, arbitrary: group },
  { weight: 1, arbitrary: doomed },
);

export const settings = fc.record({
  byTheBook: fc.boolean(),
  terrain: fc.constantFrom(0, 0, 0, 1, 2, 3),
  terrainTakesAction: sometimes(fc.constant(true), 4),
  badCharts: sometimes(fc.constant(true), 4),
  atmosphere: fc.boolean(),
  disableSmallCraft: fc.boolean(),
  ignoreVicious: fc.boolean(),
  wideBlast: fc.boolean(),
});

export const scenarioKeys = [
  { destiny: { light: 3, dark: 2 } },
  {},
  { destiny: "roll", weapons: { "light laser cannon": { damage: 7 } } },
  { destiny: { light: 1, dark: 3 } },
];
