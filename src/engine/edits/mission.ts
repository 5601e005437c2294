// The game master's changes to a mission in play.
import { InputError } from "../../base/errors.js";
import { asStored } from "../../base/json.js";
import { LIMITS } from "../../base/limits.js";
import { at } from "../../base/lists.js";
import { checkWhole } from "../../base/numbers.js";
import { checkedText } from "../../base/text.js";
import { capitalized, findWord, fold, keyInWords, listed, quoted } from "../../base/words.js";
import type { EventLog } from "../events.js";
import { objectiveFrom, ordersFrom } from "../mission/briefing.js";
import { goesBy, knownNames, objectiveEvent } from "../mission/names.js";
import { moveToSide } from "../mission/objectives.js";
import type { Check, Difficulty } from "../mission/state.js";
import { objectiveText, ordersText } from "../mission/wording.js";
import type { Ruleset } from "../ruleset.js";
import { bringInAll } from "../setup.js";
import { realign } from "../stances.js";
import type { State } from "../state.js";
import { valueAt } from "./editable.js";
import { asSentence, shipAt, sideAt } from "./lookup.js";
import type { EditOf } from "./schema.js";

type MissionEdit = EditOf<
  | "cue"
  | "stance"
  | "change side"
  | "orders"
  | "add objective"
  | "objective"
  | "add task"
  | "chase"
  | "condition"
  | "check"
  | "play on"
>;

/** Carries it out, and returns the words of its ruling. */
export function editMission(rules: Ruleset, state: State, edit: MissionEdit, table: EventLog): string {
  switch (edit.type) {
    case "cue":
      return cue(rules, state, edit, table);
    case "stance":
      return changeStance(rules, state, edit, table);
    case "change side":
      return changeSide(rules, state, edit, table);
    case "orders":
      return giveOrders(state, edit);
    case "add objective":
      return addObjective(rules, state, edit, table);
    case "objective":
      return ruleOn(state, edit, table);
    case "add task":
      return addTask(rules, state, edit);
    case "chase":
      return setChase(rules, state, edit);
    case "condition":
      return setCondition(rules, state, edit);
    case "check":
      throw new InputError("A check is called for while the battle waits for someone. Play on first.");
    case "play on":
      return playOn(state);
  }
}

/** A player at the terminal may give a cue, so a refusal says nothing of which ships there are. */
function cue(rules: Ruleset, state: State, edit: EditOf<"cue">, table: EventLog): string {
  const known = state.arrivals.flatMap(({ name, stem, side }) => [name, stem, sideAt(state, side).name]);
  const names = edit.names.map((typed) => {
    const name = findWord(typed, known);
    if (name === undefined)
      throw new InputError(`No ship or side called ${quoted(typed)} is still to arrive.`);
    return name;
  });
  const coming = state.arrivals.filter((arrival) => goesBy(state, arrival, names)).map(({ name }) => name);
  if (coming.length === 0) throw new InputError("Name a ship to bring in.");
  bringInAll(rules, state, ({ name }) => coming.includes(name), table);
  return `${listed(coming)}: brought in now.`;
}

function changeStance(
  rules: Ruleset,
  state: State,
  { side, other, stance }: EditOf<"stance">,
  table: EventLog,
): string {
  const names = listed([sideAt(state, side).name, sideAt(state, other).name]);
  if (side === other) throw new InputError("A stance is between two sides.");
  realign(state, side, other, stance);
  afterEditOfAll(rules, state);
  table.log({ type: "realigned", side, other, stance });
  return `${names}: now ${{ friend: "allies", neutral: "neutral", foe: "enemies" }[stance]}.`;
}

function changeSide(rules: Ruleset, state: State, edit: EditOf<"change side">, table: EventLog): string {
  const [ship, side] = [shipAt(state, edit.ship), sideAt(state, edit.side)];
  if (ship.side === edit.side) throw new InputError(`${ship.name} is already with ${side.name}.`);
  moveToSide(state, ship, edit.side);
  ship.orders = null;
  afterEditOfAll(rules, state);
  table.log({ type: "changed side", ship: ship.id, side: edit.side });
  return `${ship.name} is moved to ${side.name}.`;
}

function afterEditOfAll(rules: Ruleset, state: State): void {
  for (const ship of state.ships) rules.afterEdit(state, ship);
}

function giveOrders(state: State, { ships: ids, orders }: EditOf<"orders">): string {
  const ships = ids.map((id) => shipAt(state, id));
  if (ships.length === 0) throw new InputError("Name a ship to give orders to.");
  const text = orders && ordersText(orders);
  for (const ship of ships)
    ship.orders = orders && text ? asStored(asSentence(() => ordersFrom(state, ship.side, orders))) : null;
  return `${listed(ships.map(({ name }) => name))}: ordered to ${text || "follow the objectives"}.`;
}

