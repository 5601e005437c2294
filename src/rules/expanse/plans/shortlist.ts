// What all the plans are made from.
import { MOST_PLANS, type Plan } from "../../../engine/plans.js";
import type { Doctrine } from "../../../engine/ruleset.js";
import { writtenDoctrine } from "../../../engine/state.js";
import { doctrines } from "../doctrine/index.js";
import type { Expanse } from "../game.js";
import type { ExpanseQuestion } from "../questions.js";
import type { Ship } from "../state.js";

export type PlanFor<Asked extends ExpanseQuestion> = Plan<ExpanseQuestion, Asked>;

/** A ship that plays at random is advised as a standard one is. */
export function doctrineOf(ship: Ship): Doctrine<Expanse> {
  return doctrines[writtenDoctrine(ship)];
}

/** The first few that differ from one another, both in their words and in what they do. */
export function shortlist<Asked extends ExpanseQuestion>(plans: readonly PlanFor<Asked>[]): PlanFor<Asked>[] {
  const effectOf = ({ answer, followUps }: PlanFor<Asked>): string => JSON.stringify([answer, followUps]);
  const isNew = (plan: PlanFor<Asked>, place: number): boolean =>
    plans.slice(0, place).every((other) => other.label !== plan.label && effectOf(other) !== effectOf(plan));
  return plans.filter(isNew).slice(0, MOST_PLANS);
}
