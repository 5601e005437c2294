// What is on a seat's screen.

import type { Address } from "../../engine/modifiers/state.js";
import type { Board } from "../../view/board.js";
import type { OfferView } from "../../view/offer.js";
import type { FieldView, OptionView, QuestionPrompt, RollPrompt } from "../../view/prompt.js";
import type { GuestSeat, Seat } from "../seat.js";

/** Options go by their place, since their values can be ids that would give away hidden ships. */
export interface Ticket {
  /** Counts for each seat alone. A prompt that changes in any way gets a new number. */
  request: number;
  /** The `request` that it had before a switch was thrown or a modifier added. Its options are in the same places still. */
  subject: number;
  /** The `id` of the ship on this seat's board. */
  ship: number;
}

export type SeatField = Omit<FieldView, "options"> & { options: Omit<OptionView, "value">[] };
export type SeatQuestion = Ticket &
  Omit<QuestionPrompt, "key" | "ship" | "fields" | "suggestion" | "isForm"> & {
    fields: SeatField[];
    suggestion: { picks: number[]; reason: string };
  };
export type SeatRoll = Ticket & Omit<RollPrompt, "key" | "ship">;
export type SeatPrompt = SeatQuestion | SeatRoll;

export type SeatOffer = Omit<OfferView, "key"> & { request: number };

/** An optional modifier that this seat may switch. The board and the prompts show it under the same address. */
export interface SeatSwitch {
  request: number;
  address: Address;
}

export interface Invitation {
  token: string;
  seat: GuestSeat;
}

export interface InvitationView extends Invitation {
  name: string;
  online: boolean;
  /** The game master's numbers for the open requests that this seat may answer. */
  requests: number[];
}

/** What only the game master is sent. */
export interface Controls {
  revision: number;
  seed: number;
  undo: string | null;
  redo: string | null;
  secretRolls: boolean;
  /** As they now stand, with any change of terrain. */
  settings: object;
  /** Empty unless a chase is on. */
  quarry: string[];
  /** It ran up to a round limit or was stopped, with nobody to ask, and "play on" continues it. */
  halted: boolean;
  notices: readonly string[];
  /** The words of each edit that waits for the open step to finish. */
  waitingEdits: string[];
  invitations: InvitationView[];
  /** Links that can be restored. */
  revoked: (Invitation & { name: string })[];
  /** `isLatest` if the party and its players' links go with this battle. */
  campaign: { id: string; title: string; isLatest: boolean } | null;
}

export interface Station {
  type: Seat["type"];
  name: string;
  /** The seat's own side and ship on its board, if it has them. */
  side: number | null;
  ship: number | null;
  /** What this seat can do when its moment comes. */
  duties: string[];
  /** The coach is on for players. */
  isCoached: boolean;
}

/** Everything on a seat's screen but the log. */
export interface Scene {
  title: string;
  briefing: string;
  station: Station;
  board: Board;
  /** The open requests that this seat may answer. */
  prompts: SeatPrompt[];
  /** What this seat may still spend on the latest results. The battle does not wait for it. */
  offers: SeatOffer[];
  switches: SeatSwitch[];
  /** Others on this seat's own side, or an allied one, for whom the battle is waiting. */
  waitingFor: string[];
  /** Someone has answered in this guest's place, or undone their move. It lasts until their next. */
  news: { id: number; text: string; isBrief?: boolean } | null;
  controls: Controls | null;
}
