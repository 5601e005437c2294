import type { AnswerTo, PickField, Question } from "../../engine/question.js";
import type { ShipId } from "../../engine/state.js";
import type { Hand } from "./crew.js";
import type { Aim, MissileType, ScreenAngle, Section } from "./tables.js";

/** In place of a ship's id, or of a place in its crew. */
export const NOBODY = -1;

export const MOVES = [
  "close",
  "dedicated close",
  "ambush",
  "evade",
  "stunt escape",
  "hide",
  "hold course",
  "retreat",
  "controlled drift",
  "uncontrolled drift",
  "rejoin",
  "surrender",
] as const;
export type ManeuverChoice = (typeof MOVES)[number];

/** What a ship does with a closing contest, if it wins by enough. */
export const GOALS = ["advantage", "hug", "ram"] as const;
export type Goal = (typeof GOALS)[number];

export const COMMANDS = [
  "none",
  "offensive tactics",
  "defensive tactics",
  "motivate piloting",
  "motivate gunnery",
  "motivate engineering",
  "lead",
] as const;
export type Command = (typeof COMMANDS)[number];

export const POWER_TASKS = [
  "allocate power",
  "increase power",
  "emergency power",
  "emergency thrust",
] as const;
/** A number is the place of a system to repair. */
export type Engineering = "none" | (typeof POWER_TASKS)[number] | number;

/** A turn's tasks. They are declared together, because each one that a person takes on hinders their others. */
export interface CrewOrders {
  follows: boolean;
  move: ManeuverChoice;
  target: ShipId;
  goal: Goal;
  shoots: boolean;
  /** The stunt's penalty as a positive number, or 0. */
  stunt: number;
  facing: Section;
  command: Command;
  rival: ShipId;
  engineering: Engineering;
  screen: ScreenAngle;
  jump: boolean;
}
export type Part = keyof CrewOrders;

export type OrdersForm = { [P in Part]?: PickField<CrewOrders[P]> };

/** One person's share of the orders. `moves` are those open to the ship's leader, on which the other tasks depend. */
export type OrdersQuestion = Question<"orders", OrdersForm> & { moves: PickField<ManeuverChoice> };

export type BatteryUse = "fire" | "guard" | MissileType;

/** One thing that a gunner can do with one battery. */
export interface Assignment {
  /** The option that picks it, which keeps its meaning whatever happens to the other batteries. */
  name: string;
  battery: number;
  use: BatteryUse;
  /** The other batteries that fire with it as one. */
  linked?: number[];
}

/** One gunner's place, the batteries that they may choose among, and what they can do with those. */
export interface Station {
  hand: Hand;
  batteries: number[];
  assignments: Assignment[];
}

export const HOLD_FIRE = "hold fire";

export type StationForm = {
  /** The name of one of the station's assignments, or HOLD_FIRE. */
  weapon: PickField<string>;
  target: PickField<ShipId>;
  aim: PickField<Aim>;
  spread: PickField<boolean>;
};
export type FireOrder = AnswerTo<StationForm>;

/** A row of the form for each of `stations`. `squadron` counts the ships that will obey. */
export type GunneryQuestion = Question<"gunnery", { stations: readonly StationForm[] }> & {
  stations: Station[];
  squadron: number;
};

export type GunneryAnswer = AnswerTo<GunneryQuestion["input"]>;

/** The Power Points allowed to each of `systems`. */
export type PowerQuestion = Question<"power", readonly PickField<number>[]> & { systems: number[] };

/** `squadron` counts the ships that will obey. */
export type MatchQuestion = Question<"match stunt", PickField<boolean>> & {
  target: ShipId;
  stunt: number;
  squadron: number;
};

export type PursuitQuestion = Question<"pursue", PickField<boolean>> & { target: ShipId };

export type HiddenQuestion = Question<"hidden", PickField<"lie in wait" | "slip away">>;

/** The answer is a number of shots. */
export type PointDefenseQuestion = Question<"point defense", PickField<number>> & {
  battery: number;
  missiles: number;
};

/** The answer is the formation-mate that throws itself in the way. */
export type SacrificeQuestion = Question<"sacrificial dodge", PickField<ShipId>> & {
  attacker: ShipId;
  hits: number;
  isMissile: boolean;
};

/** A "hit" is the enemy's roll, and a "poor" one is a contest or damage below its mean. */
export type LuckQuestion = Question<"luck", PickField<boolean>> & {
  purpose: string;
  outcome: "failure" | "critical failure" | "poor" | "hit" | "critical hit";
  left: number;
};

/** The answer is a number of character points. */
type BuySuccessQuestion = Question<"buy success", PickField<number>> & { purpose: string; critical: boolean };

type LuckyBreakQuestion = Question<"lucky break", PickField<boolean>>;

/** The answer is NOBODY, or the place in the crew of whoever is asked. `systems` are those that the attack has damaged. */
export type FleshWoundQuestion = Question<"flesh wound", PickField<number>> & {
  through: number;
  systems: number[];
};

/** The answer is a place in the ship's tasks, or USUAL_JOB. */
export type WorkQuestion = Question<"work", PickField<number>> & { hand: Hand };
export const USUAL_JOB = -1;

export type PsiWarsQuestion =
  | WorkQuestion
  | OrdersQuestion
  | GunneryQuestion
  | PowerQuestion
  | MatchQuestion
  | PursuitQuestion
  | HiddenQuestion
  | PointDefenseQuestion
  | SacrificeQuestion
  | LuckQuestion
  | BuySuccessQuestion
  | LuckyBreakQuestion
  | FleshWoundQuestion;
