// A battle's opening state, and the ships that join it.

import { InputError } from "../base/errors.js";
import { asStored } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { at, times } from "../base/lists.js";
import { findWord, listed, quoted } from "../base/words.js";
import { numberContacts } from "./contacts.js";
import type { EventLog } from "./events.js";
import { keepLook } from "./looks.js";
import { objectiveFrom, ordersFrom } from "./mission/briefing.js";
import { knownNames } from "./mission/names.js";
import { holdingsOf } from "./modifiers/spec.js";
import { isSpentByUse } from "./modifiers/standing.js";
import type { StandingModifier } from "./modifiers/state.js";
import type { Ruleset, Scenario, ShipSpec } from "./ruleset.js";
import { realign, stanceBetween } from "./stances.js";
import type { Arrival, Ship, ShipBasics, SideId, Stance, State } from "./state.js";

/** "Jackal", or "Jackal 1" and "Jackal 2" for a count of two. */
export function namesOf({ name, count = 1 }: ShipSpec): string[] {
  return count === 1 ? [name] : times(count, (index) => `${name} ${index + 1}`);
}

/** For a ship that is in no battle, such as one being inspected. */
export function blankBasics(name: string): ShipBasics {
  return {
    id: 0,
    side: 0,
    name,
    stem: name,
    status: "fighting",
    doctrine: "standard",
    morale: "steady",
    orders: null,
    tasks: [],
    modifiers: [],
    notes: [],
    hidden: false,
    visibility: "known",
    autopilot: true,
    ownDice: false,
    removed: false,
    ranges: [],
  };
}

/** `usual` holds for a ship that does not say otherwise. */
export function arrivalOf(
  state: State,
  spec: ShipSpec,
  name: string,
  side: SideId,
  usual: Pick<Arrival, "doctrine" | "range">,
): Arrival {
  const { arrives = state.round } = spec;
  const { shape, picture, ...figures } = spec;
  const look = keepLook(state, { shape, picture });
  return {
    name,
    stem: spec.name,
    side,
    doctrine: spec.doctrine ?? usual.doctrine,
    autopilot: !at(state.sides, side).players,
    ownDice: false,
    round: arrives === "on cue" ? null : arrives,
    announced: spec.announced ?? false,
    range: spec.range ?? usual.range,
    ...(look !== undefined && { look }),
    spec: { ...asStored(figures) },
  };
}

/** Puts a ship on the table, at its range from all but its friends, or at the band that `bandTo` gives. */
export function bringIn(
  rules: Ruleset,
  state: State,
  arrival: Arrival,
  bandTo?: (other: Ship) => number,
): Ship {
  const { name, stem, side, doctrine, autopilot, ownDice, range } = arrival;
  const spec: ShipSpec = arrival.spec;
  const { ranges, friendlyRange } = rules.format;
  const id = state.ships.length;
  const rangeTo = (other: Ship): number =>
    stanceBetween(state, side, other.side) === "friend"
      ? ranges.indexOf(friendlyRange)
      : (bandTo?.(other) ?? ranges.indexOf(range));
  const basics: ShipBasics = {
    ...blankBasics(name),
    id,
    side,
    stem,
    doctrine,
    autopilot,
    ownDice,
    status: spec.status ?? "fighting",
    morale: spec.morale ?? "steady",
    orders: spec.orders ? asStored(spec.orders) : null,
    tasks: spec.tasks?.map((task) => ({ ...task, progress: 0 })) ?? [],
    ...holdingsOf(spec, spec.crew ?? [], rules.rolls.units),
    hidden: spec.hidden ?? false,
    visibility: spec.visibility ?? "known",
    ranges: state.ships.map(rangeTo),
  };
  rules.addShip(state, basics, spec);
  state.looks?.[arrival.look ?? -1]?.ships.push(id);
  return at(state.ships, id);
}

/** Brings in the arrivals that fit, in the order in which they were listed. */
export function bringInAll(
  rules: Ruleset,
  state: State,
  isNow: (arrival: Arrival) => boolean,
  table?: EventLog,
): void {
  const due = state.arrivals.filter(isNow);
  state.arrivals = state.arrivals.filter((arrival) => !isNow(arrival));
  bringInTogether(rules, state, due, table);
}

