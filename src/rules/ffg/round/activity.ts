import type { Bar } from "../../../engine/question.js";
import type { Actor, Intent, Table } from "../game.js";
import type { CheckRoll } from "../rolls.js";
import type { TalentName } from "../talents/table.js";

/** A repair is an action that can be taken on a disabled ship too. */
export const EFFORTS = [
  "action",
  "maneuver",
  "pilot maneuver",
  "pilot action",
  "repair",
  "incidental",
] as const;
export type Effort = (typeof EFFORTS)[number];

/** Something that a character can do on their turn. */
export interface Activity {
  takes: Effort;
  /** Only those who can use this talent are offered it. */
  talent?: TalentName;
  /** The personal strain that it costs, on top of any for a second maneuver. */
  strain?: number;
  /** It takes the action too, which then cannot pay for it as a second maneuver. */
  needsAction?(actor: Actor): boolean;
  needsTarget?: boolean;
  needsWeapon?: boolean;
  /** Why they cannot do it at all. */
  bar?(actor: Actor): Bar | undefined;
  /** Why they cannot do it to this target, or with this weapon. */
  objection?(intent: Intent): Bar | undefined;
  /** The check that it would take, if any and if that is known yet. */
  roll?(intent: Intent): CheckRoll | undefined;
  perform(intent: Intent, table: Table): void;
}
