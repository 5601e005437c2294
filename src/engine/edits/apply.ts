import { InputError } from "../../base/errors.js";
import { asStored } from "../../base/json.js";
import { LIMITS } from "../../base/limits.js";
import { at } from "../../base/lists.js";
import { checkedText } from "../../base/text.js";
import { listed, quoted } from "../../base/words.js";
import { trackContacts } from "../contacts.js";
import type { CommonEvent, EventLog } from "../events.js";
import type { LogEntry, Step } from "../journal.js";
import { ordersFrom } from "../mission/briefing.js";
import { judgeAsTheyStand, outcomeFor } from "../mission/ending.js";
import { meansOtherSides, renameShip } from "../mission/names.js";
import { modifierAt } from "../modifiers/standing.js";
import { change } from "../patch.js";
import { barOn } from "../question.js";
import { bandBetween } from "../ranges.js";
import type { Ruleset } from "../ruleset.js";
import { arrivalOf, bringIn } from "../setup.js";
import { stanceBetween } from "../stances.js";
import { isFighting, type State, shipOf } from "../state.js";
import { type Branch, editableAt, valueAt } from "./editable.js";
import { asSentence, rangeNamed, shipAt, shipOrArrivalNamed, sideAt } from "./lookup.js";
import { editMission } from "./mission.js";
import { addModifier, endModifier, setPool, switchModifier } from "./modifiers.js";
import type { Edit, EditOf } from "./schema.js";

/** Carries out an edit and returns its ruling, then any news of it for the players. A bad one throws an InputError. */
export function editInPlace(rules: Ruleset, state: State, edit: Edit): LogEntry[] {
  const wasHidden = state.ships.filter(({ hidden }) => hidden);
  const news: LogEntry[] = [];
  const log = (event: CommonEvent): void => {
    const ship = "ship" in event && event.ship !== undefined ? shipOf(state, event.ship) : undefined;
    news.push({
      round: state.round,
      event: asStored(event),
      audience: ship?.hidden ? ship.side : "everyone",
      rolls: [],
    });
  };
  const text = carryOut(rules, state, edit, { log });
  for (const { id, hidden } of wasHidden) if (!hidden) log({ type: "revealed", ship: id });
  trackContacts(state, { log });
  return [ruling(state.round, text, audienceOf(edit)), ...news];
}

/** A switch needs no line of its own, since the roll that it goes on names it. */
function audienceOf(edit: Edit): LogEntry["audience"] {
  if (edit.type === "switch") return "nobody";
  const isPublic = (edit.type === "note" && !edit.private) || edit.type === "end" || edit.type === "play on";
  return isPublic ? "everyone" : "game master";
}

export function editStep(rules: Ruleset, before: State, edit: Edit): { state: State; step: Step } {
  const log: LogEntry[] = [];
  const { state, changes } = change(before, (draft) => log.push(...editInPlace(rules, draft, edit)));
  return { state, step: { round: before.round, log, changes } };
}

/** A step that is a line in the log, and changes nothing. */
export function rulingStep({ round }: State, text: string, audience?: LogEntry["audience"]): Step {
  return { round, log: [ruling(round, text, audience)], changes: [] };
}

/** The words of an edit's ruling. */
export function rulingText({ log }: Step): string {
  return String(at(log, 0).event.text);
}

/** The value that an edit is about, where it is about one. */
export function editedValue(rules: Ruleset, state: State, edit: Edit): unknown {
  switch (edit.type) {
    case "set":
      return valueAt(shipOf(state, edit.ship), edit.path);
    case "switch":
      return modifierAt(state, edit.address)?.on;
    case "range":
      return bandBetween(shipOf(state, edit.ship), shipOf(state, edit.other));
    case "stance":
      return stanceBetween(state, edit.side, edit.other);
    case "pool":
      return rules.pools?.of(state).find(({ name }) => name === edit.name)?.points;
    case "orders":
      return edit.ships.map((id) => shipOf(state, id).orders);
    case "chase":
      return state.chase;
    case "objective":
      return state.objectives[edit.objective]?.status;
    default:
      return undefined;
  }
}

function ruling(round: number, text: string, audience: LogEntry["audience"] = "game master"): LogEntry {
  return { round, event: { type: "ruling", text }, audience, rolls: [] };
}

function carryOut(rules: Ruleset, state: State, edit: Edit, table: EventLog): string {
  switch (edit.type) {
    case "set":
      return setValue(rules, state, edit);
    case "rename":
      return rename(state, edit);
    case "range":
      return setRange(rules, state, edit);
    case "reinforce":
      return reinforce(rules, state, edit, table);
    case "remove":
      return remove(rules, state, edit);
    case "control":
      return handOver(state, edit);
    case "secret rolls":
      state.secretRolls = edit.on;
      return `The game master now rolls ${edit.on ? "in secret" : "in the open"}.`;
    case "coach":
      state.coach = edit.on;
      return `The coach is now ${edit.on ? "on" : "off"} for players.`;
    case "note":
      return checkedText(edit.text, "A note", LIMITS.note);
    case "end":
      return end(rules, state, edit, table);
    case "add modifier":
      return addModifier(rules, state, edit);
    case "end modifier":
      return endModifier(state, edit);
    case "switch":
      return switchModifier(state, edit);
    case "pool":
      return setPool(rules, state, edit);
    default:
      return editMission(rules, state, edit, table);
  }
}

