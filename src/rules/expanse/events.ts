import type { ShipId } from "../../engine/state.js";
import type { Course, Purchase, RepairJob, Stunt, TermsChoice } from "./questions.js";
import type { Attack } from "./state.js";
import type { Aim, Band, Condition, SeriousLoss, System } from "./tables.js";

interface By<Type extends string> {
  type: Type;
  ship: ShipId;
}

interface At<Type extends string> extends By<Type> {
  target: ShipId;
}

/** What a ship adds for being the smaller, which differs from one opponent to the next. */
export interface SizeBonus {
  least: number;
  most: number;
}

/** `weapon` is the attacker's own name for it, and `kind` what anyone can see it to be. */
export interface Shot {
  weapon: string;
  kind: Attack["type"];
}

/** What a burn or a blast cost the unnamed crew. It is told in the line of whatever caused it. */
export interface Toll {
  harm: number;
  down: boolean;
}

/** What it cost a named person, after any Fortune that they spent. */
export interface Wound extends Toll {
  crew: number;
  fortune?: number;
}

export type ExpanseEvent =
  | (By<"rerolled"> & { crew?: number; talent: string })
  | (By<"die set"> & Omit<Purchase, "gain"> & { crew: number })
  | (By<"command"> & { points: number })
  | (By<"stunt"> & { stunt: Exclude<Stunt, "none">; points: number; target?: ShipId })
  | (By<"fault"> & { system: System; failed: boolean })
  | (By<"course"> & {
      course: Exclude<Course, "roll over">;
      burn: number;
      target?: ShipId;
      sizeBonus: SizeBonus;
      unnamed?: Toll;
    })
  | (By<"strain"> & Wound & { passed: boolean })
  | (By<"range changed"> & { others: ShipId[]; band: Band; closing: boolean })
  | (By<"range kept"> & { others: ShipId[] })
  | By<"fled">
  | (By<"ambush"> & { others: ShipId[] })
  | (At<"searched for"> & { found: boolean; private: true })
  | At<"detected">
  | (By<"hazard"> & { avoided: boolean })
  | (By<"chase test"> & { gained: number })
  | (At<"gap"> & { gap: number; band: Band })
  | At<"caught">
  | At<"grappled">
  | At<"released">
  | (At<"towed"> & { ranges?: { other: ShipId; band: Band }[] })
  | { type: "electronic warfare lost" }
  | By<"electronic warfare won">
  | (By<"bonus split"> & { attack: number; defense: number })
  | (At<"fired"> & Shot & { aim: Aim; band: Band; arrives: number | null })
  | (By<"plasma charged"> & { private: true })
  | (By<"plasma mishap"> & { weapon: string; contained: boolean })
  | (By<"evasive burn"> & { burn: number; unnamed?: Toll })
  | (At<"point defense"> & Shot & { stopped: boolean })
  | (At<"evasion"> & Shot & { evaded: boolean })
  | (At<"undefended"> & Shot & { why: "too fast" | "grappled" | "helpless" })
  | (At<"too late"> & Shot)
  | (By<"rolled over"> & { terms: Exclude<TermsChoice, "fight on"> })
  | (At<"hit"> & Shot & { through: number })
  | (By<"losses absorb"> & { losses: number; remaining: number })
  | (By<"conditions"> & { conditions: Condition[]; unnamed?: Toll })
  | (By<"serious loss"> & { loss: SeriousLoss; weapon: string | null })
  | (By<"collateral"> & Wound)
  | By<"nobody standing">
  | (By<"taken out"> & { fate: "disabled" | "destroyed" })
  | (By<"damage control"> & { passed: boolean; progress: number; threshold?: number; repaired: RepairJob[] })
  | (By<"spares readied"> & { passed: boolean; progress: number })
  | (By<"jury-rig"> & { weapon: string | null; until: number | null });
