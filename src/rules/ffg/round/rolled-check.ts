// A check that has been rolled, with the symbols that are left to spend.

import { countOf } from "../../../base/lists.js";
import type { SymbolTally } from "../../../dice/narrative/dice.js";
import type { Intent } from "../game.js";
import type { SkillAction, SpendName, Symbols } from "../questions.js";
import type { Turn } from "../state.js";
import type { Shot } from "./shot.js";

export interface RolledCheck extends Intent {
  passed: boolean;
  action: SkillAction | undefined;
  shot: Shot | undefined;
  /** The symbols that are left. */
  good: Symbols;
  bad: Symbols;
  bought: SpendName[];
}

export function timesBought({ bought }: RolledCheck, spend: SpendName): number {
  return countOf(bought, (name) => name === spend);
}

/** Undefined for a check that is made in someone else's turn, as with a free maneuver, or in nobody's. */
export function rollersTurn({ state: { turn }, ship, place }: RolledCheck): Turn | undefined {
  return turn?.ship === ship.id && turn.place === place ? turn : undefined;
}

export function checkOf(
  { state, ship, place, target, weapon }: Intent,
  tally: SymbolTally,
  action?: SkillAction,
): RolledCheck {
  const good = { plain: Math.max(0, tally.advantage), rare: tally.triumph };
  const bad = { plain: Math.max(0, 0 - tally.advantage), rare: tally.despair };
  return {
    state,
    ship,
    place,
    target,
    weapon,
    passed: tally.success > 0,
    action,
    shot: undefined,
    good,
    bad,
    bought: [],
  };
}
