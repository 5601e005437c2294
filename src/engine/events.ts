import type { Objective, Task } from "./mission/state.js";
import type { ShipId, SideId, Stance } from "./state.js";

/** Something that happened. It carries all that its sentence needs, since the state moves on. */
export interface GameEvent {
  type: string;
  /** Who acted. A side that cannot see this ship or the target is not told. */
  ship?: ShipId;
  target?: ShipId;
  /** Only the acting ship's side is told. */
  private?: boolean;
}

/** The events that any battle can have. */
export type CommonEvent =
  | { type: "revealed"; ship: ShipId }
  | { type: "identified"; ship: ShipId; contact: number }
  | { type: "arrived"; ship: ShipId }
  | { type: "realigned"; side: SideId; other: SideId; stance: Stance }
  | { type: "changed side"; ship: ShipId; side: SideId }
  | { type: "objective"; objective: Objective; named?: { id: ShipId; name: string }[] }
  | { type: "headway"; ship: ShipId; crew?: number; task: Task; gained: number }
  | { type: "check"; ship: ShipId; crew?: number; skill: string; passed: boolean }
  | { type: "battle over"; winner: SideId | null; winners?: SideId[] }
  | { type: "ruling"; text: string; ship?: ShipId; target?: ShipId }
  | { type: "rolled"; ship: ShipId };

const COMMON: Record<CommonEvent["type"], true> = {
  revealed: true,
  identified: true,
  arrived: true,
  realigned: true,
  "changed side": true,
  objective: true,
  headway: true,
  check: true,
  "battle over": true,
  ruling: true,
  rolled: true,
};

export function isCommon(event: GameEvent): event is CommonEvent {
  return Object.hasOwn(COMMON, event.type);
}

/** The part of a table that logs the common events. An edit has this much and no more. */
export interface EventLog {
  log(event: CommonEvent): void;
}
