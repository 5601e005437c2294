// Passing effects, and the moments at which they end.
import { at, removeWhere } from "../../base/lists.js";
import { characterAt, characterId } from "./crew.js";
import type { Actor } from "./game.js";
import {
  type Edge,
  type Effect,
  type EffectKind,
  type Expiry,
  NONE,
  type Ship,
  type State,
} from "./state.js";

const MOST_STACKED = 5;

export function untilUndone(): Expiry {
  return { moment: "never", round: 0, keeper: NONE };
}

export function endOfRound(round: number): Expiry {
  return { moment: "round end", round, keeper: NONE };
}

export function thisTurnsEnd({ state, ship, place }: Actor): Expiry {
  return { moment: "turn end", round: state.round, keeper: characterId(ship, place) };
}

/** Everyone acts once a round, so a next turn is this round's if they have yet to take it. */
export function nextTurn(
  { state, ship, place }: Actor,
  moment: "turn start" | "turn end",
  extraRounds: number = 0,
): Expiry {
  const round = state.round + Number(characterAt(ship, place).actedIn === state.round) + extraRounds;
  return { moment, round, keeper: characterId(ship, place) };
}

export function effectOn({ effects }: Ship, kind: EffectKind, subject?: number): Effect | undefined {
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index] as Effect;
    if (effect.kind === kind && (subject === undefined || effect.subject === subject)) return effect;
  }
  return undefined;
}

export function strengthOf(ship: Ship, kind: EffectKind, subject?: number): number {
  return effectOn(ship, kind, subject)?.value ?? 0;
}

/** An effect replaces its like, so doing a thing twice renews it and does not double it. */
export function addEffect(
  ship: Ship,
  kind: EffectKind,
  ends: Expiry,
  value: number = 1,
  subject: number = NONE,
): void {
  endEffect(ship, kind, subject);
  ship.effects.push({ kind, value, subject, ends });
}

/** Dice that symbols bought do add up. */
export function addEdge(ship: Ship, kind: Edge, place: number = NONE, dice: number = 1): void {
  addEffect(ship, kind, untilUndone(), Math.min(MOST_STACKED, strengthOf(ship, kind, place) + dice), place);
}

/** Boost dice for the next character of the ship's side to act. */
export function addFavor({ favors }: State, { side }: Ship, dice: number): void {
  favors[side] = Math.min(MOST_STACKED, at(favors, side) + dice);
}

export function endEffect({ effects }: Ship, kind: EffectKind, subject?: number): void {
  removeWhere(
    effects,
    (effect) => effect.kind === kind && (subject === undefined || effect.subject === subject),
  );
}

export function lapseAt({ ships, round }: State, moment: "turn start" | "turn end", keeper: number): void {
  for (const { effects } of ships)
    removeWhere(
      effects,
      ({ ends }) => ends.keeper === keeper && ends.moment === moment && ends.round <= round,
    );
}

/** This also ends whatever was waiting for a turn that never came. */
export function lapseAtRoundEnd({ round }: State, { effects }: Ship): void {
  removeWhere(effects, ({ ends }) => ends.moment !== "never" && ends.round <= round);
}

/** The present round counts as the first of them. */
export function forRounds({ round }: State, rounds: number): Expiry {
  return endOfRound(round + rounds - 1);
}
