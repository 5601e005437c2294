// Building a pool: dice first, then upgrades, then downgrades.
import { gather, times } from "../../base/lists.js";
import { type Modifier, seededFace } from "../roll.js";
import { addFace, blankTally, DICE, KINDS, type Kind, type NarrativeDie, type SymbolTally } from "./dice.js";

/** How many dice of each kind. */
export type Pool = Record<Kind, number>;

/** What a modifier may count. A negative number of dice removes them; a negative upgrade is a downgrade. */
export const UNITS = [
  "boost",
  "setback",
  "upgrade",
  "difficulty upgrade",
  "downgrade",
  "difficulty downgrade",
  "ability",
  "proficiency",
  "difficulty",
  "challenge",
  "force",
] as const;
export type Unit = (typeof UNITS)[number];

export function emptyPool(): Pool {
  return { proficiency: 0, ability: 0, boost: 0, challenge: 0, difficulty: 0, setback: 0, force: 0 };
}

/** The eight-sided and twelve-sided dice of one half of a pool, and what is to be done to them. */
interface Half {
  plain: number;
  upgraded: number;
  upgrades: number;
  downgrades: number;
}

function upgrade(half: Half, times: number): void {
  if (times > 0) half.upgrades += times;
  else half.downgrades -= times;
}

function settle(half: Half): void {
  const plain = Math.max(0, half.plain);
  const turned = Math.min(plain, half.upgrades);
  // With no die left to turn, one upgrade adds a plain die and the next turns it.
  const spare = half.upgrades - turned;
  const upgraded = Math.max(0, half.upgraded) + turned + Math.floor(spare / 2);
  const turnedBack = Math.min(upgraded, half.downgrades);
  half.plain = plain - turned + (spare % 2) + turnedBack;
  half.upgraded = upgraded - turnedBack;
}

export function poolOf(modifiers: readonly Modifier[]): Pool {
  const good: Half = { plain: 0, upgraded: 0, upgrades: 0, downgrades: 0 };
  const bad: Half = { plain: 0, upgraded: 0, upgrades: 0, downgrades: 0 };
  let boost = 0;
  let setback = 0;
  let force = 0;
  for (const { unit, value } of modifiers) {
    if (unit === "ability") good.plain += value;
    else if (unit === "proficiency") good.upgraded += value;
    else if (unit === "difficulty") bad.plain += value;
    else if (unit === "boost") boost += value;
    else if (unit === "setback") setback += value;
    else if (unit === "upgrade") upgrade(good, value);
    else if (unit === "difficulty upgrade") upgrade(bad, value);
    else if (unit === "downgrade") upgrade(good, -value);
    else if (unit === "difficulty downgrade") upgrade(bad, -value);
    else if (unit === "challenge") bad.upgraded += value;
    else if (unit === "force") force += value;
  }
  settle(good);
  settle(bad);
  return {
    proficiency: good.upgraded,
    ability: good.plain,
    boost: Math.max(0, boost),
    challenge: bad.upgraded,
    difficulty: bad.plain,
    setback: Math.max(0, setback),
    force: Math.max(0, force),
  };
}

export function diceOf(pool: Pool): NarrativeDie[] {
  return gather(KINDS, (kind) => times(pool[kind], () => DICE[kind]));
}

function castInto(tally: SymbolTally, die: NarrativeDie, count: number, hash: number): void {
  for (let place = 0; place < count; place++) addFace(tally, die, seededFace(die, place, hash));
}

export function seededTally(pool: Pool, hash: number): SymbolTally {
  const tally = blankTally();
  castInto(tally, DICE.proficiency, pool.proficiency, hash);
  castInto(tally, DICE.ability, pool.ability, hash);
  castInto(tally, DICE.boost, pool.boost, hash);
  castInto(tally, DICE.challenge, pool.challenge, hash);
  castInto(tally, DICE.difficulty, pool.difficulty, hash);
  castInto(tally, DICE.setback, pool.setback, hash);
  castInto(tally, DICE.force, pool.force, hash);
  return tally;
}
