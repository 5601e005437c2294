import type { AmountField, AnswerTo, PickField, Question } from "../../engine/question.js";
import type { ShipId } from "../../engine/state.js";
import type { Turn } from "./state.js";
import type { Component } from "./tables.js";
import type { TalentName } from "./talents/table.js";

export type Flight = "close in" | "pull away" | "join ally" | "leave ally" | "reposition" | "flee";

export type Maneuver =
  | Flight
  | "accelerate"
  | "decelerate"
  | "punch it"
  | "evade"
  | "stay on target"
  | "angle shields"
  | "aim"
  | "reload";

export type FireMode = "fire" | "auto-fire" | "group fire" | "concentrated barrage" | "overwhelming barrage";

export type Repair = "repair strain" | "repair hull" | "repair critical" | "manual repairs" | "restart";

export type PilotAction = "gain the advantage" | "break free";

export type CrewAction =
  | "plot course"
  | "copilot"
  | "jam"
  | "break jamming"
  | "boost shields"
  | "fire discipline"
  | "scan"
  | "slice"
  | "spoof";

export type SquadronManeuver = "form squadron" | "attack formation";

type FlyingSkillAction =
  "full throttle" | "improved full throttle" | "brilliant evasion" | "corellian sendoff";
type CrewSkillAction = "field commander" | "on my order" | "fire when ready" | "bad motivator";
type DroidSkillAction = "watch your back" | "target lock";
export type FlyingTalent =
  FlyingSkillAction | "full stop" | "koiogran turn" | "master pilot" | "let's ride" | "this one is mine";
export type CrewTalent = CrewSkillAction | "fire control" | "intense focus" | "second wind" | "sniper shot";
export type DroidAction = DroidSkillAction | "increase power";

/** The actions that are one check, which passes or fails. */
export type SkillAction =
  | Repair
  | PilotAction
  | CrewAction
  | SquadronManeuver
  | "blanket barrage"
  | "jump"
  | "search"
  | FlyingSkillAction
  | CrewSkillAction
  | DroidSkillAction;

export type ActivityName =
  | Maneuver
  | FireMode
  | SkillAction
  | "work"
  | "disband"
  | "end turn"
  | "surrender"
  | FlyingTalent
  | CrewTalent
  | DroidAction;

export type TalentSpend =
  "debilitate" | "overwhelm defenses" | "order an action" | "send off for good" | "hold the lock";

export type AdvantageSpend =
  | TalentSpend
  | "critical hit"
  | "linked hit"
  | "auto-fire hit"
  | "auto-fire another"
  | "blast"
  | "guided"
  | "concentrate"
  | "overwhelm"
  | "critical on another"
  | "knock out"
  | "destroy component"
  | "jam another"
  | "pinpoint fire"
  | "read damage"
  | "overload"
  | "lock weapon"
  | "spoof harder"
  | "hasten jump"
  | "boost next ally"
  | "free maneuver"
  | "hinder target"
  | "boost ally"
  | "ignore terrain"
  | "pilot maneuver"
  | "spoil aim"
  | "harry target"
  | "inspire ally";

export type ThreatSpend =
  | "lose speed"
  | "lose maneuver"
  | "system strain"
  | "enemy maneuver"
  | "give an opening"
  | "distract"
  | "act last"
  | "weapon hit"
  | "rattle"
  | "minor collision"
  | "major collision";

export type SpendName = AdvantageSpend | ThreatSpend;

/** Advantage or Threat, and Triumph or Despair. */
export interface Symbols {
  plain: number;
  rare: number;
}

/** The answer is a character's id. */
export type SlotQuestion = Question<"slot", PickField<number>>;

/** The target and the weapon count only for the activities that use them. */
export type TurnQuestion = Question<
  "turn",
  { activity: PickField<ActivityName>; target: PickField<ShipId>; weapon: PickField<number> }
> & { turn: Turn };
export type TurnAnswer = AnswerTo<TurnQuestion["input"]>;

