// The kinds of roll, and the bonuses that the rules, the prompts and the autopilot all start from.

import { type SumRoll, sum } from "../../dice/sum.js";
import type { Roller } from "../../engine/modifiers/standing.js";
import { declareRolls, type RollBuilder, Terms } from "../../engine/rolls.js";
import { shipOf } from "../../engine/state.js";
import { officerFor, skillOf } from "./crew.js";
import { type TestRoll, usesCriticals } from "./dice.js";
import type { Table } from "./game.js";
import { driveWorks, has, juiceOf, sensorsOf } from "./ship.js";
import type { Attack, Ship, State } from "./state.js";
import { DRIVE_OFFLINE_PENALTY, ROLL_KINDS, type RollKind, type Skill, SURPRISE_PENALTY } from "./tables.js";
import { type Benefits, bonusesOn, withTalents } from "./talents/benefits.js";

export const rolls = declareRolls(ROLL_KINDS);

const SKILL_NAMES: Record<Skill, string> = {
  piloting: "Piloting",
  computers: "Computers",
  engineering: "Engineering",
  repair: "Repair",
  stamina: "Stamina",
  leadership: "Leadership",
};

/** A test of a skill, and all the kinds of roll that it is. */
interface SkillTest {
  skill: Skill;
  skillName: string;
  kinds: readonly RollKind[];
  bonuses: Benefits;
}

export function testOf(skill: Skill, ...others: RollKind[]): SkillTest {
  const kinds = [...others, skill];
  return { skill, skillName: SKILL_NAMES[skill], kinds, bonuses: bonusesOn(kinds) };
}

/** A contest of range, or a chase. */
export const SPEED = testOf("piloting", "maneuver", "speed");
const EVASION = testOf("piloting", "evasion");
const EVASION_UNDER_THRUST = testOf("piloting", "evasion", "evasion under thrust");
const POINT_DEFENSE = ["point defense"] as const;
const POINT_DEFENSE_BONUSES = bonusesOn(POINT_DEFENSE);
const STAMINA = testOf("stamina", "stamina");

/** A roll whose first term is the skill of whoever makes it. */
export function skillRoll(
  state: State,
  { skill, skillName, kinds, bonuses }: SkillTest,
  roller: Roller<Ship>,
): RollBuilder {
  const { ship, crew } = roller;
  const source = crew === undefined ? "Crew competence" : skillName;
  return withTalents(
    rolls.begin(state, kinds, roller).add(source, skillOf(ship, crew, skill)),
    ship,
    crew,
    bonuses,
  );
}

type Manner = Partial<Pick<TestRoll, "label" | "automatic" | "dramatic" | "criticals">>;

export function toTest(
  state: State,
  purpose: string,
  roll: RollBuilder,
  { label, automatic, dramatic, criticals = usesCriticals(state) }: Manner = {},
): TestRoll {
  const test = roll.toRoll(purpose) as TestRoll;
  test.label = label;
  test.automatic = automatic;
  test.criticals = criticals;
  test.dramatic = dramatic;
  return test;
}

type Dice = Pick<SumRoll, "label" | "automatic" | "count" | "sides" | "needsFaces">;

export function baseTarget(targetNumber: number): Terms {
  return new Terms().add("Base", targetNumber);
}

export function pilotingRoll(state: State, test: SkillTest, ship: Ship, against?: Ship): RollBuilder {
  return skillRoll(state, test, { ship, crew: officerFor(ship, "pilot"), against })
    .subtract("Short-handed", ship.shortHanded)
    .add("Maneuverable", has(ship, "highly maneuverable") ? 2 : has(ship, "maneuverable") ? 1 : 0)
    .subtract("Lumbering", has(ship, "lumbering") ? 1 : 0)
    .subtract("Maneuverability loss", ship.losses.maneuverability);
}

function surpriseOf({ passing }: Ship): number {
  return passing.surprised ? SURPRISE_PENALTY : 0;
}

/** Before this round's electronic warfare and burns. */
export function evasionRoll(state: State, ship: Ship, attacker?: Ship): RollBuilder {
  const drivePenalty = driveWorks(state, ship) ? 0 : DRIVE_OFFLINE_PENALTY;
  const isUnderThrust = drivePenalty === 0 && !ship.passing.surprised;
  return pilotingRoll(state, isUnderThrust ? EVASION_UNDER_THRUST : EVASION, ship, attacker)
    .subtract("Drive offline", drivePenalty)
    .subtract("Surprised", surpriseOf(ship));
}

/** Before this round's electronic warfare. */
export function pointDefenseRoll(state: State, ship: Ship, attacker?: Ship): RollBuilder {
  const crew = officerFor(ship, "gunner");
  const roll = rolls
    .begin(state, POINT_DEFENSE, { ship, crew, against: attacker })
    .add("Sensors", sensorsOf(ship))
    .subtract("Surprised", surpriseOf(ship));
  return withTalents(roll, ship, crew, POINT_DEFENSE_BONUSES);
}

export function staminaRoll(state: State, ship: Ship, crew: number | undefined): RollBuilder {
  return skillRoll(state, STAMINA, { ship, crew, against: undefined }).add("Juice", juiceOf(ship));
}

export function damageRoll(
  state: State,
  ship: Ship,
  target: Ship,
  bonus: number,
  weaponsLoss: number,
): RollBuilder {
  return rolls
    .begin(state, ["damage"], { ship, against: target })
    .add("Weapon", bonus)
    .subtract("Weapons loss", weaponsLoss);
}

/** No modifier for damage goes on a hazard or an explosion, which no weapon deals. */
export function damageRollOf(
  state: State,
  { attacker, weapon, bonus, weaponsLoss }: Attack,
  target: Ship,
): RollBuilder {
  const ship = shipOf(state, attacker);
  if (weapon === null) return rolls.begin(state, [], { ship });
  return damageRoll(state, ship, target, bonus, weaponsLoss);
}

/** What is added to the Hull that the ship's size gives it. */
export function hullRoll(state: State, ship: Ship, attacker: Ship): RollBuilder {
  return rolls
    .begin(state, ["hull"], { ship, against: attacker })
    .add("Hull plating", ship.hullPlating)
    .subtract("Hull loss", ship.losses.hull);
}

/** Plain dice, to which no skill or modifier applies. */
export function rollDice(state: State, roller: Roller, purpose: string, dice: Dice, table: Table): number {
  return table.roll(sum, rolls.begin(state, [], roller).toRoll(purpose, dice)).total;
}

export function rollD6(state: State, roller: Roller, purpose: string, table: Table): number {
  return rollDice(state, roller, purpose, { count: 1 }, table);
}