function setValue(rules: Ruleset, state: State, { ship: id, path, value, name }: EditOf<"set">): string {
  const ship = shipAt(state, id);
  const editable = editableAt(rules, ship, path);
  if (!editable || (name ?? editable.field.name) !== editable.field.name)
    throw new InputError(`${ship.name} has no value ${quoted(name ?? path.join("."))} to edit.`);
  const bar = barOn(editable.field, value);
  if (bar) throw new InputError(`${ship.name} is unchanged: ${bar.reason}.`);

  const before = valueAt(ship, path);
  (valueAt(ship, path.slice(0, -1)) as unknown as Branch)[at(path, path.length - 1)] = value;
  rules.afterEdit(state, ship);
  if (!editable.isOrder && valueAt(ship, path) !== value) {
    throw new InputError(
      `${ship.name} is unchanged: as things stand, the rules would put ${editable.field.name} straight back to ${valueAt(ship, path)}.`,
    );
  }
  return `${ship.name}: ${editable.field.name} is now ${value} (was ${before}).`;
}

function rename(state: State, edit: EditOf<"rename">): string {
  const ship = shipAt(state, edit.ship);
  const name = checkedText(edit.name, "A name", LIMITS.name);
  if (isTaken(state, name)) throw new InputError(`There is already a ship named ${quoted(name)}.`);
  const text = `${ship.name} is now named ${name}.`;
  renameShip(state, ship, name);
  return text;
}

function setRange(rules: Ruleset, state: State, edit: EditOf<"range">): string {
  const [ship, other] = [shipAt(state, edit.ship), shipAt(state, edit.other)];
  const range = rangeNamed(rules, edit.range);
  if (edit.ship === edit.other) throw new InputError("A range is between two ships.");
  rules.setRange(state, ship, other, rules.format.ranges.indexOf(range));
  return `The range between ${ship.name} and ${other.name} is now ${range}.`;
}

function reinforce(rules: Ruleset, state: State, edit: EditOf<"reinforce">, table: EventLog): string {
  const side = sideAt(state, edit.side);
  const range = rangeNamed(rules, edit.range);
  const parsed = rules.format.ship.safeParse(edit.ship);
  if (!parsed.success) {
    throw new InputError(
      parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"),
    );
  }
  const { orders } = parsed.data;
  const spec = {
    ...parsed.data,
    range,
    orders: orders && asSentence(() => ordersFrom(state, edit.side, orders)),
  };
  const { count = 1 } = spec;
  if (state.ships.length + state.arrivals.length + count > LIMITS.ships)
    throw new InputError(`A battle holds at most ${LIMITS.ships} ships.`);

  const doctrine = state.ships.find((ship) => ship.side === edit.side)?.doctrine ?? "standard";
  const isLater = spec.arrives === "on cue" || (spec.arrives ?? 0) > state.round;
  const names: string[] = [];
  // The enemy's second Kestrel is no part of "protect Kestrel", so it goes by its own numbered name alone.
  const isNamesake = meansOtherSides(state, spec.name, edit.side);
  let number = count > 1 || isNamesake || isTaken(state, `${spec.name} 1`) ? 1 : 0;
  for (; names.length < count; number++) {
    const name = number === 0 ? spec.name : `${spec.name} ${number}`;
    if (isTaken(state, name) || (number === 1 && isTaken(state, spec.name))) continue;
    const arrival = arrivalOf(state, spec, name, edit.side, { doctrine, range });
    if (isNamesake) arrival.stem = name;
    if (isLater) state.arrivals.push(arrival);
    else table.log({ type: "arrived", ship: bringIn(rules, state, arrival).id });
    names.push(name);
  }
  return `${listed(names)} ${isLater ? "will join" : count === 1 ? "joins" : "join"} ${side.name} at ${range} range.`;
}

function remove(rules: Ruleset, state: State, edit: EditOf<"remove">): string {
  const ship = shipAt(state, edit.ship);
  if (!isFighting(ship)) ship.lastStatus = ship.status;
  ship.removed = true;
  ship.status = "fled";
  rules.afterEdit(state, ship);
  return `${ship.name} is taken off the table.`;
}

function end(rules: Ruleset, state: State, { winner }: EditOf<"end">, table: EventLog): string {
  const result = winner === null ? "with no winner" : `as a win for ${sideAt(state, winner).name}`;
  judgeAsTheyStand(rules, state, table);
  // A battle that had ended by itself did so with its round, whoever is now said to have won.
  const ruled = state.outcome ? state.outcome.ruled : true;
  state.outcome = { ...outcomeFor(state, winner === null ? [] : [winner]), winner, ...(ruled && { ruled }) };
  return `The battle is ended ${result}.`;
}

function handOver(
  state: State,
  { ships: ids, arrivals = [], autopilot, ownDice }: EditOf<"control">,
): string {
  const ships = [
    // One that is off the table can change hands too, since whoever flies it is told what its side knows.
    ...ids.map((id) => state.ships[id] ?? shipAt(state, id)),
    ...arrivals.map((name) => shipOrArrivalNamed(state, name)),
  ];
  const changes = [
    ...(autopilot === undefined ? [] : [autopilot ? "on autopilot" : "flown by a person"]),
    ...(ownDice === undefined ? [] : [ownDice ? "rolling real dice" : "with dice rolled for it"]),
  ];
  if (ships.length === 0 || changes.length === 0)
    throw new InputError("Name a ship, and who flies or rolls for it.");
  for (const ship of ships) {
    ship.autopilot = autopilot ?? ship.autopilot;
    ship.ownDice = ownDice ?? ship.ownDice;
  }
  return `${listed(ships.map(({ name }) => name))}: now ${changes.join(", ")}.`;
}

function isTaken(state: State, name: string): boolean {
  return [...state.ships, ...state.arrivals].some((ship) => ship.name === name);
}
