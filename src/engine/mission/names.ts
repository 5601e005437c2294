// Objectives, orders and chases name a ship, the stem of numbered copies, or a side.
import { InputError } from "../../base/errors.js";
import { at } from "../../base/lists.js";
import { findWord, guessAt, quoted } from "../../base/words.js";
import type { CommonEvent } from "../events.js";
import type { Arrival, Fleet, Ship, SideId, State } from "../state.js";
import type { ShipMission } from "./spec.js";
import type { Objective } from "./state.js";
import { renamedCause } from "./wording.js";

type Named = Pick<Ship, "name" | "stem" | "side">;

export function goesBy(
  { sides }: Pick<State, "sides">,
  { name, stem, side }: Named,
  names: readonly string[],
): boolean {
  return names.some((each) => each === name || each === stem || each === at(sides, side).name);
}

export function shipsNamed<S extends Ship>(state: Fleet<S>, names: readonly string[]): S[] {
  return state.ships.filter((ship) => !ship.removed && goesBy(state, ship, names));
}

export function arrivalsNamed(state: State, names: readonly string[]): Arrival[] {
  return state.arrivals.filter((arrival) => goesBy(state, arrival, names));
}

/** The names as the battle spells them. Throws an InputError for one that names nothing. */
export function knownNames(state: State, typed: readonly string[]): string[] {
  const all = [...state.ships.filter(({ removed }) => !removed), ...state.arrivals];
  const known = [...all.flatMap(({ name, stem }) => [name, stem]), ...state.sides.map(({ name }) => name)];
  return typed.map((name) => {
    const found = known.includes(name) ? name : findWord(name, known);
    if (found !== undefined) return found;
    throw new InputError(`no ship or side is called ${quoted(name)}.${guessAt(name, known)}`);
  });
}

/** Every objective, order and chase goes on meaning the same ships. Throws an InputError if one could not. */
export function renameShip(state: State, ship: Ship, name: string): void {
  const old = ship.name;
  const orders = [
    ...state.ships.map((each) => each.orders),
    ...state.arrivals.map(({ spec }) => (spec as ShipMission).orders),
  ];
  const lists = [
    ...state.objectives.flatMap(({ goal, names }) => (goal === "task" ? [] : [names])),
    ...orders.flatMap((each) => [each?.attack ?? [], each?.guard ?? []]),
    state.chase?.quarry ?? [],
  ];
  const others = [...state.ships.filter(({ id }) => id !== ship.id), ...state.arrivals];
  const isOfGroup = (word: string): boolean =>
    state.sides.some((side) => side.name === word) || others.some(({ stem }) => stem === word);
  const following = isOfGroup(old) ? [] : lists.filter((list) => list.includes(old));
  const wouldJoin = lists.some((list) => list.includes(name) && !goesBy(state, ship, list));
  if (wouldJoin || (following.length > 0 && isOfGroup(name)))
    throw new InputError(`${quoted(name)} means other ships in this battle's mission. Choose another name.`);

  for (const list of following)
    for (const [place, each] of list.entries()) if (each === old) list[place] = name;
  for (const objective of state.objectives)
    if (objective.cause)
      objective.cause = renamedCause(objective.cause, (each) => (each === old ? name : each));
  if (ship.stem === old && !isOfGroup(old)) ship.stem = name;
  ship.name = name;
}

/** It notes which ships its words stand for, since they may be renamed. One that is still to come has no id yet. */
export function objectiveEvent({ ships }: State, objective: Objective): CommonEvent {
  const { names, cause = "" } = objective;
  const named = ships.filter(({ name }) => names.includes(name) || cause.includes(name));
  return { type: "objective", objective, named: named.map(({ id, name }) => ({ id, name })) };
}

/** An objective or the chase has this word, and means by it no ship of this side. */
export function meansOtherSides(state: State, word: string, side: SideId): boolean {
  const isUsed =
    state.objectives.some(({ goal, names }) => goal !== "task" && names.includes(word)) ||
    (state.chase?.quarry.includes(word) ?? false);
  const ours = [...state.ships, ...state.arrivals].filter((ship) => ship.side === side);
  return isUsed && !ours.some((ship) => goesBy(state, ship, [word]));
}

export function isQuarry(state: State, ship: Ship): boolean {
  return state.chase !== null && goesBy(state, ship, state.chase.quarry);
}