/** Between ships that come together, a range of a ship's own counts before the usual one, and the farther of two. */
function bringInTogether(rules: Ruleset, state: State, arrivals: readonly Arrival[], table?: EventLog): void {
  const { ranges } = rules.format;
  const first = state.ships.length;
  const ownBands = arrivals.map(({ spec, range }) => (spec.range === undefined ? -1 : ranges.indexOf(range)));
  arrivals.forEach((arrival, place) => {
    const { id } = bringIn(rules, state, arrival, (other) => {
      const band = other.id < first ? -1 : Math.max(at(ownBands, place), at(ownBands, other.id - first));
      return band < 0 ? ranges.indexOf(arrival.range) : band;
    });
    table?.log({ type: "arrived", ship: id });
  });
}

/** The sides and their ships, with no objectives, orders or chase yet. */
export function musteredState(rules: Ruleset, scenario: Scenario): State {
  const { secretRolls = false, coach = false, range } = scenario;
  const { modifiers, notes } = holdingsOf(scenario, scenario.sides, rules.rolls.units);
  const basics = {
    round: 1,
    sides: sidesOf(scenario),
    secretRolls,
    coach,
    contacts: [],
    objectives: [],
    arrivals: [],
    chase: null,
    modifiers: modifiers.flatMap((modifier) => forEachSide(modifier, scenario.sides)),
    notes,
    unattended: false,
    outcome: null,
  };
  const state = rules.setUp(basics, scenario.settings, scenario);
  const sideNames = state.sides.map(({ name }) => name);
  scenario.sides.forEach(({ allies = [] }, side) => {
    for (const ally of allies)
      realign(state, side, sideNames.indexOf(findWord(ally, sideNames) ?? ""), "friend");
  });

  const arrivals = scenario.sides.flatMap(({ ships, doctrine }, side) =>
    ships.flatMap((spec) =>
      namesOf(spec).map((name) => arrivalOf(state, spec, name, side, { doctrine, range })),
    ),
  );
  const present = arrivals.filter(({ round }) => round === 1);
  bringInTogether(rules, state, present);
  state.arrivals = arrivals.filter(({ round }) => round !== 1);
  numberContacts(state);
  return state;
}

/** Where everyone's modifier has a switch or uses, each side has its own. */
export function forEachSide(modifier: StandingModifier, sides: readonly unknown[]): StandingModifier[] {
  if (modifier.holder !== undefined || !isSpentByUse(modifier)) return [modifier];
  return sides.map((_, holder) => asStored({ ...modifier, holder }));
}

function sidesOf({ sides }: Scenario): State["sides"] {
  return sides.map(({ name, players, neutral }, side) => ({
    name,
    players,
    stances: sides.map(
      (other, place): Stance => (place === side ? "friend" : neutral || other.neutral ? "neutral" : "foe"),
    ),
  }));
}

export function startingState(rules: Ruleset, scenario: Scenario): State {
  const state = musteredState(rules, scenario);
  if (state.ships.length === 0)
    throw new InputError('No ship is there at the start: take "arrives" off at least one.');
  for (const ship of state.ships) ship.orders &&= asStored(ordersFrom(state, ship.side, ship.orders));
  for (const { spec, side } of state.arrivals) {
    const { orders } = spec as ShipSpec;
    if (orders) spec.orders = asStored(ordersFrom(state, side, orders));
  }
  state.objectives = asStored(
    scenario.sides.flatMap(({ objectives = [] }, side) =>
      objectives.map((spec) => objectiveFrom(rules, state, side, spec)),
    ),
  );
  state.chase = scenario.chase ? { quarry: knownNames(state, scenario.chase.quarry) } : null;
  return state;
}

/** The names of sides, or of ships. */
export type People = readonly string[] | { ships: readonly string[] };

export function handToPeople(state: State, people: People): void {
  const { sides } = state;
  const ships = [...state.ships, ...state.arrivals];
  const [kind, chosen, names] =
    "ships" in people
      ? ["ship", people.ships, ships.map(({ name }) => name)]
      : ["side", people, ships.map(({ side }) => at(sides, side).name)];
  const stray = chosen.find((name) => !names.includes(name));
  if (stray !== undefined) {
    const known = listed([...new Set(names)].slice(0, LIMITS.sides), "or");
    throw new InputError(`There is no ${kind} named ${quoted(stray)} for a person to fly: try ${known}.`);
  }
  for (const [place, ship] of ships.entries()) ship.autopilot = !chosen.includes(at(names, place));
}
