export const SCENARIOS = {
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
            crew: [{ name: "Tamsin", role: "pilot", piloting: 4, stamina: 3 }],
          },
        ],
      },
      { name: "The law", ships: [{ from: "Bailiff" }] },
    ],
  },
  "ice-field": {
    rules: "expanse",
    title: "Ambush at the ice field",
    range: "long",
    sides: [
      {
        name: "The crew",
        players: true,
        ships: [
          {
            from: "Kestrel",
            crew: [
              { name: "Mara", role: "pilot", piloting: 4, stamina: 2 },
              { name: "Ilya", role: "sensors", computers: 4, stamina: 1, health: 26 },
              { name: "Bex", role: "gunner", stamina: 2, health: 28 },
              {
                name: "Oduya",
                role: "engineer",
                engineering: 4,
                repair: 3,
                stamina: 3,
                health: 32,
                compartment: "engineering",
              },
            ],
          },
        ],
      },
      { name: "Raiders", doctrine: "aggressive", ships: [{ from: "Jackal", count: 2 }] },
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
