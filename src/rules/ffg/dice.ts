// A character's check: who rolls what, and every effect that changes the pool.
import { removeWhere } from "../../base/lists.js";
import { capitalized } from "../../base/words.js";
import type { Tally } from "../../dice/narrative/dice.js";
import { type NarrativeRoll, narrative } from "../../dice/narrative/mechanic.js";
import type { Unit } from "../../dice/narrative/pool.js";
import type { Modifier } from "../../dice/roll.js";
import { characteristicFor, named, ranksIn } from "./crew.js";
import { strengthOf } from "./effects.js";
import type { Actor, Table } from "./game.js";
import { handlingOf } from "./ship.js";
import { type Effect, type EffectKind, NONE } from "./state.js";
import { DIFFICULTIES, SKILLS, type Skill } from "./tables.js";

export interface CheckRoll extends NarrativeRoll {
  skill: Skill;
  modifiers: Modifier[];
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
  ["disoriented", { source: "Disoriented", unit: "setback", skills: SKILLS, lasts: true }],
]);

function influenceOf({ kind, subject }: Effect, place: number, skill: Skill): Influence | undefined {
  const influence = subject === NONE || subject === place ? INFLUENCES.get(kind) : undefined;
  return influence?.skills.includes(skill) ? influence : undefined;
}

export function add(
  roll: CheckRoll,
  source: string,
  value: number,
  unit: Unit,
  theirs: boolean = false,
): void {
  if (value !== 0) roll.modifiers.push({ source, value, unit, theirs });
}

function terrainFor({ state, ship }: Pick<Actor, "state" | "ship">): number {
  if (strengthOf(ship, "clear run") > 0) return 0;
  return Math.max(0, state.settings.terrain - strengthOf(ship, "course plotted"));
}

export function bareRoll({ ship, place }: Actor, purpose: string, skill: Skill): CheckRoll {
  return {
    purpose,
    ship: ship.id,
    crew: named(ship, place),
    versus: undefined,
    label: undefined,
    ranksOnly: undefined,
    skill,
    modifiers: [],
  };
}

/** The character's own dice, and all that bears on them, with no difficulty yet. */
export function skillRoll(
  actor: Actor,
  purpose: string,
  skill: Skill,
  ranks: number = ranksIn(actor.ship, actor.place, skill),
): CheckRoll {
  const { ship, place } = actor;
  const roll = bareRoll(actor, purpose, skill);
  const characteristic = characteristicFor(ship, place, skill);
  const name = SKILL_NAMES[skill];
  add(roll, name, Math.min(characteristic, ranks), "proficiency");
  add(roll, name, Math.abs(characteristic - ranks), "ability");
  if (skill === "piloting") {
    const handling = handlingOf(ship);
    add(roll, "Handling", Math.abs(handling), handling > 0 ? "boost" : "setback");
    add(roll, "Terrain", terrainFor(actor), "setback");
  }
  for (const effect of ship.effects) {
    const influence = influenceOf(effect, place, skill);
    if (influence) add(roll, influence.source, effect.value, influence.unit);
  }
  return roll;
}

export function checkRoll(actor: Actor, purpose: string, skill: Skill, difficulty: number): CheckRoll {
  const roll = skillRoll(actor, purpose, skill);
  add(roll, DIFFICULTIES[difficulty] ?? "Difficulty", difficulty, "difficulty");
  return roll;
}

/** Rolls a check, using up whatever was waiting for it. */
export function attempt({ ship, place }: Actor, roll: CheckRoll, table: Table): Tally {
  const tally = table.roll(narrative, roll);
  removeWhere(ship.effects, (effect) => {
    const influence = influenceOf(effect, place, roll.skill);
    return influence !== undefined && !influence.lasts;
  });
  return tally;
}
