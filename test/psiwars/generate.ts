import fc from "fast-check";
import {
  BATTERIES,
  BEAM_TYPES,
  CONDITIONS,
  MANEUVERS,
  MATERIALS,
  MOUNTS,
  missilesFor,
  RATES,
  ROLES,
  SCENERIES,
} from "../../src/rules/psiwars/tables.js";
import { TALENTS } from "../../src/rules/psiwars/talents/table.js";
import { between, sometimes } from "../support/generate.js";

const oneOf = (items) => fc.constantFrom(...items);
const worn = (keys) =>
  fc.record({ ...keys, condition: sometimes(oneOf(CONDITIONS), 12), idle: sometimes(fc.constant(true), 20) });
const plain = (...kinds) => worn({ system: oneOf(kinds) });
const armor = worn({ system: fc.constant("armor"), material: oneOf(MATERIALS) });
const screen = worn({ system: fc.constant("force screen"), heavy: sometimes(fc.boolean()) });
const fusion = worn({ system: fc.constant("reactor"), super: sometimes(fc.boolean(), 4) });
const reactor = fc.oneof(fusion, fusion, fusion, plain("mhd turbine", "antimatter reactor"));
const other = plain(
  "ecm",
  "tactical array",
  "engine room",
  "hyperdrive",
  "fuel tank",
  "cargo",
  "robot arm",
  "control room",
);

function battery(sm) {
  const classes = ["major", "medium", "secondary", "tertiary"].filter(
    (name) => sm + BATTERIES[name].size >= 4,
  );
  const common = { system: fc.constant("battery"), mount: oneOf(MOUNTS) };
  const beam = worn({
    ...common,
    class: oneOf(classes),
    weapon: oneOf(BEAM_TYPES),
    rate: sometimes(oneOf(RATES), 3),
  });
  const launcher = worn({
    ...common,
    class: oneOf(classes.filter((name) => missilesFor(sm, name).length > 0)),
    weapon: fc.constant("missile"),
    load:
      sm < 7 ? sometimes(fc.constant({ "light missile": 1, "light torpedo": 1 })) : fc.constant(undefined),
  });
  return fc.oneof(beam, beam, launcher);
}

const talents = sometimes(
  fc.array(oneOf([...TALENTS.map(({ name }) => name), "Daredevil", "Gunslinger"]), { maxLength: 5 }),
  2,
);
const modifier = fc.record({
  name: oneOf(["Tuned", "Chaff"]),
  rolls: fc.subarray(["piloting", "gunner", "artillery", "dodge", "damage"], { minLength: 1 }),
  add: between(-2, 2),
  incoming: fc.boolean(),
});
const modifiers = sometimes(fc.array(modifier, { maxLength: 2 }), 4);

const officer = fc.record({
  talents,
  modifiers,
  name: oneOf(["Ash", "Bel", "Cy", "Dov"]),
  role: oneOf([...ROLES, "pilot", undefined]),
  piloting: between(8, 20),
  gunner: between(8, 24),
  artillery: between(8, 24),
  mechanic: between(8, 22),
  sensors: sometimes(between(8, 20)),
  ecm: sometimes(between(8, 20)),
  iq: sometimes(between(8, 16)),
  basicSpeed: oneOf([5, 5.5, 6]),
  combatReflexes: fc.boolean(),
  characterPoints: between(0, 2),
  serendipity: sometimes(between(0, 1)),
});

function withSpinalMount({ spinal, ...ship }) {
  if (!spinal) return ship;
  return {
    ...ship,
    front: ship.front.with(5, { system: "battery", class: "spinal", weapon: spinal }),
    rear: ship.rear.with(5, "spinal"),
    core: { front: "control room", central: "spinal" },
  };
}

function shipsOfSize(sm) {
  const engine = sm < 7 ? plain("fusion torch") : plain("reactionless engine", "fusion torch");
  const anything = fc.oneof(other, other, battery(sm), screen);
  return fc
    .record({
      sm: fc.constant(sm),
      talents,
      modifiers,
      streamlined: fc.boolean(),
      hardened: fc.boolean(),
      handling: sometimes(between(-2, 3), 6),
      competence: between(9, 18),
      formation: sometimes(fc.constant("Wing")),
      unnamedGunner: sometimes(fc.boolean(), 4),
      maneuver: sometimes(oneOf(MANEUVERS), 4),
      jammed: sometimes(fc.boolean(), 4),
      cloaked: sometimes(fc.boolean(), 4),
      damage: sometimes(between(0, 40), 6),
      crew: fc.oneof(fc.constant([]), fc.array(officer, { maxLength: 4 })),
      front: fc.tuple(armor, battery(sm), anything, other, other, other),
      central: fc.tuple(armor, anything, anything, reactor, other, other),
      rear: fc.tuple(armor, engine, engine, fc.oneof(engine, other), fc.oneof(engine, anything), other),
      core: fc.record({ front: fc.constant("control room"), rear: reactor }),
      spinal: sometimes(oneOf(BEAM_TYPES), 8),
    })
    .map(withSpinalMount);
}

export const ships = fc.oneof(...[4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 12, 13, 15, 19].map(shipsOfSize));

export const settings = fc.record({
  scenery: oneOf(SCENERIES),
  rockSize: between(0, 8),
  automaticEngagement: fc.boolean(),
  ambushBonus: between(0, 4),
  beamAccuracy: fc.boolean(),
  linkedTurrets: fc.boolean(),
  npcEngineering: fc.boolean(),
  huggingCover: fc.boolean(),
  weakPointsIgnoreArmor: fc.boolean(),
  dodgeRoundsDown: fc.boolean(),
  flatMissileSkill: fc.boolean(),
  lockBySizeModifier: fc.boolean(),
  piercingMediumTorpedo: fc.boolean(),
  collisionMercy: fc.boolean(),
});
