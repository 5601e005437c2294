// What Threat and Despair buy.
import { bandBetween } from "../../../engine/ranges.js";
import { canFly, characterAt } from "../crew.js";
import { addEdge, effectOn, endEffect } from "../effects.js";
import type { ThreatSpend } from "../questions.js";
import type { EffectKind } from "../state.js";
import { CLOSE, CUSHION } from "../tables.js";
import { grantManeuver, hasTarget } from "./bystanders.js";
import { knockOut } from "./components.js";
import { collide } from "./criticals.js";
import { moveSlotLast } from "./initiative.js";
import { ANY_NUMBER, priceList, type Spend } from "./price-list.js";
import { type RolledCheck, rollersTurn } from "./rolled-check.js";

const BENEFITS: readonly EffectKind[] = ["evading", "on target", "aim"];

/** A target can make nothing of the slips of a ship that it cannot see. */
function isWatched(check: RolledCheck): boolean {
  return hasTarget(check) && !check.ship.hidden;
}

function isAlongside(check: RolledCheck): boolean {
  return isWatched(check) && bandBetween(check.ship, check.target) === CLOSE;
}

function canCollide(check: RolledCheck): boolean {
  const isNewCrash = !check.bought.some((name) => name.endsWith("collision"));
  return isNewCrash && (isAlongside(check) || check.state.settings.terrain > 0);
}

function collision(cushion: number): Spend["buy"] {
  return (check, table) => {
    const { state, ship, target } = check;
    for (const each of isAlongside(check) ? [ship, target] : [ship]) collide(state, each, cushion, table);
  };
}

const SPENDS: Record<ThreatSpend, Spend> = {
  // `spendSymbols` deals this strain all at once, when the spending is over.
  "system strain": { cost: 1, most: ANY_NUMBER },
  "lose speed": {
    cost: 1,
    applies: ({ ship, place }) => ship.speed > 0 && canFly(characterAt(ship, place)),
    buy: ({ ship }) => ship.speed--,
  },
  "lose maneuver": {
    cost: 1,
    applies: ({ ship }) => BENEFITS.some((kind) => effectOn(ship, kind)),
    buy: ({ ship }) => endEffect(ship, BENEFITS.find((kind) => effectOn(ship, kind)) ?? "aim"),
  },
  "enemy maneuver": { cost: 2, applies: isWatched, buy: ({ state, target }) => grantManeuver(state, target) },
  "give an opening": { cost: 2, applies: isWatched, buy: ({ target }) => addEdge(target, "opening") },
  distract: { cost: 2, edge: "distracted" },
  "act last": {
    cost: 3,
    applies: (check) => rollersTurn(check) !== undefined,
    buy: ({ state }) => state.turn && moveSlotLast(state, state.turn),
  },
  "weapon hit": {
    cost: 1,
    rare: true,
    applies: ({ ship }) => ship.weapons.length > 0,
    buy: ({ state, ship, weapon }, table) =>
      knockOut(ship, { component: "weapon", part: Math.max(0, weapon) }, state.round + 1, table),
  },
  rattle: { cost: 1, rare: true, edge: "rattled" },
  "minor collision": { cost: 1, rare: true, applies: canCollide, buy: collision(CUSHION.minor) },
  "major collision": {
    cost: 1,
    rare: true,
    excludes: ["minor collision"],
    applies: (check) => !check.passed && canCollide(check),
    buy: collision(CUSHION.major),
  },
};

export const THREATS = priceList(SPENDS);
