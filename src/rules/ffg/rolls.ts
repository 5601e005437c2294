// A character's check: who rolls what, and every effect that changes the pool.

import { removeWhere } from "../../base/lists.js";
import { capitalized } from "../../base/words.js";
import type { SymbolTally } from "../../dice/narrative/dice.js";
import { type NarrativeRoll, narrative } from "../../dice/narrative/mechanic.js";
import { UNITS, type Unit } from "../../dice/narrative/pool.js";
import type { Roller } from "../../engine/modifiers/standing.js";
import { declareRolls, type RollBuilder } from "../../engine/rolls.js";
import { characteristicFor, named, ranksIn } from "./crew.js";
import { strengthOf } from "./effects.js";
import type { Actor, Table } from "./game.js";
import { handlingOf } from "./ship.js";
import { type Effect, type EffectKind, NONE, type Ship, type State } from "./state.js";
import {
  DIFFICULTIES,
  type Occasion,
  PRICES,
  ROLL_KINDS,
  type RollKind,
  SKILLS,
  type Skill,
} from "./tables.js";
import { CHECK_TALENTS, rollWithTalents } from "./talents/checks.js";
import { holdersOf, holdsAny } from "./talents/held.js";
import { spending } from "./talents/switches.js";

export interface CheckRoll extends NarrativeRoll {
  /** Undefined where the dice come from no sheet. */
  skill: Skill | undefined;
}

export const rolls = declareRolls<RollKind, Unit, State>(ROLL_KINDS, {
  units: UNITS,
  prices: PRICES,
  spending,
});
export type PoolBuilder = RollBuilder<RollKind, Unit>;

interface Circumstances {
  occasion?: Occasion;
  /** In place of the character's own. */
  ranks?: number;
}

interface Influence {
  source: string;
  unit: Unit;
  skills: readonly Skill[];
  /** It stays after the check. Otherwise the check uses it up. */
  lasts?: true;
}

const SKILL_NAMES = Object.fromEntries(SKILLS.map((skill) => [skill, capitalized(skill)])) as Record<
  Skill,
  string
>;
const SHIP_SKILLS: readonly Skill[] = ["piloting", "gunnery", "computers", "mechanics"];
const DOGFIGHT_SKILLS: readonly Skill[] = ["piloting", "gunnery"];

const INFLUENCES = new Map<EffectKind, Influence>([
  ["assisted", { source: "An ally's Advantage", unit: "boost", skills: SHIP_SKILLS }],
  ["inspired", { source: "An ally's Triumph", unit: "upgrade", skills: SHIP_SKILLS }],
  ["distracted", { source: "Earlier Threat", unit: "setback", skills: SKILLS }],
  ["rattled", { source: "Earlier Despair", unit: "difficulty upgrade", skills: SHIP_SKILLS }],
  ["opening", { source: "An enemy's Threat", unit: "boost", skills: DOGFIGHT_SKILLS }],
  ["hindered", { source: "An enemy's Advantage", unit: "setback", skills: DOGFIGHT_SKILLS }],
  ["harried", { source: "An enemy's Triumph", unit: "difficulty upgrade", skills: DOGFIGHT_SKILLS }],
  ["aim", { source: "Aim", unit: "boost", skills: ["gunnery"] }],
  ["copilot", { source: "Copilot", unit: "difficulty downgrade", skills: ["piloting"] }],
  ["focused", { source: "Intense Focus", unit: "upgrade", skills: SKILLS }],
  ["ordered", { source: "On My Order", unit: "upgrade", skills: ["gunnery"] }],
  ["readied", { source: "Fire When Ready", unit: "difficulty downgrade", skills: ["gunnery"] }],
  ["sent off", { source: "Corellian Sendoff", unit: "setback", skills: SKILLS, lasts: true }],
  ["disoriented", { source: "Disoriented", unit: "setback", skills: SKILLS, lasts: true }],
]);

function influenceOf({ kind, subject }: Effect, place: number, skill: Skill): Influence | undefined {
  const influence = subject === NONE || subject === place ? INFLUENCES.get(kind) : undefined;
  return influence?.skills.includes(skill) ? influence : undefined;
}

function terrainFor({ state, ship }: Actor): number {
  if (strengthOf(ship, "clear run") > 0) return 0;
  return Math.max(0, state.settings.terrain - strengthOf(ship, "course plotted"));
}

/** Whoever makes a check, with the ship that it is aimed at if there is one. */
type Checker = Actor & { target?: Ship };

export function rollerOf({ ship, place, target }: Checker): Roller {
  return { ship, crew: named(ship, place), against: target === ship ? undefined : target };
}

/** The character's own dice, and all that bears on them, with no difficulty yet. */
export function skillPool(
  checker: Checker,
  skill: Skill,
  { occasion, ranks = ranksIn(checker.ship, checker.place, skill) }: Circumstances = {},
): PoolBuilder {
  const { state, ship, place } = checker;
  const characteristic = characteristicFor(ship, place, skill);
  const name = SKILL_NAMES[skill];
  const pool = rolls
    .begin(state, occasion ? [skill, occasion] : [skill], rollerOf(checker))
    .add(name, Math.min(characteristic, ranks), "proficiency")
    .add(name, Math.abs(characteristic - ranks), "ability");
  if (skill === "piloting") {
    const handling = handlingOf(ship);
    pool
      .add("Handling", Math.abs(handling), handling > 0 ? "boost" : "setback")
      .add("Terrain", terrainFor(checker), "setback");
  }
  if (skill === "discipline" && holdersOf(ship, "Command").some((leader) => leader !== place))
    pool.add("Command", 1, "boost");
  for (const effect of ship.effects) {
    const influence = influenceOf(effect, place, skill);
    if (influence) pool.add(influence.source, effect.value, influence.unit);
  }
  return pool;
}

/** `label` is what a person is told that they are rolling, where the purpose says too little. */
export function toCheckRoll(pool: PoolBuilder, purpose: string, skill: Skill, label?: string): CheckRoll {
  const roll = pool.toRoll(purpose) as CheckRoll;
  roll.skill = skill;
  roll.label = label;
  return roll;
}

export function checkRoll(
  checker: Checker,
  purpose: string,
  skill: Skill,
  difficulty: number,
  occasion?: Occasion,
): CheckRoll {
  const pool = skillPool(checker, skill, { occasion });
  return toCheckRoll(
    pool.add(DIFFICULTIES[difficulty] ?? "Difficulty", difficulty, "difficulty"),
    purpose,
    skill,
  );
}

/** Rolls a check, using up whatever was waiting for it. */
export function attempt(actor: Actor, roll: CheckRoll, table: Table): SymbolTally {
  const { ship, place } = actor;
  const tally = holdsAny(actor, CHECK_TALENTS)
    ? rollWithTalents(actor, roll, table)
    : table.roll(narrative, roll);
  const { skill } = roll;
  removeWhere(ship.effects, (effect) => {
    const influence = skill && influenceOf(effect, place, skill);
    return influence !== undefined && !influence.lasts;
  });
  return tally;
}
