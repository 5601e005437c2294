import { readScenario } from "../../src/index.js";

/** A small fight that goes either way. */
export const SKIRMISH = {
  rules: "expanse",
  title: "Skirmish",
  range: "medium",
  sides: [
    { name: "Raiders", ships: [{ from: "Jackal", count: 2 }] },
    {
      name: "Crew",
      players: true,
      ships: [{ from: "Kestrel", crew: [{ name: "Dr. Ash", role: "pilot", piloting: 3 }] }],
    },
  ],
};

export const skirmish = () => readScenario(SKIRMISH);
