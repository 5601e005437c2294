const CREW = [
  { name: "Mara", role: "pilot", piloting: 4, stamina: 2, fortune: 15, talents: ["Pilot Expert"] },
  {
    name: "Ilya",
    role: "sensors",
    computers: 4,
    stamina: 1,
    health: 26,
    fortune: 15,
    talents: ["Hacker Novice"],
  },
  {
    name: "Bex",
    role: "gunner",
    stamina: 2,
    health: 28,
    fortune: 15,
    talents: ["Expertise (point defense) Novice"],
  },
  {
    name: "Oduya",
    role: "engineer",
    engineering: 4,
    repair: 3,
    stamina: 3,
    health: 32,
    compartment: "engineering",
    fortune: 15,
    talents: ["Expertise (damage control) Novice"],
  },
];

export const SCENARIOS = {
  "relief-run": {
    rules: "expanse",
    title: "Medicine for Tern Station",
    briefing:
      "The Long Patience is limping along on batteries that will last seven rounds, with a whole station's medicine " +
      "in her hold. You were shot up getting here, raiders are closing, and a customs cutter nearby has no wish to get " +
      "involved. Keep her alive, and talk her crew through the restart. Your own repairs may have to wait.",
    range: "long",
    sides: [
      {
        name: "The crew",
        players: true,
        allies: ["Relief convoy"],
        objectives: [{ protect: "Long Patience" }, { task: "Talk the hauler through a restart", by: 7 }],
        ships: [
          {
            from: "Kestrel",
            name: "Good Neighbor",
            crew: CREW,
            losses: { maneuverability: 1, sensors: 1 },
            tasks: [
              { name: "Talk the hauler through a restart", skill: "engineering", difficulty: 14, needs: 35 },
            ],
          },
        ],
      },
      {
        name: "Relief convoy",
        ships: [{ name: "Long Patience", size: "medium", sensors: 1, weapons: ["pdc"] }],
      },
      {
        name: "Raiders",
        doctrine: "aggressive",
        objectives: [{ capture: "Long Patience" }],
        ships: [
          { from: "Bailiff", name: "Bad Debt", orders: { attack: "Good Neighbor" } },
          { from: "Jackal", count: 2, competence: 3, weapons: ["pdc", "laser cannon"] },
          { from: "Needle", name: "Latecomer", arrives: 3, range: "medium" },
        ],
      },
      { name: "Customs", neutral: true, ships: [{ from: "Bailiff", name: "Due Process" }] },
    ],
  },
  "cold-drive": {
    rules: "expanse",
    title: "Nothing on the scopes",
    briefing:
      "You have stopped among the wreckage of a survey ship to pull its data core, and something in that core has " +
      "locked your navigation. The scopes are clear. Purge the lock and get away with what you found.",
    range: "medium",
    settings: { hazard: "minor", cover: true },
    sides: [
      {
        name: "The crew",
        players: true,
        objectives: [{ escape: "Finders Keepers" }],
        ships: [
          {
            from: "Kestrel",
            name: "Finders Keepers",
            crew: CREW,
            tasks: [
              {
                name: "Purge the navigation lock",
                skill: "engineering",
                difficulty: 13,
                needs: 10,
                unlocks: "escape",
              },
            ],
          },
        ],
      },
      {
        name: "No transponder",
        objectives: [{ defeat: "Finders Keepers", secret: true }],
        ships: [
          {
            name: "Widow's Veil",
            size: "large",
            sensors: 3,
            hullPlating: 2,
            competence: 3,
            talents: ["Pilot Master", "Hacker Novice"],
            qualities: ["stealth"],
            weapons: ["pdc", "rail gun", { type: "torpedo", ammo: 2 }],
          },
        ],
      },
    ],
  },
  "warrant-duel": {
    rules: "expanse",
    title: "A warrant, served at speed",
    range: "medium",
    sides: [
      {
        name: "The wanted",
        players: true,
        ships: [
          {
            from: "Kestrel",
            name: "Late Payment",
            crew: [
              {
                name: "Tamsin",
                role: "pilot",
                piloting: 4,
                stamina: 3,
                fortune: 15,
                talents: ["Ace Expert"],
              },
            ],
          },
        ],
      },
      { name: "The law", ships: [{ from: "Bailiff", talents: ["Pilot Expert", "Hacker Novice"] }] },
    ],
  },
  "ice-field": {
    rules: "expanse",
    title: "Ambush at the ice field",
    range: "long",
    settings: { readySpares: true },
    sides: [
      {
        name: "The crew",
        players: true,
        ships: [
          {
            from: "Kestrel",
            crew: CREW,
          },
        ],
      },
      {
        name: "Raiders",
        doctrine: "aggressive",
        ships: [
          { from: "Jackal", count: 2, sensors: 2, competence: 3, talents: ["Pilot Expert", "Hacker Novice"] },
        ],
      },
    ],
  },
  "tollgate-fleet": {
    rules: "expanse",
    title: "Forcing the Tollgate",
    range: "long",
    sides: [
      {
        name: "Free Haulers",
        players: true,
        ships: [
          { from: "Halberd", name: "Back Wages" },
          { from: "Kestrel", count: 3 },
          { from: "Jackal", count: 2 },
          { from: "Cinder" },
        ],
      },
      {
        name: "Tollgate squadron",
        ships: [{ from: "Magistrate" }, { from: "Bailiff", count: 2 }, { from: "Needle", count: 2 }],
      },
    ],
  },
};
