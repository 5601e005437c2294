export const SCENARIOS = {
  "veil-duel": {
    rules: "psiwars",
    title: "Two aces in the Veil",
    settings: { scenery: "nebula" },
    sides: [
      {
        name: "The exile",
        players: true,
        ships: [
          {
            from: "Vesper",
            name: "Last Word",
            crew: [
              {
                name: "Ilse",
                role: "pilot",
                piloting: 16,
                gunner: 15,
                artillery: 14,
                basicSpeed: 6.5,
                characterPoints: 1,
              },
              { name: "Tock", role: "robot", mechanic: 16, electrician: 14 },
            ],
          },
        ],
      },
      {
        name: "The hunter",
        ships: [
          {
            from: "Shrike",
            name: "Black Shrike",
            crew: [
              { name: "Corvane", role: "pilot", piloting: 17, gunner: 16, artillery: 15, basicSpeed: 6.25 },
            ],
          },
        ],
      },
    ],
  },
  "toll-gate": {
    rules: "psiwars",
    title: "Running the toll gate",
    settings: { scenery: "asteroid field", rockSize: 3 },
    sides: [
      {
        name: "The smugglers",
        players: true,
        ships: [
          {
            from: "Tinker freighter",
            name: "Honest Weight",
            crew: [
              {
                name: "Odalys",
                role: "commander",
                tactics: 14,
                shiphandling: 14,
                leadership: 13,
                characterPoints: 1,
              },
              {
                name: "Bram",
                role: "pilot",
                piloting: 16,
                basicSpeed: 6.25,
                combatReflexes: true,
                characterPoints: 1,
              },
              { name: "Yuna", role: "gunner", gunner: 16, artillery: 15 },
              { name: "Sprocket", role: "engineer", mechanic: 17, electrician: 15 },
            ],
          },
        ],
      },
      {
        name: "The excise",
        ships: [
          { from: "Lantern cutter", name: "Assessor" },
          { from: "Shrike", name: "Outrider" },
        ],
      },
    ],
  },
  "dreadnought-assault": {
    rules: "psiwars",
    title: "The fall of the Sovereign",
    sides: [
      {
        name: "The free worlds",
        players: true,
        ships: [
          {
            from: "Vesper",
            name: "Ember Leader",
            formation: "Ember",
            crew: [
              {
                name: "Ilse",
                role: "pilot",
                piloting: 16,
                gunner: 15,
                artillery: 14,
                basicSpeed: 6.5,
                characterPoints: 2,
              },
            ],
          },
          { from: "Vesper", name: "Ember", count: 2, formation: "Ember" },
          { from: "Mattock", count: 2, formation: "Hammer", competence: 14 },
          { from: "Halberd frigate", name: "Plain Speaking" },
        ],
      },
      {
        name: "The throne",
        ships: [
          { from: "Sovereign dreadnought", name: "Sovereign", competence: 14 },
          { from: "Shrike", count: 7, formation: "Talon", competence: 14 },
          { from: "Midge", count: 4, formation: "Screen" },
        ],
      },
    ],
  },
};
