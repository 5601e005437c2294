import type { ShipId } from "../../engine/state.js";
import type { ManeuverChoice } from "./questions.js";
import type { MotivatedTask } from "./state.js";
import type { Aim, MissileType, Range, ScreenAngle, Section, SystemCondition } from "./tables.js";

interface By<Type extends string> {
  type: Type;
  ship: ShipId;
}

interface At<Type extends string> extends By<Type> {
  target: ShipId;
}

/** What a blow did to one system. */
export interface Wound {
  system: string;
  condition: SystemCondition;
}

export type ClosingResult = "lost" | "engaged" | "advantaged" | "hugging" | "collision course";

export type PsiWarsEvent =
  | { type: "turn order"; others: ShipId[] }
  | (By<"leadership"> & { passed: boolean })
  | (By<"motivation"> & { task: MotivatedTask; passed: boolean })
  | (At<"tactics"> & { offensive: boolean; won: boolean })
  | (By<"power allocated"> & { unpowered: string[] })
  | (By<"power increased"> & { passed: boolean; critical: boolean })
  | (By<"emergency"> & { what: "power" | "thrust"; passed: boolean })
  | (By<"breakdown"> & { system: string })
  | (By<"repair"> & { system: string; passed: boolean })
  | (By<"screen angled"> & { angle: ScreenAngle })
  | (By<"jump plotted"> & { passed: boolean })
  | (By<"maneuver"> & { move: ManeuverChoice; target?: ShipId; facing: Section; wingmen: boolean })
  | (By<"lucky break"> & { crew?: number; serendipity: boolean })
  | (By<"luck"> & { crew?: number; purpose: string; isTheirs: boolean })
  | (By<"daredevil"> & { crew?: number })
  | (By<"bought"> & { crew: number; purpose: string; points: number; passed: boolean })
  | (By<"stunt"> & { stunt: number; result: "done" | "too hard" | "drift" | "wreck" })
  | (By<"tumbling"> & { facing: Section })
  | By<"left formation">
  | (At<"closing"> & { result: ClosingResult; section: Section; bonus: number })
  | (At<"evasion"> & { escaped: boolean })
  | (At<"missile evasion"> & { escaped: boolean })
  | (At<"tractor contest"> & { escaped: boolean })
  | (By<"hiding"> & { others: ShipId[] })
  | (By<"spotted"> & { others: ShipId[] })
  | (By<"retreat cut off"> & { others: ShipId[] })
  | (By<"left"> & { how: "retreat" | "hiding" | "hyperspace" })
  | (By<"guarding"> & { weapon: string })
  | (At<"no shot"> & { weapon: string })
  | (At<"fired"> & {
      weapon: string;
      range: Range;
      aim: Aim;
      system?: string;
      hits: number;
      critical: boolean;
    })
  | (By<"misfire"> & { weapon: string; lost: number | "all" })
  | (At<"lock"> & { missile: MissileType; count: number; aim: Aim; system?: string; locked: boolean })
  | (At<"missile chase"> & { missile: MissileType; count: number; range: Range; gained: boolean })
  | (At<"missile attack"> & { missile: MissileType; count: number; hits: number })
  | (At<"missile returns"> & { missile: MissileType; count: number })
  | (At<"missile spent"> & { missile: MissileType; count: number })
  | (At<"missile lost"> & { missile: MissileType; count: number })
  | (By<"point defense"> & { weapon: string; killed: number; of: number })
  | (At<"sacrificial dodge"> & { taken: number })
  | (By<"dodge"> & { dodged: number; left: number })
  | (At<"held"> & { held: boolean })
  | (At<"ram"> & { struck: boolean })
  | (By<"rock"> & { section: Section; shattered: boolean })
  | (By<"damage"> & { section: Section; through: number; left: number; wounds: Wound[] })
  | (By<"flesh wound"> & { crew: number; system: string; left: number })
  | By<"spared">
  | (By<"holds together"> & { left: number })
  | (By<"magazine"> & { safe: boolean; isAntimatter?: boolean })
  | (By<"out"> & { fate: "disabled" | "destroyed" | "exploded" })
  | (By<"search"> & { searcher: ShipId; found: boolean; private: true })
  | (By<"surprised"> & { frozen: boolean })
  | (By<"debris"> & { result: "clear" | "grazed" | "collision" })
  | { type: "chase over"; ship?: ShipId }
  | By<"back in action">;
