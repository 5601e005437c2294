// A mission's keys, as people type them.
import { z } from "zod";
import { InputError } from "../base/errors.js";
import { isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { findWord, fold, guessAt, quoted } from "../base/words.js";
import { objectiveFrom, ordersFrom } from "../engine/mission/briefing.js";
import { knownNames } from "../engine/mission/names.js";
import { type Difficulty, MORALES, SYSTEMS } from "../engine/mission/state.js";
import type { Ruleset, Scenario } from "../engine/ruleset.js";
import { musteredState } from "../engine/setup.js";
import { isNeutral } from "../engine/stances.js";
import { entry, flag, isEmpty, label, list, numberIn, whole, word } from "./fields.js";

const names = (what: string) => list(label(), LIMITS.ships, 1).optional().describe(what);
const round = () => whole(1, LIMITS.rounds);

const objective = entry({
  defeat: names("Disable or destroy these, or make them surrender."),
  capture: names("Disable these or make them surrender, without destroying them."),
  cripple: names("Put one system of these out."),
  escape: names("Get these out of the battle."),
  protect: names("Keep these from being put out of the fight."),
  survive: round().optional().describe("Have a ship still fighting when this round ends."),
  task: label().optional().describe("Finish the task of this name."),
  system: word(SYSTEMS, { engine: "engines", drive: "engines", weapon: "weapons" })
    .optional()
    .describe("The system to cripple."),
  least: whole(1, LIMITS.ships).optional().describe("This many of the ships are enough."),
  by: round().optional().describe("It fails once this round ends."),
  optional: flag().optional().describe("It is reported, and decides nothing."),
  secret: flag().optional().describe("Other sides are not told of it."),
});

const orderKeys = entry(
  {
    attack: names("Go for these before any other."),
    guard: names("Go for whoever threatens these."),
    flee: flag().optional().describe("Leave the battle as soon as it can."),
    holdFire: flag().optional().describe("Attack nobody."),
    fight: flag().optional().describe("Pay no heed to the objectives."),
  },
  { bare: orderIn },
);

/** "flee", or "guard Pilgrim" */
function orderIn(typed: string | number): object {
  const [, order, name] = /^(attack|guard)\b:?\s*(.*)$/i.exec(String(typed)) ?? [];
  return order ? { [order]: [name] } : { [typed]: true };
}

/** Objectives are a list, so people write orders as one too. */
const orders = z.preprocess((typed) => (Array.isArray(typed) ? joinedOrders(typed) : typed), orderKeys);

/** "guard Pilgrim" and "guard Hope" are one order to guard both. */
function joinedOrders(typed: readonly unknown[]): object {
  const joined = new Map<string, unknown>();
  for (const order of typed.slice(0, LIMITS.keys).filter((each) => !isEmpty(each))) {
    for (const [key, value] of Object.entries(isRecord(order) ? order : orderIn(String(order)))) {
      if (isEmpty(value)) continue;
      const naming = findWord(key, ["attack", "guard"]);
      joined.set(naming ?? key, naming ? ([] as unknown[]).concat(joined.get(naming) ?? [], value) : value);
    }
  }
  return Object.fromEntries(joined);
}

const arrives = z.preprocess(
  (typed) =>
    typeof typed === "string" && fold(typed) === "oncue"
      ? "on cue"
      : numberIn(typeof typed === "string" ? typed.replace(/^round\s*/i, "") : typed),
  z.union([z.int().min(1).max(LIMITS.rounds), z.literal("on cue")], {
    error: ({ input }) => `needs the number of a round or "on cue", not ${quoted(input)}`,
  }),
);

export const SIDE_KEYS = {
  allies: list(label(), LIMITS.sides).optional().describe("Sides that it never attacks, and wins with."),
  neutral: flag()
    .optional()
    .describe("It attacks nobody until it is attacked, and neither wins nor keeps a battle going."),
  objectives: list(objective, LIMITS.objectives).optional().describe("What it must do to win."),
};

export const chase = entry(
  { quarry: list(label(), LIMITS.ships, 1).describe("The ships that run.") },
  { bare: (quarry) => ({ quarry }) },
);

export interface Vocabulary {
  ranges: readonly string[];
  skills: readonly string[];
  difficulty: z.ZodType<Difficulty, unknown>;
}

/** The keys by which a ship takes part in a mission, in one rule set's words. */
export function missionKeys({ ranges, skills, difficulty }: Vocabulary) {
  const task = entry({
    name: label(),
    skill: word(skills),
    difficulty,
    needs: whole(1, LIMITS.taskNeeds).default(1).describe("How much headway finishes it."),
    unlocks: word(["escape"]).optional().describe("The ship cannot leave until it is done."),
  });
  return {
    arrives: arrives.optional().describe('The round at whose start it comes, or "on cue".'),
    announced: flag().optional().describe("Its enemies know that it is coming."),
    range: word(ranges).optional().describe("Its own starting range to its enemies."),
    orders: orders.optional().describe("What the autopilot is to do, if not what the objectives ask."),
    morale: word(MORALES).optional().describe("How soon it flees or surrenders."),
    tasks: list(task, LIMITS.tasks)
      .optional()
      .describe("Work that anyone aboard may do in place of their usual job."),
  };
}

/** Finds the names that name nothing, and the objectives that can never be met, in a scenario that is otherwise sound. */
export function checkMission(rules: Ruleset, scenario: Scenario, context: z.RefinementCtx): void {
  const refuse = (path: PropertyKey[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  const { sides } = scenario;
  const isPlain = ({ allies, neutral, objectives, ships }: Scenario["sides"][number]): boolean =>
    !allies && !neutral && !objectives && ships.every((ship) => !ship.orders && !ship.tasks);
  if (!scenario.chase && sides.every(isPlain)) return;

  const faults = sides.map((_, side) => faultOfAlliance(scenario, side));
  for (const [side, fault] of faults.entries()) if (fault) refuse(["sides", side, "allies"], fault);
  if (faults.some(Boolean)) return;

  const state = musteredState(rules, scenario);
  if (sides.every((_, side) => isNeutral(state, side))) {
    refuse(["sides"], "has no two that are enemies, so there is nothing to fight");
    return;
  }
  const attempt = (path: PropertyKey[], check: () => unknown): void => {
    try {
      check();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refuse(path, `has a fault: ${error.message}`);
    }
  };
  attempt(["chase"], () => knownNames(state, scenario.chase?.quarry ?? []));
  sides.forEach(({ objectives = [], ships }, side) => {
    for (const [place, spec] of objectives.entries())
      attempt(["sides", side, "objectives", place], () => objectiveFrom(rules, state, side, spec));
    for (const [place, { orders = {}, tasks = [] }] of ships.entries()) {
      attempt(["sides", side, "ships", place, "orders"], () => ordersFrom(state, side, orders));
      if (new Set(tasks.map(({ name }) => fold(name))).size < tasks.length)
        refuse(["sides", side, "ships", place, "tasks"], "has two of one name: rename one");
    }
  });
}

function faultOfAlliance({ sides }: Scenario, side: number): string | undefined {
  const known = sides.map(({ name }) => name);
  for (const typed of sides[side]?.allies ?? []) {
    const ally = known.indexOf(findWord(typed, known) ?? "");
    if (ally < 0) return `names no side called ${quoted(typed)}.${guessAt(typed, known)}`;
    if (ally === side) return "names the side itself";
    if (Boolean(sides[side]?.neutral) !== Boolean(sides[ally]?.neutral))
      return `joins a neutral side to one that fights: ${quoted(typed)}`;
  }
  return undefined;
}