/** "Strain" is the character's own. */
export type Payment = "strain" | "system strain" | "action";

export type PaymentQuestion = Question<"payment", PickField<Payment>> & { place: number };

/** The ally that a Fly/Drive is toward or away from. */
export type HeadingQuestion = Question<"heading", PickField<ShipId>> & { closing: boolean };

/** The zones are NONE where there is none to choose. */
export type CourseQuestion = Question<
  "course",
  { band: PickField<number>; ownZone: PickField<number>; theirZone: PickField<number> }
> & { target: ShipId; paid: number };

export type AngleQuestion = Question<"angle", { from: PickField<number>; to: PickField<number> }>;

/** `owner` is the ship whose zone it is. */
export type ZoneQuestion = Question<"zone", PickField<number>> & {
  why: "defend" | "strike" | "boost" | "slice";
  owner: ShipId;
};

/** The answer is a place in ZONE_SETS. */
export type ArcQuestion = Question<"arc", PickField<number>> & { weapon: number };

/** The answer is a place in the ship's faults. */
export type RepairQuestion = Question<"repair", PickField<number>> & { place: number };

/** The answer is a place in the ship's tasks. */
export type WorkQuestion = Question<"work", PickField<number>> & { place: number };

/** Who takes a hit on a squadron's leader: the leader's own ship, or one of its groups. */
export type ScreenQuestion = Question<"screen", PickField<ShipId>>;

/** The weapon is NONE where it is not for the attacker to say which. */
export type ComponentQuestion = Question<
  "component",
  { component: PickField<Component>; weapon: PickField<number> }
> & { target: ShipId; isDefending: boolean };

export type VictimQuestion = Question<"victim", PickField<ShipId>> & { spend: SpendName };

/** An attack, before its symbols are spent. */
export interface ShotSoFar {
  weapon: number;
  damage: number;
  /** What a talent has added to the first hit. */
  bonus: number;
  hits: number;
}

/** Something that a roll's symbols can pay for. */
export interface SpendOption<Name extends SpendName = SpendName> {
  name: Name;
  /** In Advantage or Threat, unless `rare`. One Triumph or Despair pays for any such option. */
  cost: number;
  rare: boolean;
  /** It can be bought only along with this. */
  needs: SpendName | undefined;
  excludes: readonly SpendName[];
  /** It can be bought once for each of the attack's hits. */
  perHit: boolean;
}

/** A row for each option: how many are bought and, if it is a die, for which character. What is left is narrated. */
type SpendingForm = readonly { count: AmountField; ally: PickField<number> | undefined }[];

interface Spending<Name extends SpendName> {
  roller: ShipId;
  target: ShipId;
  symbols: Symbols;
  spendOptions: SpendOption<Name>[];
  shot: ShotSoFar | undefined;
}

export type AdvantageQuestion = Question<"advantage", SpendingForm> & Spending<AdvantageSpend>;
export type ThreatQuestion = Question<"threat", SpendingForm> & Spending<ThreatSpend>;
export type SpendingQuestion = AdvantageQuestion | ThreatQuestion;
export type SpendingAnswer = AnswerTo<SpendingForm>;

/** The answer is how much of it is used: 0 for none. */
export type TalentQuestion = Question<"talent", PickField<number>> & {
  place: number;
  talent: TalentName;
  /** The damage, strain or successes at stake. For a reroll, 1 if the check has failed. */
  gain: number;
  /** The ship is lost without it. */
  isDire?: boolean;
};

export type FfgQuestion =
  | TalentQuestion
  | SlotQuestion
  | TurnQuestion
  | PaymentQuestion
  | HeadingQuestion
  | CourseQuestion
  | AngleQuestion
  | ZoneQuestion
  | ArcQuestion
  | RepairQuestion
  | WorkQuestion
  | ScreenQuestion
  | ComponentQuestion
  | VictimQuestion
  | AdvantageQuestion
  | ThreatQuestion;
