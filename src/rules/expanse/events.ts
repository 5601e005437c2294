import type { ShipId } from "../../engine/state.js";
import type { Course, RepairJob, Stunt, Terms } from "./questions.js";
import type { Attack } from "./state.js";
import type { Aim, Band, Condition, SeriousLoss, System } from "./tables.js";

interface By<Type extends string> {
  type: Type;
  ship: ShipId;
}

interface At<Type extends string> extends By<Type> {
  target: ShipId;
}

export type ExpanseEvent =
  | (By<"command"> & { points: number })
  | (By<"stunt"> & { stunt: Exclude<Stunt, "none">; points: number; target?: ShipId })
  | (By<"fault"> & { system: System; failed: boolean })
  | (By<"course"> & { course: Exclude<Course, "roll over">; burn: number; target?: ShipId })
  | (By<"strain"> & { crew: number; passed: boolean; harm: number; down: boolean })
  | (By<"range changed"> & { others: ShipId[]; band: Band })
  | (By<"range kept"> & { others: ShipId[] })
  | By<"fled">
  | At<"grappled">
  | At<"released">
  | { type: "electronic warfare lost" }
  | By<"electronic warfare won">
  | (By<"bonus split"> & { attack: number; defense: number })
  | (At<"fired"> & { weapon: string; kind: Attack["type"]; aim: Aim; band: Band; arrives: number | null })
  | (By<"plasma charged"> & { private: true })
  | (By<"plasma mishap"> & { weapon: string; contained: boolean })
  | (By<"evasive burn"> & { burn: number })
  | (At<"point defense"> & { weapon: string; stopped: boolean })
  | (At<"evasion"> & { weapon: string; evaded: boolean })
  | (At<"undefended"> & { weapon: string; why: "too fast" | "grappled" })
  | (By<"rolled over"> & { terms: Exclude<Terms, "fight on"> })
  | (At<"hit"> & { weapon: string; through: number })
  | (By<"losses absorb"> & { losses: number; remaining: number })
  | (By<"conditions"> & { conditions: Condition[] })
  | (By<"serious loss"> & { loss: SeriousLoss; weapon: string | null })
  | (By<"collateral"> & { crew: number; harm: number; down: boolean })
  | (By<"taken out"> & { fate: "disabled" | "destroyed" })
  | (By<"damage control"> & { passed: boolean; progress: number; repaired: RepairJob[] })
  | (By<"jury-rig"> & { weapon: string | null; until: number | null });
