// A test of any skill, called for by the game master.

import { InputError } from "../../base/errors.js";
import { capitalized, findWord, quoted } from "../../base/words.js";
import type { Check } from "../../engine/mission/state.js";
import type { Checks } from "../../engine/ruleset.js";
import { shipOf } from "../../engine/state.js";
import { bestAt, officerFor, skillOf } from "./crew.js";
import { type TestRoll, testDice } from "./dice.js";
import type { Expanse } from "./game.js";
import { baseTarget, rolls, toTest } from "./rolls.js";
import { BONUS_RANGE, skillBonus } from "./spec.js";
import { type Ship, STAGES, type Stage, type State } from "./state.js";
import { REPAIR_PARTY, ROLES, type Role, SKILLS } from "./tables.js";
import { withTalents } from "./talents/benefits.js";
import { test } from "./tests.js";

function abilityIn(typed: string | number): number {
  const { data } = skillBonus.safeParse(typed);
  if (data !== undefined) return data;
  throw new InputError(`An ability is a whole bonus from ${BONUS_RANGE.join(" to ")}, not ${quoted(typed)}.`);
}

/** A skill that is on no sheet is tested with the bonus given for it, or else with the crew's competence. */
function checkTest(state: State, check: Check): TestRoll {
  const ship = shipOf(state, check.ship);
  const skill = findWord(check.skill, SKILLS);
  const crew = check.crew ?? (skill && bestAt(ship, skill));
  const usual = skill ? skillOf(ship, crew, skill) : ship.competence;
  const label = capitalized(check.skill);
  const roll = rolls
    .begin(state, skill ? ["check", skill] : ["check"], { ship, crew })
    .add(label, check.ability === undefined ? usual : abilityIn(check.ability));
  withTalents(roll, ship, crew).needs(baseTarget(Number(check.difficulty)));
  return toTest(state, "check", roll, { label });
}

/** The last stage of a round in which each job is done. */
const JOB_ENDS: Record<Role, Stage> = {
  captain: "command",
  pilot: "defenses",
  sensors: "electronic warfare",
  gunner: "attacks",
  engineer: "damage control",
};

/** The roller misses their usual job: this round's, or the next one's if it is too late for that. */
function useAction(state: State, ship: Ship, crew: number | undefined): void {
  const jobs =
    crew === undefined ? (["engineer"] as const) : ROLES.filter((job) => officerFor(ship, job) === crew);
  const isInTime = jobs.some((job) => STAGES.indexOf(state.stage) <= STAGES.indexOf(JOB_ENDS[job]));
  const busy = isInTime ? ship.passing.busy : ship.passing.busyNext;
  if (crew !== undefined) busy.push(crew);
  if (jobs.includes("engineer")) busy.push(REPAIR_PARTY);
}

export const checks: Checks<Expanse> = {
  rollFor: (state, check) => ({ mechanic: testDice, roll: checkTest(state, check) }),
  make(state, check, table) {
    const roll = checkTest(state, check);
    const { passed } = test(state, table, roll);
    if (check.usesAction) useAction(state, shipOf(state, check.ship), roll.crew);
    return { passed, crew: roll.crew };
  },
};
