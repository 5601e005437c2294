const NANO = "nanocomposite";
const DIAMOND = "diamondoid";
const TORCH = "fusion torch";
const DRIVE = "reactionless engine";
const CORE = { front: "control room", rear: "reactor" };

function fixed(weapon: string, more: object = {}): object {
  return { system: "battery", class: "major", weapon, mount: "fixed", ...more };
}

function turrets(size: string, weapon: string, more: object = {}): object {
  return { system: "battery", class: size, weapon, mount: "turret", ...more };
}

export const TYPICAL_FIGHTER = {
  name: "Shrike",
  sm: 5,
  hardened: true,
  front: [NANO, fixed("x-ray"), fixed("missile"), "tactical array", "ecm", "cargo"],
  central: [NANO, "force screen", "ecm", "fuel tank", "fuel tank", "cargo"],
  rear: [NANO, TORCH, TORCH, TORCH, TORCH, "fuel tank"],
  core: CORE,
};

export const TYPICAL_LARGE_SHIP = {
  name: "Lantern cutter",
  sm: 8,
  hardened: true,
  front: [NANO, turrets("major", "x-ray"), "tactical array", "habitat", "habitat", "cargo"],
  central: [NANO, turrets("secondary", "uv"), "force screen", "reactor", "hangar", "cargo"],
  rear: [NANO, DRIVE, DRIVE, DRIVE, "hyperdrive", "engine room"],
  core: CORE,
};

export const SHIPS = [
  {
    name: "Midge",
    sm: 4,
    hardened: true,
    front: [NANO, fixed("x-ray"), "tactical array", "ecm", "cargo", "cargo"],
    central: [NANO, "fuel tank", "fuel tank", "fuel tank", "contragravity lifter", "cargo"],
    rear: [NANO, TORCH, TORCH, TORCH, TORCH, TORCH],
    core: CORE,
  },
  TYPICAL_FIGHTER,
  {
    name: "Vesper",
    sm: 5,
    streamlined: true,
    hardened: true,
    competence: 14,
    front: [
      DIAMOND,
      fixed("x-ray"),
      fixed("missile", { load: { "light missile": 3, "light torpedo": 2 } }),
      "tactical array",
      "ecm",
      "ecm",
    ],
    central: [DIAMOND, "force screen", "engine room", "fuel tank", "fuel tank", "contragravity lifter"],
    rear: [DIAMOND, TORCH, TORCH, TORCH, TORCH, "fuel tank"],
    core: CORE,
  },
  {
    name: "Mattock",
    sm: 6,
    hardened: true,
    unnamedGunner: true,
    front: [
      DIAMOND,
      NANO,
      fixed("missile", { load: { "light missile": 4, "light torpedo": 8 } }),
      "tactical array",
      "ecm",
      "ecm",
    ],
    central: [DIAMOND, turrets("major", "x-ray"), "force screen", "ecm", "fuel tank", "fuel tank"],
    rear: [DIAMOND, TORCH, TORCH, TORCH, "fuel tank", "engine room"],
    core: CORE,
  },
  {
    name: "Tinker freighter",
    sm: 7,
    hardened: true,
    front: [DIAMOND, fixed("x-ray"), "tactical array", "habitat", "cargo", "reactor"],
    central: [
      DIAMOND,
      turrets("medium", "x-ray"),
      turrets("secondary", "x-ray"),
      "force screen",
      "reactor",
      "ecm",
    ],
    rear: [DIAMOND, DRIVE, DRIVE, DRIVE, DRIVE, "hyperdrive"],
    core: CORE,
  },
  TYPICAL_LARGE_SHIP,
  {
    name: "Gaff boarder",
    sm: 8,
    hardened: true,
    front: [
      DIAMOND,
      turrets("medium", "disruptor"),
      turrets("major", "tractor"),
      "tactical array",
      "external clamp",
      "habitat",
    ],
    central: [
      NANO,
      turrets("medium", "antiparticle"),
      "force screen",
      "reactor",
      "reactor",
      "passenger seating",
    ],
    rear: [NANO, DRIVE, DRIVE, DRIVE, DRIVE, "hyperdrive"],
    core: CORE,
  },
  {
    name: "Halberd frigate",
    sm: 10,
    hardened: true,
    front: [DIAMOND, fixed("plasma"), turrets("medium", "x-ray"), "tactical array", "habitat", "habitat"],
    central: [
      DIAMOND,
      turrets("major", "missile"),
      turrets("secondary", "uv"),
      "force screen",
      "reactor",
      "reactor",
    ],
    rear: [DIAMOND, DRIVE, DRIVE, DRIVE, DRIVE, "hyperdrive"],
    core: CORE,
  },
  {
    name: "Basilica cruiser",
    sm: 12,
    hardened: true,
    front: [
      DIAMOND,
      turrets("major", "x-ray"),
      turrets("medium", "missile"),
      "tactical array",
      "habitat",
      "hangar",
    ],
    central: [
      DIAMOND,
      turrets("medium", "antiparticle"),
      turrets("secondary", "uv"),
      "force screen",
      "reactor",
      "habitat",
    ],
    rear: [NANO, DRIVE, DRIVE, DRIVE, "hyperdrive", "hangar"],
    core: CORE,
  },
  {
    name: "Sovereign dreadnought",
    sm: 13,
    hardened: true,
    front: [
      NANO,
      { system: "battery", class: "spinal", weapon: "x-ray" },
      turrets("medium", "plasma"),
      "tactical array",
      "control room",
      "habitat",
    ],
    central: [
      NANO,
      turrets("secondary", "uv", { rate: "rapid" }),
      "force screen",
      "reactor",
      "reactor",
      "hangar",
    ],
    rear: [NANO, "spinal", DRIVE, DRIVE, "hyperdrive", "engine room"],
    core: { central: "spinal", rear: "reactor" },
  },
];
