import { contestRoll, LEAST_SKILL, successRoll, type Verdict } from "../../dice/gurps.js";
import type { Modifier } from "../../dice/roll.js";
import { sum } from "../../dice/sum.js";
import { itemized, type Terms, totalOnly } from "../../dice/terms.js";
import { crewOf, type Hand } from "./crew.js";
import type { Table } from "./game.js";
import type { Ship } from "./state.js";
import type { Dice } from "./tables.js";

const NOT_TRIED: Verdict = { passed: false, critical: false, margin: 0 };
const NONE: readonly Modifier[] = [];

/** Where to add up a roll that is to be made at this table. */
export function termsFor(table: Table): Terms {
  return table.unlogged ? totalOnly() : itemized();
}

export function mayTry({ total }: Terms): boolean {
  return total >= LEAST_SKILL;
}

/** A success roll. One that the rules do not allow fails without touching the dice. */
export function attempt(
  table: Table,
  purpose: string,
  ship: Ship,
  hand: Hand,
  terms: Terms,
  versus?: Ship,
): Verdict {
  if (!mayTry(terms)) return NOT_TRIED;
  return table.roll(successRoll, {
    purpose,
    ship: ship.id,
    crew: crewOf(hand),
    modifiers: terms.modifiers,
    versus: versus?.id,
  });
}

/** A defense may be rolled at any skill. */
export function defense(table: Table, purpose: string, ship: Ship, terms: Terms): Verdict {
  return table.roll(successRoll, {
    purpose,
    ship: ship.id,
    crew: crewOf(ship.pilot),
    modifiers: terms.modifiers,
    isDefense: true,
  });
}

/** One side's margin in a Quick Contest. */
export function contend(table: Table, purpose: string, ship: Ship, hand: Hand, terms: Terms): number {
  return table.roll(contestRoll, { purpose, ship: ship.id, crew: crewOf(hand), modifiers: terms.modifiers });
}

export function rollDie(table: Table, purpose: string, ship: Ship): number {
  return table.roll(sum, { purpose, ship: ship.id, count: 1, modifiers: NONE }).total;
}

/** `versus` is a ship whose own figures go into the dice. */
export function rollDamage(table: Table, ship: Ship, dice: Dice, versus?: Ship): number {
  const roll = {
    purpose: "damage",
    ship: ship.id,
    count: dice[0],
    multiplier: dice[1],
    modifiers: NONE,
    versus: versus?.id,
  };
  return Math.max(0, Math.floor(table.roll(sum, roll).total));
}
