// Talents that change a check once it has been rolled.

import { sumOf } from "../../../base/lists.js";
import { type SymbolTally, tallyOf } from "../../../dice/narrative/dice.js";
import { type NarrativeRoll, narrative } from "../../../dice/narrative/mechanic.js";
import { diceOf, poolOf } from "../../../dice/narrative/pool.js";
import { type Faces, type Mechanic, rolledAgain } from "../../../dice/roll.js";
import { strainToSpare } from "../crew.js";
import type { Actor, Table } from "../game.js";
import { barToStrain } from "../round/strain.js";
import { SKILLS, type Skill } from "../tables.js";
import { canUse, has, ranksOf, talentsGiving } from "./held.js";
import { offer, use } from "./offers.js";
import { TALENTS, type TalentName } from "./table.js";

type SkillRoll = NarrativeRoll & { skill: Skill | undefined };

const SHORTCUT_STRAIN = 2;
const POSITIVE = ["proficiency", "ability", "boost"] as const;
/** The talents that reroll each skill. */
const NATURALS = new Map<Skill | undefined, TalentName[]>(
  SKILLS.map((skill) => [
    skill,
    [...TALENTS].filter(([, { rerolls }]) => rerolls?.includes(skill)).map(([name]) => name as TalentName),
  ]),
);

export const CHECK_TALENTS = talentsGiving([
  ...[...NATURALS.values()].flat(),
  "Second Chances",
  "Rapid Reaction",
  "Improved Shortcut",
  "Showboat",
]);

/** The usual dice, read face by face so that some of them can be kept. */
const byFace: Mechanic<NarrativeRoll, Faces> = { ...narrative, cast: undefined, read: (_, faces) => faces };

/** A reroll is worth most on a failure. */
function gainOf({ ranksOnly }: SkillRoll, { success }: SymbolTally): number {
  return Number(!ranksOnly && success <= 0);
}

function naturalFor(actor: Actor, { skill }: SkillRoll): TalentName | undefined {
  const isGrounded = skill === "piloting" && !actor.state.settings.atmosphere;
  return NATURALS.get(skill)?.find(
    (name) => !(name === "Natural Driver" && isGrounded) && canUse(actor, name),
  );
}

/** The positive dice that show least are rolled again. */
function rollWithSecondChances(actor: Actor, roll: SkillRoll, table: Table): SymbolTally {
  const pool = poolOf(roll.modifiers);
  const dice = diceOf(pool);
  const faces = table.roll(byFace, roll);
  const first = tallyOf(dice, faces);
  if (!offer(actor, "Second Chances", { gain: gainOf(roll, first) }, table)) return first;
  use(actor, "Second Chances", table);

  const worst = dice
    .slice(
      0,
      sumOf(POSITIVE, (kind) => pool[kind]),
    )
    .map((die, index) => ({ die, index, ...tallyOf([die], faces.slice(index, index + 1)) }))
    .sort(
      (one, other) =>
        one.triumph - other.triumph || one.success - other.success || one.advantage - other.advantage,
    )
    .slice(0, ranksOf(actor, "Second Chances"))
    .sort((one, other) => one.index - other.index);
  const modifiers = worst.map(({ die }) => ({ source: "Second Chances", value: 1, unit: die.name }));
  const { ship, crew } = roll;
  const fresh = table.roll(byFace, { purpose: "Second Chances", ship, crew, modifiers, ranksOnly: true });
  return tallyOf(
    dice,
    faces.map((face, place) => fresh[worst.findIndex(({ index }) => index === place)] ?? face),
  );
}

function rollAndReroll(actor: Actor, roll: SkillRoll, table: Table): SymbolTally {
  const first = canUse(actor, "Second Chances")
    ? rollWithSecondChances(actor, roll, table)
    : table.roll(narrative, roll);
  const natural = naturalFor(actor, roll);
  if (!natural || !offer(actor, natural, { gain: gainOf(roll, first) }, table)) return first;
  use(actor, natural, table);
  // Its switches are paid for already, and cannot be thrown again.
  return table.roll(narrative, rolledAgain(roll, { purpose: "reroll", kinds: [] }));
}

function boughtSuccesses(actor: Actor, { kinds = [] }: SkillRoll, table: Table): number {
  if (kinds.includes("initiative")) {
    const most = Math.min(ranksOf(actor, "Rapid Reaction"), strainToSpare(actor.ship, actor.place));
    const strain = offer(actor, "Rapid Reaction", { most, gain: most }, table);
    if (strain > 0) use(actor, "Rapid Reaction", table, strain);
    return strain;
  }
  const gain = kinds.includes("chase") && has(actor, "Improved Shortcut") ? ranksOf(actor, "Shortcut") : 0;
  if (
    gain === 0 ||
    barToStrain(actor, SHORTCUT_STRAIN) ||
    !offer(actor, "Improved Shortcut", { gain }, table)
  )
    return 0;
  use(actor, "Improved Shortcut", table, SHORTCUT_STRAIN);
  return gain;
}

export function isOn({ modifiers }: NarrativeRoll, talent: TalentName): boolean {
  return modifiers.some(({ source }) => source === talent);
}

export function rollWithTalents(actor: Actor, roll: SkillRoll, table: Table): SymbolTally {
  const tally = { ...rollAndReroll(actor, roll, table) };
  tally.success += boughtSuccesses(actor, roll, table);
  if (isOn(roll, "Showboat") && has(actor, "Showboat")) {
    tally[tally.success > 0 ? "triumph" : "despair"]++;
    use(actor, "Showboat", table);
  }
  return tally;
}
