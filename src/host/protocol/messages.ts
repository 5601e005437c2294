// What a screen is sent. docs/server.md describes the conversation.

import type { AdvisedOption } from "../../advice/advise.js";
import type { Review } from "../../advice/turning-points.js";
import type { Patch } from "../../engine/patch.js";
import type { Value } from "../../engine/question.js";
import type { Editable } from "../../engine/ruleset.js";
import type { Board } from "../../view/board.js";
import type { LogLine } from "../../view/log.js";
import type { RollView } from "../../view/roll.js";
import type { Scene, SeatPrompt } from "./scene.js";

export interface SheetValue extends Editable {
  value: Value;
  /** What it will be set to when the open step finishes. */
  waiting?: Value;
}

/** "conflict" asks the game master to send the edit again with `when`. */
export type RefusalCode =
  "malformed" | "too large" | "too fast" | "stale" | "forbidden" | "invalid" | "conflict" | "not saved";

export interface Result {
  prompt?: SeatPrompt;
  sheet?: SheetValue[];
  roll?: RollView;
  token?: string;
}

export type Reply =
  | ({ type: "done"; id: number } & Result)
  | { type: "refused"; id: number | null; code: RefusalCode; message: string };

/** Only the parts that changed. The log keeps its first `keep` lines and gains `lines`. */
export interface Update {
  type: "update";
  scene: Partial<Scene>;
  /** For a screen that wants them: changes within parts that are not in `scene`. */
  patches?: { [Part in keyof Scene]?: Patch[] };
  log?: { keep: number; lines: LogLine[] };
}

/** How far a long move has got. Only the game master is told how many ships are still fighting. */
export interface Running {
  round: number;
  fighting?: number;
}

/** Null once the move is over. */
export interface Progress {
  type: "progress";
  running: Running | null;
}

/** The coach's figures so far, for the plans that "advise" named. */
export interface PlanAdvice {
  type: "advice";
  request: number;
  aimAt?: number;
  playOuts: number;
  isFinal: boolean;
  /** In the plans' order. Empty if the side knows too little to play the battle out. */
  plans: Pick<AdvisedOption, "chance" | "rank">[];
}

export type Coaching = PlanAdvice | ({ type: "review"; revision: number } & Review);

/** The last message of a connection that must not try again: a revoked link, a deleted battle. */
export interface Farewell {
  type: "farewell";
  message: string;
}

/** The link now leads elsewhere. The next update is a whole screen, and owes nothing to the last. */
export interface Moved {
  type: "moved";
}

/** All that a campaign's link shows while it leads to no battle. */
export interface Interlude {
  type: "interlude";
  title: string;
  /** The seat's name, and its ship and crew member on the board. */
  name: string;
  ship: number | null;
  crew: number | null;
  /** The crew member's skills and points, by their keys in a scenario. */
  figures: Record<string, number>;
  /** The party alone. */
  board: Board;
  lost: string[];
  /** The latest first. */
  battles: { title: string; result: string; account: string[] }[];
}

/** All that a campaign's code shows. `token` is the link that the game master has granted. */
export interface SeatChoice {
  type: "seats";
  title: string;
  seats: string[];
  request: { seat: string; status: "waiting" | "declined" | "granted"; token?: string } | null;
}

export type ServerMessage = Update | Progress | Coaching | Reply | Farewell | Moved | Interlude | SeatChoice;
