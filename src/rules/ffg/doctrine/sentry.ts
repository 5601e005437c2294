import { at, bestOf } from "../../../base/lists.js";
import type { PickField, Value } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Doctrine, Suggestion } from "../../../engine/ruleset.js";
import { shipOf } from "../../../engine/state.js";
import type { Ffg } from "../game.js";
import type { TurnQuestion } from "../questions.js";
import { defenseOf } from "../ship.js";
import type { State } from "../state.js";
import { barToAttacking } from "../talents/attacks.js";
import { bearsOn, canFire } from "../weapons.js";
import { type Order, Situation } from "./situation.js";
import { nothingBought, spendThreat } from "./symbols.js";
import { TEMPERS } from "./temper.js";

const reason = "a sentry's standing orders";

function first<V extends Value>({ input }: { input: PickField<V> }): Suggestion<V> {
  return { answer: at(input.options, 0), reason };
}

function fireAtNearest(question: TurnQuestion, state: State): Order {
  const situation = new Situation(question, state, TEMPERS.standard);
  const { ship, foes } = situation;
  for (const [index, weapon] of situation.can("fire") ? ship.weapons.entries() : []) {
    const targets = canFire(situation, index)
      ? foes.filter((foe) => bearsOn(ship, weapon, foe) && !barToAttacking(situation, foe))
      : [];
    const nearest = bestOf(targets, (foe) => -bandBetween(ship, foe));
    if (nearest) return situation.order("fire", reason, nearest, index);
  }
  return situation.order("end turn", reason);
}

export const sentry: Doctrine<Ffg> = {
  slot: first,
  turn: fireAtNearest,
  payment: first,
  heading: first,
  course: ({ input: { band, ownZone, theirZone } }) => ({
    answer: {
      band: at(band.options, 0),
      ownZone: at(ownZone.options, 0),
      theirZone: at(theirZone.options, 0),
    },
    reason,
  }),
  angle({ input: { from, to } }) {
    const source = from.options.find((zone) => to.options.some((other) => other !== zone)) ?? 0;
    return { answer: { from: source, to: to.options.find((zone) => zone !== source) ?? 0 }, reason };
  },
  zone: ({ why, owner, input: { options } }, state) => ({
    answer: bestOf(options, (zone) => (why === "defend" ? defenseOf(shipOf(state, owner), zone) : 0)) ?? 0,
    reason,
  }),
  arc: first,
  repair: first,
  work: first,
  screen: first,
  component: ({ input: { component, weapon } }) => ({
    answer: { component: at(component.options, 0), weapon: at(weapon.options, 0) },
    reason,
  }),
  victim: first,
  talent: first,
  advantage: (question) => ({ answer: nothingBought(question), reason }),
  // A sentry may be asked in the game master's place, about the Threat on an enemy's roll.
  threat: (question, state) =>
    question.roller === question.ship
      ? { answer: nothingBought(question), reason }
      : spendThreat(question, state),
};
