// Seats in the party, and where they are in a battle.
import { z } from "zod";
import { LIMITS } from "../../base/limits.js";
import { isSame } from "../../engine/diff.js";
import { stanceBetween } from "../../engine/stances.js";
import type { Ship, State } from "../../engine/state.js";
import type { GuestSeat } from "../seat.js";
import { type Campaign, documentId, type Fought, type PartyShip } from "./campaign.js";

export const partySeatSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("crew"), ship: documentId, person: z.string().max(LIMITS.name) }),
  z.strictObject({ type: z.literal("ship"), ship: documentId }),
  z.strictObject({ type: z.literal("side") }),
  z.strictObject({ type: z.literal("spectator") }),
]);
export type PartySeat = z.infer<typeof partySeatSchema>;

export function peopleOn(ship: PartyShip | undefined): string[] {
  return ship?.spec.crew?.map(({ name }) => name) ?? [];
}

export function partySeats({ party, side }: Campaign): { seat: PartySeat; name: string }[] {
  return [
    ...party.flatMap((ship) =>
      peopleOn(ship).map((person) => ({
        seat: { type: "crew" as const, ship: ship.id, person },
        name: `${person} of ${ship.spec.name}`,
      })),
    ),
    ...party.map(({ id, spec }) => ({
      seat: { type: "ship" as const, ship: id },
      name: `All of ${spec.name}`,
    })),
    { seat: { type: "side" }, name: `Every ship of ${side}` },
    { seat: { type: "spectator" }, name: "Spectator screen" },
  ];
}

/** The seat once the party has changed: its person may have been renamed, or have gone to another ship. */
export function seatAfter(
  before: readonly PartyShip[],
  after: readonly PartyShip[],
  seat: PartySeat,
): PartySeat {
  if (seat.type !== "crew") return seat;
  const aboard = (party: readonly PartyShip[], ship = seat.ship): string[] =>
    peopleOn(party.find(({ id }) => id === ship));
  if (aboard(after).includes(seat.person)) return seat;
  const joined = after.find(
    (ship) => peopleOn(ship).includes(seat.person) && !aboard(before, ship.id).includes(seat.person),
  );
  if (joined) return { ...seat, ship: joined.id };
  const successor = aboard(after)[aboard(before).indexOf(seat.person)];
  const isRenamed =
    successor !== undefined &&
    aboard(before).length === aboard(after).length &&
    !before.flatMap(peopleOn).includes(successor);
  return isRenamed ? { ...seat, person: successor } : seat;
}

/** A party ship in a battle, whatever it has since been renamed. It may not have arrived, or may have changed sides. */
export function shipIn({ before, renamed }: Fought, { ships }: State, id: string): Ship | undefined {
  const named = (name: string | undefined): Ship | undefined => ships.find((ship) => ship.name === name);
  const entered = before.find((ship) => ship.id === id)?.spec.name;
  return named(renamed?.[id]) ?? named(entered) ?? ships.find(({ stem }) => stem === entered);
}

/** A battle keeps no trace of a ship's former name, so the campaign notes the new one as each move is stored. */
export function afterRenames(fought: Fought, before: State, after: State): Fought {
  const renames = fought.before.flatMap(({ id }) => {
    const ship = shipIn(fought, before, id);
    const name = ship && newNameOf(ship, after);
    return name === undefined ? [] : [[id, name]];
  });
  if (renames.length === 0) return fought;
  return { ...fought, renamed: { ...fought.renamed, ...Object.fromEntries(renames) } };
}

/** Undefined if it has kept its name. Playing a round again may give a late arrival's id to another ship. */
export function newNameOf({ id, name }: Ship, { ships, arrivals }: State): string | undefined {
  if (ships[id]?.name === name || [...ships, ...arrivals].some((ship) => ship.name === name))
    return undefined;
  return ships[id]?.name;
}

export function isWithParty({ side }: Fought, state: State, ship: Ship): boolean {
  return side >= 0 && stanceBetween(state, side, ship.side) === "friend";
}

/** Where the seat is in the campaign's latest battle, if it is there at all. */
export function seatInBattle(
  { battles, party }: Campaign,
  state: State,
  seat: PartySeat,
): GuestSeat | undefined {
  const fought = battles.at(-1);
  if (!fought) return undefined;
  if (seat.type === "spectator") return seat;
  if (seat.type === "side") return state.sides[fought.side] && { type: "side", side: fought.side };
  const ship = shipIn(fought, state, seat.ship);
  if (!ship || !isWithParty(fought, state, ship)) return undefined;
  if (seat.type === "ship") return { type: "ship", ship: ship.id };

  const names = ship.crew.map(({ name }) => name);
  const people = peopleOn(party.find(({ id }) => id === seat.ship));
  // Someone who has been renamed, in the battle or in the party, is still at the same place.
  const crew = names.includes(seat.person)
    ? names.indexOf(seat.person)
    : names.findIndex((name, place) => people[place] === seat.person && !people.includes(name));
  return crew < 0 ? undefined : { type: "crew", ship: ship.id, crew };
}

export function partySeatAt(campaign: Campaign, state: State, seat: GuestSeat): PartySeat | undefined {
  return partySeats(campaign).find((party) => isSame(seatInBattle(campaign, state, party.seat), seat))?.seat;
}
