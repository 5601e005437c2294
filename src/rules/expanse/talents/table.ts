// What each talent gives at each degree. A degree includes those below it.
import type { RollKind } from "../tables.js";

export const DEGREES = ["Novice", "Expert", "Master"] as const;

/** Each is for the rolls that it is `on`. */
export interface Benefit {
  on: readonly RollKind[];
  bonus?: number;
  /** A failed test is rolled again, without any `bonus` of this same benefit. */
  reroll?: boolean;
  /** Added to the Drama Die in a tie. */
  tieBreak?: number;
  /** Added to the Drama Die of an advanced test that passes. */
  progress?: number;
  stuntPoints?: number;
  /** The points of damage control that clear one loss. */
  threshold?: number;
}

interface TalentRow {
  help: string;
  novice?: readonly Benefit[];
  expert?: readonly Benefit[];
  master?: readonly Benefit[];
}

function expertise(test: RollKind): TalentRow {
  const on = [test];
  return {
    help: `+1 to ${test} tests. Expert: reroll a failure.${test === "command" ? " Master: one more stunt point." : ""}`,
    novice: [{ on, bonus: 1 }],
    expert: [{ on, reroll: true }],
    master: [{ on, stuntPoints: 1 }],
  };
}

export const TALENTS: ReadonlyMap<string, TalentRow> = new Map<string, TalentRow>([
  [
    "Pilot",
    {
      help: "Expert: +2 to range and chase tests. Master: reroll failed Piloting, and +2 to evade under thrust.",
      expert: [{ on: ["speed"], bonus: 2 }],
      master: [
        { on: ["piloting"], reroll: true },
        { on: ["evasion under thrust"], bonus: 2 },
      ],
    },
  ],
  [
    "Ace",
    {
      help: "Expert: the Drama Die counts 2 more in Piloting. Master: +1 to Piloting, and reroll a failure without it.",
      expert: [{ on: ["piloting"], tieBreak: 2, progress: 2 }],
      master: [{ on: ["piloting"], bonus: 1, reroll: true }],
    },
  ],
  [
    "Engineering",
    {
      help: "Reroll failed Engineering. Expert: 2 points mend a loss. Master: each pass makes 3 more progress.",
      novice: [{ on: ["engineering"], reroll: true }],
      expert: [{ on: ["damage control"], threshold: 2 }],
      master: [{ on: ["engineering"], progress: 3 }],
    },
  ],
  [
    "Hacking",
    {
      help: "Expert: reroll failed Computers. Master: each pass at a Computers task makes 2 more progress.",
      expert: [{ on: ["computers"], reroll: true }],
      master: [{ on: ["computers"], progress: 2 }],
    },
  ],
  [
    "Hacker",
    {
      help: "+1 to Computers. Each pass at a Computers task makes 1 more progress for an Expert, and 2 for a Master.",
      novice: [{ on: ["computers"], bonus: 1 }],
      expert: [{ on: ["computers"], progress: 1 }],
      master: [{ on: ["computers"], progress: 1 }],
    },
  ],
  [
    "Scout",
    {
      help: "Reroll failed electronic warfare and detection. Master: Sensors count 1 more in their own tests.",
      novice: [{ on: ["electronic warfare", "detection"], reroll: true }],
      master: [{ on: ["electronic warfare", "detection", "point defense"], bonus: 1 }],
    },
  ],
  [
    "Officer",
    {
      help: "+1 to Leadership. Expert: reroll a failure. Master: once a battle, set a die of a shipmate's failed test.",
      novice: [{ on: ["leadership"], bonus: 1 }],
      expert: [{ on: ["leadership"], reroll: true }],
    },
  ],
  ["Command", { help: "Steadies people in a personal fight, and changes nothing between ships." }],
  ["Expertise (maneuver)", expertise("maneuver")],
  ["Expertise (electronic warfare)", expertise("electronic warfare")],
  ["Expertise (detection)", expertise("detection")],
  ["Expertise (evasion)", expertise("evasion")],
  ["Expertise (point defense)", expertise("point defense")],
  ["Expertise (damage control)", expertise("damage control")],
  ["Expertise (command)", expertise("command")],
]);
