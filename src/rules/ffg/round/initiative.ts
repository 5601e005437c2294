// Initiative makes slots, which belong to a side and not to whoever rolled them.

import { at, countOf } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { isSameSide } from "../../../engine/stances.js";
import { isAutomatic, isPlayers, shipOf } from "../../../engine/state.js";
import {
  actorOf,
  characterAt,
  headcount,
  isDroid,
  isGunCrew,
  isStanding,
  isYetToAct,
  listAboard,
  ownerOf,
  pilotOf,
  placesStanding,
} from "../crew.js";
import { endEffect } from "../effects.js";
import type { Actor, Table } from "../game.js";
import { attempt, skillPool } from "../rolls.js";
import { isAfloat, isOut } from "../ship.js";
import { leaderOf } from "../squadron.js";
import type { Character, Ship, Slot, State, Turn } from "../state.js";
import type { Skill } from "../tables.js";

export function rollInitiative(state: State, ship: Ship, table: Table): void {
  if (!isAfloat(ship)) return;
  let slots = 0;
  for (let place = 0; place < headcount(ship); place++) {
    const actor = { state, ship, place };
    if (followsPilot(actor)) continue;
    slots++;
    const skill: Skill = ship.surprised ? "vigilance" : "cool";
    const roll = skillPool(actor, skill, { occasion: "initiative" }).toRoll("initiative", {
      skill,
      ranksOnly: true,
    });
    const { success, advantage } = attempt(actor, roll, table);
    const slot: Slot = { ship: ship.id, success, advantage, status: "open" };
    const beaten = state.slots.findIndex((other) => goesBefore(state, slot, other));
    state.slots.splice(beaten < 0 ? state.slots.length : beaten, 0, slot);
  }
  table.log({ type: "initiative", ship: ship.id, slots });
}

/** The victim of an ambush gives up its slots for new ones. */
export function rollInitiativeAgain(state: State, ship: Ship, table: Table): void {
  endEffect(ship, "ambushed");
  if (!isAfloat(ship)) return;
  state.slots = state.slots.filter((slot) => slot.ship !== ship.id);
  rollInitiative(state, ship, table);
}

/** Those who made no roll, and need a slot since the game master's change, get one at the end of the order. */
export function addMissingSlots(state: State, ship: Ship): void {
  if (ship.id >= state.rolled || !isAfloat(ship)) return;
  const { slots } = state;
  const needed = countOf(placesStanding(ship), (place) => !followsPilot({ state, ship, place }));
  for (let made = countOf(slots, (slot) => slot.ship === ship.id); made < needed; made++)
    slots.push({ ship: ship.id, ...afterTheLast(slots), status: "open" });
}

function afterTheLast(slots: readonly Slot[]): Pick<Slot, "success" | "advantage"> {
  const { success = 0, advantage = 0 } = slots.at(-1) ?? {};
  return { success, advantage: advantage - 1 };
}

function goesBefore(state: State, slot: Slot, other: Slot): boolean {
  const lead = slot.success - other.success || slot.advantage - other.advantage;
  if (lead !== 0) return lead > 0;
  return isPlayers(state, shipOf(state, slot.ship)) && !isPlayers(state, shipOf(state, other.ship));
}

/** On a disabled ship the gun crews have nothing to do, while the others may make repairs. */
export function canTakeTurn(ship: Ship, place: number): boolean {
  if (isDroid(characterAt(ship, place)) && isOut(ship, "support droid")) return false;
  if (ship.status === "fighting") return true;
  return (
    ship.status === "disabled" && ship.overwhelmed !== null && ship.minions === 0 && !isGunCrew(ship, place)
  );
}

/** A hidden ship keeps to its own slots, or the order of the others would give it away. */
function mayUse(ship: Ship, roller: Ship): boolean {
  return ship === roller || (isSameSide(ship, roller) && !ship.hidden && !roller.hidden);
}

/** They have a turn to come this round, and it takes one of their side's slots. */
export function needsSlot(state: State, ship: Ship, character: Character, place: number): boolean {
  return isYetToAct(state, character) && canTakeTurn(ship, place) && !followsPilot({ state, ship, place });
}

/** Who acts in a slot. Undefined if everyone on its side has acted. */
export function fillSlot(state: State, slot: Slot, table: Table): Actor | undefined {
  const roller = shipOf(state, slot.ship);
  const waiting: number[] = [];
  let asked: Ship | undefined;
  for (const ship of state.ships) {
    if (!mayUse(ship, roller) || !isAfloat(ship) || leaderOf(state, ship)) continue;
    const before = waiting.length;
    listAboard(waiting, ship, (character, place) => needsSlot(state, ship, character, place));
    // A person is asked if any of these ships has one.
    if (waiting.length > before && (!asked || (asked.autopilot && !ship.autopilot))) asked = ship;
  }
  if (!asked) return undefined;
  const input = pick("who", waiting);
  const concerns = isAutomatic(state, asked) ? undefined : waiting.map((id) => ownerOf(state, id));
  const id = table.choose({ kind: "slot", ship: asked.id, forSide: true, concerns, untold: true, input });
  return actorOf(state, id);
}

export function moveSlotLast({ slots }: State, turn: Turn): void {
  const moved = { ...at(slots, turn.slot), ...afterTheLast(slots) };
  slots.splice(turn.slot, 1);
  turn.slot = slots.push(moved) - 1;
}

/** The droid whose turn comes straight after this one, if there is one. */
export function droidAfter(state: State, turn: Turn): Actor | undefined {
  const ship = shipOf(state, turn.ship);
  if (!ship.crew.some(isDroid)) return undefined;
  const { role } = characterAt(ship, turn.place);
  if (role !== "astromech" && turn.place !== pilotOf(ship)) return undefined;
  const place = ship.crew.findIndex(
    (droid, seat) =>
      followsPilot({ state, ship, place: seat }) &&
      isStanding(droid) &&
      isYetToAct(state, droid) &&
      canTakeTurn(ship, seat),
  );
  return place < 0 ? undefined : { state, ship, place };
}

/** A droid that is nobody's character has no slot, and takes its turn straight after its pilot's. */
function followsPilot({ state, ship, place }: Actor): boolean {
  const droid = characterAt(ship, place);
  if (!isDroid(droid) || pilotOf(ship) === undefined) return false;
  return droid.kind === undefined ? !isPlayers(state, ship) : droid.kind !== "nemesis";
}
