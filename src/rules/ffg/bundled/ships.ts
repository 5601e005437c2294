const broadside = (type: string, count: number) =>
  ["port", "starboard"].map((arc) => ({ name: `${arc} ${type}s`, type, count, arcs: [arc] }));

const TWIN_LASERS = {
  name: "twin lasers",
  type: "light laser cannon",
  arcs: ["fore"],
  qualities: ["Linked 1"],
};

// biome-ignore format: each ship's figures run in the order of a stat block
export const SHIPS = [
  {
    name: "Gnat", silhouette: 3, speed: 5, handling: 2, armor: 2, hull: 6, strain: 8,
    weapons: [TWIN_LASERS],
  },
  {
    name: "Gnat flight", minions: 3, silhouette: 3, speed: 5, handling: 2, armor: 2, hull: 6, strain: 8,
    weapons: [TWIN_LASERS],
  },
  {
    name: "Shrike", silhouette: 3, speed: 5, handling: 1, defense: { fore: 1, aft: 1 }, armor: 3, hull: 11, strain: 10, hyperdrive: 1,
    competence: { characteristic: 3, ranks: 2 },
    weapons: [{ name: "wing cannons", type: "medium laser cannon", arcs: ["fore"], qualities: ["Linked 1"] }],
  },
  {
    name: "Mattock", silhouette: 3, speed: 4, handling: 0, defense: { fore: 1, aft: 1 }, armor: 3, hull: 13, strain: 10, hyperdrive: 1,
    weapons: [{ type: "light laser cannon", arcs: ["fore"] }, "light ion cannon", { type: "proton torpedoes", arcs: ["fore"] }],
  },
  {
    name: "Tramp freighter", silhouette: 4, speed: 3, handling: -1, defense: { fore: 1, aft: 1 }, armor: 3, hull: 23, strain: 15, hyperdrive: 2,
    weapons: [{ name: "top turret", type: "medium laser cannon" }, { name: "keel turret", type: "medium laser cannon" }],
  },
  {
    name: "Revenue cutter", silhouette: 4, speed: 4, handling: 0, defense: { fore: 2, aft: 1 }, armor: 3, hull: 19, strain: 14, hyperdrive: 2,
    weapons: [{ type: "heavy laser cannon", arcs: ["fore"] }, "light ion cannon", { type: "light tractor beam", arcs: ["fore"] }],
  },
  {
    name: "Ore hauler", silhouette: 5, speed: 2, handling: -3, defense: 1, armor: 4, hull: 42, strain: 20, hyperdrive: 4,
    competence: { characteristic: 2, ranks: 1 },
    weapons: [{ type: "auto-blaster", count: 2 }],
  },
  {
    name: "Picket corvette", silhouette: 5, speed: 3, handling: -1, defense: { fore: 2, aft: 1, port: 1, starboard: 1 }, armor: 5, hull: 46, strain: 24, hyperdrive: 2,
    weapons: [{ name: "light turbolasers", type: "light turbolaser", count: 4 }, { name: "quad lasers", type: "quad laser cannon", count: 2 }],
  },
  {
    name: "Line frigate", silhouette: 6, speed: 3, handling: -1, defense: { fore: 2, aft: 1, port: 2, starboard: 2 }, armor: 6, hull: 68, strain: 38, hyperdrive: 2,
    weapons: [
      ...broadside("medium turbolaser", 8),
      { name: "point-defense lasers", type: "medium laser cannon", count: 6 },
      { type: "medium tractor beam", arcs: ["fore"] },
    ],
  },
  {
    name: "Siege cruiser", silhouette: 7, speed: 2, handling: -2, defense: { fore: 3, aft: 2, port: 2, starboard: 2 }, armor: 7, hull: 96, strain: 52, hyperdrive: 2, massive: 1,
    weapons: [
      { name: "bow turbolasers", type: "heavy turbolaser", count: 6, arcs: ["fore"] },
      ...broadside("light turbolaser", 10),
      { name: "ion batteries", type: "heavy ion cannon", count: 4 },
      { name: "point-defense lasers", type: "light laser cannon", count: 10 },
    ],
  },
];
