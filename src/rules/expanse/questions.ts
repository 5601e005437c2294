import type { AmountField, PickField, Question } from "../../engine/question.js";
import type { ShipId } from "../../engine/state.js";
import type { Aim, Condition, GuidedTest, SeriousLoss, System } from "./tables.js";

/** In place of a ship's id: no target, or no ship in particular. */
export const NOBODY = -1;

export const COURSES = [
  "hold",
  "close",
  "close fast",
  "open",
  "open fast",
  "drift",
  "flee",
  "roll over",
] as const;
export type Course = (typeof COURSES)[number];

export const TERMS = ["fight on", "surrender", "abandon ship", "play dead", "self-destruct"] as const;
export type TermsChoice = (typeof TERMS)[number];

export type Stunt =
  | "none"
  | "guidance"
  | "blinding maneuver"
  | "tactics"
  | "set-up"
  | "multi-targeting"
  | "on-target"
  | "evasive action"
  | "perceived weakness"
  | "precise hit";

export type LossChoice = "chosen conditions" | "rolled conditions" | SeriousLoss | "taken out";

export type RepairJob =
  "nothing" | "ready spares" | "maneuverability" | "sensors" | "weapons" | `faulty ${System}` | SeriousLoss;

/** A place in the ship's tasks. */
export type TaskJob = `task ${number}`;

export type ManeuverQuestion = Question<
  "maneuver",
  { course: PickField<Course>; burn: AmountField; against: PickField<ShipId>; release: PickField<boolean> }
>;

/** The answer is the share that goes to attack. */
export type SplitQuestion = Question<"split", AmountField>;

/** There is one of `shots` for each of `weapons`, which are places in the ship's weapons. */
export type AttackQuestion = Question<
  "attack",
  { shots: { target: PickField<ShipId>; aim: PickField<Aim> }[] }
> & {
  weapons: number[];
};

export type BurnQuestion = Question<"evasive burn", AmountField>;

/** `attack` is a place in `state.attacks`. */
export type DefenseQuestion = Question<"defense", PickField<"point defense" | "evasion">> & {
  attack: number;
};

export type TermsQuestion = Question<"terms", PickField<TermsChoice>>;

/** The answer is a place in `state.hits`. */
export type NextHitQuestion = Question<"next hit", PickField<number>>;

export type LossQuestion = Question<
  "losses",
  { choice: PickField<LossChoice>; conditions: PickField<Condition>[] }
> & {
  losses: number;
};

export type FateQuestion = Question<"fate", PickField<"disabled" | "destroyed">> & { target: ShipId };

export type RepairQuestion = Question<"repair", PickField<RepairJob | TaskJob>>;

/** The points are already earned. */
export type NextRepairQuestion = Question<"next repair", PickField<RepairJob>>;

/** In place of a task: the person stays at their post. */
export const USUAL_JOB = -1;

/** There is one of `jobs` for each of `hands`, which are places in the crew. A job is a place in the ship's tasks. */
export type HandsQuestion = Question<"hands", { jobs: PickField<number>[] }> & { hands: number[] };

export type StuntQuestion = Question<
  "stunt",
  { stunt: PickField<Stunt>; points: AmountField; enemy: PickField<ShipId> }
> & {
  test: GuidedTest | null;
};

/** Setting one die of a test. */
export interface Purchase {
  die: number;
  from: number;
  face: number;
  /** In Fortune. It is 0 for an Officer. */
  cost: number;
  total: number;
  /** What the test would then earn, unless that hangs on an enemy's secret. */
  gain?: number;
}

/** In place of a purchase: the dice stand. */
export const DECLINED = -1;

/** The answer is a place in `purchases`, the cheapest of which is first. */
export type FortuneQuestion = Question<"fortune", PickField<number>> & {
  crew: number;
  test: string;
  failed: boolean;
  unit?: string;
  purchases: Purchase[];
};

/** The answer is the Fortune spent against the damage. */
export type SoakQuestion = Question<"soak", PickField<number>> & { crew: number; damage: number };

export type ExpanseQuestion =
  | FortuneQuestion
  | SoakQuestion
  | ManeuverQuestion
  | SplitQuestion
  | AttackQuestion
  | BurnQuestion
  | DefenseQuestion
  | TermsQuestion
  | NextHitQuestion
  | LossQuestion
  | FateQuestion
  | RepairQuestion
  | NextRepairQuestion
  | HandsQuestion
  | StuntQuestion;
