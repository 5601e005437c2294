// What a player is told when someone else makes a move that was theirs to make, or takes one of theirs back.

import type { Battle } from "../engine/battle.js";
import type { Command } from "./protocol/commands.js";
import { mayActFor, type Owner, type Seat, seatName } from "./seat.js";

/** A move, as it stood before it was played. */
export interface Begun {
  by: Seat;
  type: Command["type"];
  /** The keys of the requests that it answers, or may. */
  answers?: readonly string[];
  /** It gives a side's slot to someone, and so answers in the place of these alone: those whose turn it plays too. */
  playedFor?: readonly Owner[];
  /** The name of the seat whose move is undone or redone. */
  author?: string;
}

export interface News {
  text: string;
  /** It was a teammate's to answer too, so it is shown for a few seconds only. */
  isBrief?: boolean;
  /** The key of the request that it is about. It is no longer true once that is open again. */
  key?: string;
}

/** The words hold only what the seat has been shown, since a move's own label may name a hidden ship. */
export function newsFor(
  { state, requests }: Battle,
  seat: Seat,
  { by, type, answers = [], playedFor, author }: Begun,
  titleShown: (key: string) => string | undefined,
): News | undefined {
  if (author !== undefined && author === seatName(state, seat))
    return {
      text: `The game master ${type === "undo" ? "took back your last move" : "put your move back"}.`,
    };

  if (seat.type === "crew" && playedFor?.every((owner) => !mayActFor(state, seat, owner))) return undefined;
  const key = answers.find((each) => titleShown(each) && !requests.some((open) => open.key === each));
  if (key === undefined) return undefined;
  const other = type === "autoplay" ? "The autopilot" : "The game master";
  const who =
    by.type === "game master" ? `${other} answered for you` : `Answered first by ${seatName(state, by)}`;
  return { key, text: `${who}: ${titleShown(key)}`, isBrief: by.type !== "game master" || undefined };
}
