// The gunner's plans: every weapon's order at once.
import { at } from "../../../base/lists.js";
import { capitalized, dotted, listed } from "../../../base/words.js";
import type { Authority, FollowUp } from "../../../engine/plans.js";
import type { AnswerTo } from "../../../engine/question.js";
import type { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import { fireOrders, HOLD_FIRE } from "../doctrine/answers.js";
import { markOf, missionOf } from "../doctrine/mission.js";
import { type AttackQuestion, type ExpanseQuestion, NOBODY } from "../questions.js";
import { attackWith } from "../round/attacks.js";
import { canLose } from "../round/losses.js";
import type { Attack, State } from "../state.js";
import { type Aim, SERIOUS_LOSSES, type SeriousLoss } from "../tables.js";
import { chanceToLand, hitOdds } from "../words/chances.js";
import { tallied, titled } from "../words/phrases.js";
import { routineOf, speaksForCrew, squadronOf, squadronText } from "./authority.js";
import { doctrineOf, type PlanFor, shortlist } from "./shortlist.js";

type AttackAnswer = AnswerTo<AttackQuestion["input"]>;

const AIMED_AT: Record<SeriousLoss, string> = { "drive offline": "drive", "weapon offline": "weapons" };

export function gunneryPlans(
  question: AttackQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
  authority?: Authority,
): PlanFor<AttackQuestion>[] {
  const ship = shipOf(state, question.ship);
  const advised = advisedPlan(question, state, sight);
  const target = aimAt ?? advised.target ?? markOf(state, ship, missionOf(state, ship))?.id;
  const focused = target === undefined ? [] : focusedPlans(question, state, sight, target);
  const holding = {
    label: "Hold fire",
    detail: "Saves ammunition, and keeps point defense ready",
    answer: fireOrders(question, state, () => HOLD_FIRE),
  };
  const own = shortlist<AttackQuestion>(aimAt === undefined ? [advised, ...focused, holding] : focused);
  if (!speaksForCrew(ship, authority)) return own;

  const plans = own.map((plan) => ({ ...plan, followUps: routineOf(ship), lasts: "round" as const }));
  const others = squadronOf(question, state, authority).map((other) => other.ship);
  const [best] = plans;
  if (!best || others.length === 0) return plans;
  const together = {
    answer: best.answer,
    label: aimAt === undefined ? "All fire at will" : `All fire everything at ${sight.name(aimAt)}`,
    detail: dotted(squadronText(others, sight)),
    target: aimAt,
    squadron: others,
    lasts: best.lasts,
    followUps: [
      ...best.followUps,
      ...others.flatMap((id) => [orderToFire(state, id, aimAt), ...routineOf(shipOf(state, id))]),
    ],
  };
  return shortlist([together, ...plans]);
}

/** To fire everything that then reaches `aimAt` or, with no such ship in reach, to fire at will. */
export function orderToFire(state: State, ship: ShipId, aimAt?: ShipId): FollowUp<ExpanseQuestion> {
  return { kind: "attack", ship, crew: officerFor(shipOf(state, ship), "gunner"), aimAt };
}

export function salvoAt(question: AttackQuestion, state: State, target: ShipId, aim: Aim): AttackAnswer {
  return fireOrders(question, state, ({ dice }, targets) =>
    dice > 0 && targets.includes(target) ? { target, aim } : HOLD_FIRE,
  );
}

export function attacksIn({ shots }: AttackAnswer, question: AttackQuestion, state: State): Attack[] {
  const ship = shipOf(state, question.ship);
  return shots.flatMap(({ target, aim }, row) =>
    target === NOBODY ? [] : attackWith(state, ship, at(question.weapons, row), shipOf(state, target), aim),
  );
}

/** Each attack has its own dice. Null if any target's figures are secret. */
export function chanceOfAny(
  attacks: readonly Attack[],
  sight: Sight,
  chanceOf: (attack: Attack) => number,
): number | null {
  if (!attacks.every(({ target }) => sight.knows(target))) return null;
  return 1 - attacks.reduce((none, attack) => none * (1 - chanceOf(attack)), 1);
}

function advisedPlan(question: AttackQuestion, state: State, sight: Sight): PlanFor<AttackQuestion> {
  const { answer, reason } = doctrineOf(shipOf(state, question.ship)).attack(question, state);
  const attacks = attacksIn(answer, question, state);
  if (attacks.length === 0) return { label: "Hold fire", detail: capitalized(reason), answer };
  const targets = [...new Set(attacks.map(({ target }) => target))];
  const shots = attacks.map(({ name, aim }) => (aim === "damage" ? name : `${name} for ${titled(aim)}`));
  return {
    label: `Fire at ${listed(targets.map((id) => sight.name(id)))}`,
    detail: capitalized(tallied(shots)),
    chance: chanceOfAny(attacks, sight, (attack) => chanceToLand(state, attack)),
    chanceOf: "to land a hit",
    target: targets[0],
    answer,
  };
}

/** Everything that reaches one ship: for full damage, and then for each serious loss that it can still take. */
function focusedPlans(
  question: AttackQuestion,
  state: State,
  sight: Sight,
  target: ShipId,
): PlanFor<AttackQuestion>[] {
  const name = sight.name(target);
  const losses = SERIOUS_LOSSES.filter((loss) => canLose(shipOf(state, target), loss));
  return (["damage", ...losses] as const).flatMap((aim) => {
    const answer = salvoAt(question, state, target, aim);
    const attacks = attacksIn(answer, question, state);
    if (attacks.length === 0) return [];
    const works = (attack: Attack): number =>
      chanceToLand(state, attack) * (aim === "damage" ? 1 : hitOdds(state, attack).serious);
    return {
      label: aim === "damage" ? `Fire everything at ${name}` : `Aim for ${name}'s ${AIMED_AT[aim]}`,
      detail: capitalized(tallied(attacks.map((attack) => attack.name))),
      chance: chanceOfAny(attacks, sight, works),
      chanceOf: aim === "damage" ? "to land a hit" : `to cause ${titled(aim)}`,
      target,
      answer,
    };
  });
}
