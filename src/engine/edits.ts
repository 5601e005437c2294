import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { at } from "../base/lists.js";
import { findWord, listed, quoted } from "../base/words.js";
import type { Edit, LogEntry } from "./journal.js";
import { barOn, pick, type Value, yesOrNo } from "./question.js";
import { bringIn } from "./round.js";
import type { Editable, Ruleset } from "./ruleset.js";
import { DOCTRINES, type Ship, type SideId, STATUSES, type State, VISIBILITIES } from "./state.js";

type EditOf<Type> = Extract<Edit, { type: Type }>;
type Branch = Record<string | number, unknown>;

const COMMON: readonly Editable[] = [
  { group: "Ship", path: ["status"], field: pick("Status", STATUSES) },
  { group: "Ship", path: ["doctrine"], field: pick("Doctrine", DOCTRINES) },
  { group: "Ship", path: ["hidden"], field: yesOrNo("Hidden") },
  { group: "Ship", path: ["visibility"], field: pick("Visibility", VISIBILITIES) },
];

export function editableOn(rules: Ruleset, ship: Ship): Editable[] {
  return [...COMMON, ...rules.editable(ship)];
}

/** For a rule set's list: `within("Damage", "faults", 0)("repaired", field)` adds that value to `values`. */
export function addingTo(values: Editable[]) {
  return (group: string, ...place: Editable["path"]) =>
    (key: string | number, field: Editable["field"]): void => {
      values.push({ group, path: [...place, key], field });
    };
}

export function valueAt(ship: Ship, path: Editable["path"]): Value {
  return path.reduce<unknown>((branch, key) => (branch as Branch)[key], ship) as Value;
}

/** Carries out an edit and returns its line in the log. A bad one throws an InputError. */
export function editInPlace(rules: Ruleset, state: State, edit: Edit): LogEntry {
  const text = carryOut(rules, state, edit);
  const isPublic = (edit.type === "note" && !edit.private) || edit.type === "end";
  return ruling(state.round, text, isPublic ? "everyone" : "game master");
}

export function ruling(
  round: number,
  text: string,
  audience: LogEntry["audience"] = "game master",
): LogEntry {
  return { round, event: { type: "ruling", text }, audience, rolls: [] };
}

function carryOut(rules: Ruleset, state: State, edit: Edit): string {
  switch (edit.type) {
    case "set":
      return setValue(rules, state, edit);
    case "rename":
      return rename(state, edit);
    case "range":
      return setRange(rules, state, edit);
    case "reinforce":
      return reinforce(rules, state, edit);
    case "remove":
      return remove(rules, state, edit);
    case "control":
      return handOver(state, edit);
    case "secret rolls":
      state.secretRolls = edit.on;
      return `The game master now rolls ${edit.on ? "in secret" : "in the open"}.`;
    case "note":
      return checkedText(edit.text, "A note", LIMITS.note);
    case "end": {
      const result =
        edit.winner === null ? "with no winner" : `as a win for ${sideAt(state, edit.winner).name}`;
      state.outcome = { winner: edit.winner };
      return `The battle is ended ${result}.`;
    }
  }
}

function setValue(rules: Ruleset, state: State, { ship: id, path, value }: EditOf<"set">): string {
  const ship = shipAt(state, id);
  const editable = editableOn(rules, ship).find((candidate) => candidate.path.join(".") === path.join("."));
  if (!editable) throw new InputError(`${ship.name} has no value ${quoted(path.join("."))} to edit.`);
  const bar = barOn(editable.field, value);
  if (bar) throw new InputError(`${ship.name} is unchanged: ${bar.reason}.`);

  const before = valueAt(ship, path);
  (valueAt(ship, path.slice(0, -1)) as unknown as Branch)[at(path, path.length - 1)] = value;
  rules.afterEdit(state, ship);
  return `${ship.name}: ${editable.field.name} is now ${value} (was ${before}).`;
}

function rename(state: State, edit: EditOf<"rename">): string {
  const ship = shipAt(state, edit.ship);
  const name = checkedText(edit.name, "A name", LIMITS.name);
  if (isTaken(state, name)) throw new InputError(`There is already a ship named ${quoted(name)}.`);
  const text = `${ship.name} is now named ${name}.`;
  ship.name = name;
  return text;
}

function setRange(rules: Ruleset, state: State, edit: EditOf<"range">): string {
  const [ship, other] = [shipAt(state, edit.ship), shipAt(state, edit.other)];
  const range = rangeNamed(rules, edit.range);
  if (edit.ship === edit.other || rules.rangeBetween(state, ship, other) === undefined) {
    throw new InputError(`These rules keep no range between ${ship.name} and ${other.name}.`);
  }
  rules.setRange(state, ship, other, range);
  return `The range between ${ship.name} and ${other.name} is now ${range}.`;
}

function reinforce(rules: Ruleset, state: State, edit: EditOf<"reinforce">): string {
  const side = sideAt(state, edit.side);
  const range = rangeNamed(rules, edit.range);
  const parsed = rules.format.ship.safeParse(edit.ship);
  if (!parsed.success) {
    throw new InputError(
      parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("\n"),
    );
  }
  const spec = parsed.data;
  const { count = 1 } = spec;
  if (state.ships.length + count > LIMITS.ships)
    throw new InputError(`A battle holds at most ${LIMITS.ships} ships.`);

  const doctrine = state.ships.find((ship) => ship.side === edit.side)?.doctrine ?? "standard";
  const names: string[] = [];
  let number = count > 1 || isTaken(state, `${spec.name} 1`) ? 1 : 0;
  for (; names.length < count; number++) {
    const name = number === 0 ? spec.name : `${spec.name} ${number}`;
    if (isTaken(state, name) || (number === 1 && isTaken(state, spec.name))) continue;
    bringIn(rules, state, spec, { name, side: edit.side, doctrine, range });
    names.push(name);
  }
  return `${listed(names)} ${count === 1 ? "joins" : "join"} ${side.name} at ${range} range.`;
}

function remove(rules: Ruleset, state: State, edit: EditOf<"remove">): string {
  const ship = shipAt(state, edit.ship);
  ship.removed = true;
  ship.status = "fled";
  rules.afterEdit(state, ship);
  return `${ship.name} is taken off the table.`;
}

function handOver(state: State, { ships: ids, autopilot, ownDice }: EditOf<"control">): string {
  const ships = ids.map((id) => shipAt(state, id));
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
  return state.ships.some((ship) => ship.name === name);
}

function shipAt(state: State, id: number): Ship {
  const ship = state.ships[id];
  if (!ship || ship.removed) throw new InputError(`There is no ship number ${id} in this battle.`);
  return ship;
}

function sideAt(state: State, id: SideId): State["sides"][number] {
  const side = state.sides[id];
  if (!side) throw new InputError(`There is no side number ${id} in this battle.`);
  return side;
}

function rangeNamed({ format: { ranges } }: Ruleset, typed: string): string {
  const range = findWord(typed, ranges);
  if (!range) throw new InputError(`${quoted(typed)} is not a range: use ${listed(ranges, "or")}.`);
  return range;
}

export function checkedText(typed: string, what: string, longest: number): string {
  const text = typed.trim();
  if (text.length === 0 || text.length > longest)
    throw new InputError(`${what} takes 1 to ${longest} characters.`);
  return text;
}
