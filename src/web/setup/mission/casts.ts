// Which bundled ships play the templates' parts.

export interface Cast {
  /** The players' ship. */
  hero: string;
  wingmate: string;
  transport: string;
  /** One of the enemy's light ships. */
  raider: string;
  /** How many of them are there at the start. */
  raiders: number;
  /** A fair match for the hero. */
  rival: string;
  /** The grade of the enemy's unnamed crews, if not their own. */
  grade?: string;
  /** The skill that mends a drive. */
  repair: string;
}

/** Each template changes the usual cast, so that the players' autopilot wins it 45% to 85% of the time. */
export const CASTS: Readonly<Record<string, { usual: Cast; changes: Record<string, Partial<Cast>> }>> = {
  expanse: {
    usual: {
      hero: "Kestrel",
      wingmate: "Jackal",
      transport: "Ore mule",
      raider: "Jackal",
      raiders: 1,
      rival: "Bailiff",
      repair: "engineering",
    },
    changes: {
      escort: { raiders: 2 },
      "hold-out": { raider: "Needle" },
      strike: { raider: "Bailiff" },
      capture: { raiders: 2 },
      ambush: { raiders: 3 },
      chase: { raiders: 2 },
    },
  },
  ffg: {
    usual: {
      hero: "Tramp freighter",
      wingmate: "Shrike",
      transport: "Ore hauler",
      raider: "Gnat flight",
      raiders: 1,
      rival: "Revenue cutter",
      repair: "mechanics",
    },
    changes: {
      escape: { raiders: 2 },
      escort: { raiders: 2 },
      strike: { wingmate: "Mattock", grade: "raw" },
      capture: { raider: "Gnat", grade: "raw" },
      ambush: { raider: "Shrike", raiders: 2 },
      chase: { raider: "Shrike", raiders: 2 },
    },
  },
  psiwars: {
    usual: {
      hero: "Vesper",
      wingmate: "Midge",
      transport: "Tinker freighter",
      raider: "Midge",
      raiders: 1,
      rival: "Shrike",
      repair: "mechanic",
    },
    changes: {
      escape: { raider: "Shrike", raiders: 2, grade: "seasoned" },
      escort: { raider: "Shrike", raiders: 3 },
      "hold-out": { raider: "Shrike", grade: "seasoned" },
      capture: { hero: "Gaff boarder", grade: "green" },
      // A party's freighter can hardly hit a fighter, but a fighter's torpedoes can hit a freighter.
      ambush: { hero: "Tinker freighter", raider: "Tinker freighter", grade: "green" },
      chase: { raider: "Shrike", raiders: 2, grade: "elite" },
    },
  },
};