function addObjective(rules: Ruleset, state: State, edit: EditOf<"add objective">, table: EventLog): string {
  const { name } = sideAt(state, edit.side);
  if (state.objectives.filter(({ side }) => side === edit.side).length >= LIMITS.objectives)
    throw new InputError(`A side has at most ${LIMITS.objectives} objectives.`);
  const objective = asStored(asSentence(() => objectiveFrom(rules, state, edit.side, edit.objective)));
  state.objectives.push(objective);
  table.log(objectiveEvent(state, objective));
  return `${name} are given an objective: ${objectiveText(objective)}.`;
}

function ruleOn(state: State, edit: EditOf<"objective">, table: EventLog): string {
  const old = state.objectives[edit.objective];
  if (!old) throw new InputError(`There is no objective number ${edit.objective} in this battle.`);
  const { status } = edit;
  const cause = status === "failed" ? "the game master ruled it so" : undefined;
  const objective = asStored({ ...old, status, cause, settled: status !== "open", safeBy: undefined });
  state.objectives[edit.objective] = objective;
  table.log(objectiveEvent(state, objective));
  return `${objectiveText(objective)}: now ${status} (was ${old.status}).`;
}

function addTask(rules: Ruleset, state: State, { ship: id, task }: EditOf<"add task">): string {
  const ship = shipAt(state, id);
  const { skills } = rules.format;
  const [name, skill] = [checkedText(task.name, "A task's name", LIMITS.name), findWord(task.skill, skills)];
  if (!skill) throw new InputError(`A task calls for ${listed(skills, "or")}, not ${quoted(task.skill)}.`);
  if (ship.tasks.length >= LIMITS.tasks) throw new InputError(`A ship has at most ${LIMITS.tasks} tasks.`);
  if (ship.tasks.some((other) => fold(other.name) === fold(name)))
    throw new InputError(`${ship.name} already has a task called ${quoted(name)}.`);
  const needs = checkWhole("needs", task.needs, 1, LIMITS.taskNeeds);
  ship.tasks.push({
    ...task,
    name,
    skill,
    needs,
    difficulty: difficultyFrom(rules, task.difficulty),
    progress: 0,
  });
  return `${ship.name} has a new task: ${name}.`;
}

/** With no quarry, the chase is called off. */
function setChase(rules: Ruleset, state: State, edit: EditOf<"chase">): string {
  const quarry = asSentence(() => knownNames(state, edit.quarry));
  state.chase = quarry.length > 0 ? { quarry } : null;
  afterEditOfAll(rules, state);
  return state.chase ? `The chase is on, after ${listed(quarry)}.` : "The chase is called off.";
}

function setCondition(rules: Ruleset, state: State, edit: EditOf<"condition">): string {
  const { conditions, settings } = rules.format;
  const key = findWord(edit.setting, conditions);
  if (!key)
    throw new InputError(
      `${quoted(edit.setting)} cannot change in play. ${capitalized(listed(conditions) || "nothing")} can.`,
    );
  const { data, error } = settings.safeParse({ ...state.settings, [key]: edit.value });
  if (error) throw new InputError(`${quoted(key)} ${at(error.issues, 0).message}.`);
  state.settings = asStored(data);
  const value = valueAt(data, [key]);
  return typeof value === "boolean"
    ? `The ${keyInWords(key)} setting is now ${value ? "on" : "off"}.`
    : `The ${keyInWords(key)} is now ${edit.value}.`;
}

function playOn(state: State): string {
  if (!state.outcome) throw new InputError("The battle is not over.");
  if (!state.outcome.ruled) state.round++;
  state.outcome = null;
  for (const objective of state.objectives) objective.spent = true;
  return "The battle goes on.";
}

function difficultyFrom(rules: Ruleset, typed: Difficulty): Difficulty {
  const { data, error } = rules.format.difficulty.safeParse(typed);
  if (error) throw new InputError(`The difficulty ${at(error.issues, 0).message}.`);
  return data;
}

/** The check as the rules take it. Throws an InputError if it could not be rolled. */
export function checkFrom(rules: Ruleset, state: State, typed: Check): Check {
  const ship = shipAt(state, typed.ship);
  if (typed.crew !== undefined && !ship.crew[typed.crew])
    throw new InputError(`${ship.name} has no such crew member.`);
  const skill =
    findWord(typed.skill, rules.format.skills) ?? checkedText(typed.skill, "A skill", LIMITS.name);
  const check = { ...typed, skill, difficulty: difficultyFrom(rules, typed.difficulty) };
  rules.checks.rollFor(state, check);
  return check;
}
