// What talents and astromechs add to the things that Advantage and Triumph buy.
import { isFighting, shipOf } from "../../../engine/state.js";
import { addEffect, effectOn, endOfRound, strengthOf, untilUndone } from "../effects.js";
import type { TalentSpend } from "../questions.js";
import { grantedTurn } from "../round/allowance.js";
import { limitSpeed } from "../round/faults.js";
import { destroy } from "../round/harm.js";
import { ANY_NUMBER, type Spend } from "../round/price-list.js";
import { MOST_DEFENSE } from "../tables.js";
import { has, ranksOf } from "./held.js";

export const TALENT_SPENDS: Record<TalentSpend, Spend> = {
  debilitate: {
    cost: 2,
    after: "attack",
    applies: (check) => check.passed && has(check, "Debilitating Shot"),
    buy({ state, target }) {
      addEffect(target, "debilitated", endOfRound(state.round + 1));
      limitSpeed(target);
    },
  },
  "overwhelm defenses": {
    cost: 2,
    after: "attack",
    most: (check) => ranksOf(check, "Overwhelm Defenses"),
    applies: ({ passed }) => !passed,
    buy({ target, shot }) {
      const zone = shot?.zone ?? 0;
      const points = Math.min(MOST_DEFENSE, strengthOf(target, "stripped", zone) + 1);
      addEffect(target, "stripped", untilUndone(), points, zone);
    },
  },
  "order an action": {
    cost: 1,
    rare: true,
    after: "field commander",
    applies: (check) => has(check, "Improved Field Commander") && check.state.granted.length > 0,
    buy({ state }) {
      const [first] = state.granted;
      if (first) state.granted[0] = grantedTurn(shipOf(state, first.ship), first.place, "action");
    },
  },
  "send off for good": {
    cost: 1,
    rare: true,
    after: "corellian sendoff",
    applies: ({ passed, target }) => passed && isFighting(target),
    buy: ({ state, target }, table) => destroy(state, target, table),
  },
  "hold the lock": {
    cost: 2,
    after: "target lock",
    most: ANY_NUMBER,
    applies: ({ passed }) => passed,
    buy({ ship, target }) {
      const lock = effectOn(ship, "target lock", target.id);
      if (lock) lock.ends.round++;
    },
  },
};
