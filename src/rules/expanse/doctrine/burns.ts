// How hard to burn: what a high-g bonus would gain, against what it would do to the people aboard.

import type { Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import { isStanding, unnamedHealth } from "../crew.js";
import type { BurnQuestion } from "../questions.js";
import { staminaRoll } from "../rolls.js";
import { canEvade } from "../round/incoming.js";
import type { Ship, State } from "../state.js";
import { HIGHEST_BURN, STAMINA_TN } from "../tables.js";
import type { Temper } from "./temper.js";
import { Defender, edgeOver, failing, harmIn, type Prospect, prospectOf } from "./threat.js";

export const AVERAGE_D6 = 3.5;
/** The cost of losing all of one person's remaining Health, where losing the ship costs 1. */
const LIFE_VALUE = 0.8;
/** No pilot burns for a smaller gain than this a point. */
const EFFORT = 0.003;
/** Nor does a pilot put friends through a Stamina test for a smaller gain than this. */
const RELUCTANCE = 0.01;

/** One named person, or the unnamed crew together. */
interface Occupant {
  health: number;
  stamina: number;
}

/** Everyone who would have to endure a burn. */
export function occupantsOf(state: State, ship: Ship): Occupant[] {
  const occupants: Occupant[] = [];
  ship.crew.forEach((officer, crew) => {
    if (isStanding(officer))
      occupants.push({
        health: officer.health - officer.harm,
        stamina: staminaRoll(state, ship, crew).total,
      });
  });
  const health = unnamedHealth(ship);
  if (health > 0) occupants.push({ health, stamina: staminaRoll(state, ship, undefined).total });
  return occupants;
}

/** What a burn costs: by its toll on whoever would suffer most, and without limit if it is too risky for them. */
export function costOfBurn(occupants: readonly Occupant[], burn: number, temper: Temper): number {
  if (burn === 0) return 0;
  let worst = 0;
  for (const { health, stamina } of occupants) {
    if (isTooRisky(health, burn, temper)) return Number.POSITIVE_INFINITY;
    const fails = failing(STAMINA_TN + burn - stamina);
    const dice = fails * burn + (1 - fails) * Math.floor(burn / 2);
    worst = Math.max(worst, RELUCTANCE + LIFE_VALUE * dice * (AVERAGE_D6 / health));
  }
  return EFFORT * burn + worst;
}

/** A lower bound on a burn's cost. It rules out most burns without building anyone's Stamina roll. */
function leastCostOf(frailest: number, burn: number): number {
  return frailest === Number.POSITIVE_INFINITY
    ? 0
    : RELUCTANCE + LIFE_VALUE * Math.floor(burn / 2) * (AVERAGE_D6 / frailest);
}

/** Whether winning `stake` could repay a burn harder than `least`. */
export function isWorthABurn(ship: Ship, stake: number, least: number): boolean {
  return stake > (least === 0 ? leastCostOf(frailestAboard(ship), 1) : 0);
}

function isTooRisky(health: number, burn: number, { daring }: Temper): boolean {
  return burn * (AVERAGE_D6 / health) > daring;
}

/** The least Health that anyone standing has left. */
export function frailestAboard(ship: Ship): number {
  return ship.crew.reduce(
    (least, officer) => (isStanding(officer) ? Math.min(least, officer.health - officer.harm) : least),
    unnamedHealth(ship) || Number.POSITIVE_INFINITY,
  );
}

export function hardestDared(ship: Ship, temper: Temper): number {
  const frailest = frailestAboard(ship);
  let burn = HIGHEST_BURN;
  while (isTooRisky(frailest, burn, temper)) burn--;
  return burn;
}

export function bestBurn(
  state: State,
  ship: Ship,
  least: number,
  most: number,
  temper: Temper,
  gain: (burn: number) => number,
): number {
  if (most <= least) return least;
  const frailest = frailestAboard(ship);
  let occupants: Occupant[] | undefined;
  let best = least;
  let highest = Number.NEGATIVE_INFINITY;
  for (let burn = least; burn <= most && !isTooRisky(frailest, burn, temper); burn++) {
    let netGain = gain(burn);
    if (burn > 0) {
      if (netGain - leastCostOf(frailest, burn) <= highest) continue;
      occupants ??= occupantsOf(state, ship);
      netGain -= costOfBurn(occupants, burn, temper);
    }
    if (netGain <= highest) continue;
    best = burn;
    highest = netGain;
  }
  return best;
}

/** Weighs the hits that a burn would dodge against its toll on the crew and on the ship's own aim. */
export function chooseEvasiveBurn(question: BurnQuestion, state: State, temper: Temper): Suggestion<number> {
  const ship = shipOf(state, question.ship);
  const mine = new Defender(state, ship);
  let theirs = mine;
  const prospects: Prospect[] = [];
  for (const attack of state.attacks) {
    const isIncoming = attack.target === ship.id;
    if (!isIncoming && attack.attacker !== ship.id) continue;
    if (attack.arrives > state.round || !canEvade(state, attack)) continue;
    if (!isIncoming && theirs.ship.id !== attack.target)
      theirs = new Defender(state, shipOf(state, attack.target));
    const defender = isIncoming ? mine : theirs;
    const prospect = prospectOf(
      state,
      attack,
      defender,
      edgeOver(shipOf(state, attack.attacker), defender.ship),
    );
    if (isIncoming) prospect.might *= -temper.caution;
    prospects.push(prospect);
  }

  const answer = bestBurn(state, ship, 0, question.input.max, temper, (burn) => harmIn(prospects, 0, burn));
  return {
    answer,
    reason: answer > 0 ? "the incoming fire is worth the strain" : "a burn would cost more than it saves",
  };
}
