import { z } from "zod";
import type { Request } from "../engine/recording-table.js";
import { Sight, type Viewer } from "../engine/sight.js";
import { idSchema, type ShipId, type State, shipOf } from "../engine/state.js";

/** What an invitation lets someone be. */
export const seatSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("crew"), ship: idSchema, crew: idSchema }),
  z.strictObject({ type: z.literal("ship"), ship: idSchema }),
  z.strictObject({ type: z.literal("side"), side: idSchema }),
  z.strictObject({ type: z.literal("spectator") }),
]);
export type GuestSeat = z.infer<typeof seatSchema>;
export type Seat = GuestSeat | { type: "game master" };

export const GAME_MASTER: Seat = { type: "game master" };

/** "Mara, pilot of Kestrel". Undefined if the battle has no such seat, as when a ship's arrival was undone. */
export function seatName(state: State, seat: Seat): string | undefined {
  switch (seat.type) {
    case "game master":
      return "Game master";
    case "spectator":
      return "Spectator";
    case "side":
      return state.sides[seat.side]?.name;
    case "ship":
      return state.ships[seat.ship]?.name;
    case "crew": {
      const ship = state.ships[seat.ship];
      const member = ship?.crew[seat.crew];
      return member && `${member.name}, ${member.role} of ${ship.name}`;
    }
  }
}

export function shipAtSeat(seat: Seat): ShipId | undefined {
  return seat.type === "crew" || seat.type === "ship" ? seat.ship : undefined;
}

/** Its plans can answer for a person or a ship that has a seat of its own. */
export function speaksForOthers({ type }: Seat): boolean {
  return type !== "crew" && type !== "spectator";
}

/** A screen that the whole table watches shows what the players know, if they are all on one side or allied. */
export function playersViewer(state: State): Viewer {
  return new Sight(state, "game master").ofPlayers()?.viewer ?? "onlooker";
}

export function viewerAt(state: State, seat: Seat): Viewer {
  if (seat.type === "game master") return "game master";
  if (seat.type === "spectator") return playersViewer(state);
  return seat.type === "side" ? seat.side : shipOf(state, seat.ship).side;
}

/** Whose a choice, a roll or a point is. With no crew member named, it is open to anyone aboard. */
export interface Owner {
  ship: ShipId;
  crew?: number;
  /** It is open to anyone on the ship's side. */
  forSide?: boolean;
}

export function mayActFor(state: State, seat: Seat, { ship, crew, forSide }: Owner): boolean {
  if (seat.type === "game master") return true;
  if (seat.type === "spectator" || viewerAt(state, seat) !== shipOf(state, ship).side) return false;
  if (seat.type === "side" || forSide) return true;
  return ship === seat.ship && (seat.type === "ship" || crew === undefined || crew === seat.crew);
}

export function mayAnswer(state: State, seat: Seat, request: Request): boolean {
  const concerns = request.type === "question" && request.question.concerns;
  if (concerns) return concerns.some((owner) => mayActFor(state, seat, owner));
  const asked = request.type === "question" ? request.question : request.roll;
  return mayActFor(state, seat, { ...asked, ship: request.ship });
}
