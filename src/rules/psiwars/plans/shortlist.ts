import { barsTo, flatAnswer } from "../../../engine/forms.js";
import { type Authority, MOST_PLANS, type Plan } from "../../../engine/plans.js";
import type { Doctrine } from "../../../engine/ruleset.js";
import { writtenDoctrine } from "../../../engine/state.js";
import { doctrines } from "../doctrine/index.js";
import type { PsiWars } from "../game.js";
import type { CrewOrders, OrdersQuestion, PsiWarsQuestion } from "../questions.js";
import { standingOrders, writeIn } from "../round/declaration.js";
import { objectionToOrders } from "../round/maneuvers.js";
import type { Ship, State } from "../state.js";

export type PlanFor<Asked extends PsiWarsQuestion> = Plan<PsiWarsQuestion, Asked>;

/** The first few that read differently. */
export function shortlist<T extends { label: string }>(plans: readonly T[]): T[] {
  return plans
    .filter((plan, place) => place === plans.findIndex(({ label }) => label === plan.label))
    .slice(0, MOST_PLANS);
}

export function doctrineOf(ship: Ship): Doctrine<PsiWars> {
  return doctrines[writtenDoctrine(ship)];
}

/** The ship's orders, with the autopilot's answer to each of these questions written in. */
export function suggestedOrders(state: State, ship: Ship, questions: readonly OrdersQuestion[]): CrewOrders {
  return questions.reduce(
    (orders, question) => writeIn(orders, question, doctrineOf(ship).orders(question, state).answer),
    standingOrders(ship),
  );
}

/** The question has yet to be answered, and is for the confirming seat to answer. */
export function isOpenTo(authority: Authority | undefined, { kind, ship, crew }: PsiWarsQuestion): boolean {
  return (
    authority?.requests.some(
      ({ question }) => question?.kind === kind && question.ship === ship && question.crew === crew,
    ) ?? true
  );
}

export function isLegal(state: State, question: OrdersQuestion, orders: CrewOrders): boolean {
  const { input } = question;
  return barsTo(input, flatAnswer(input, orders)).length === 0 && !objectionToOrders(question, orders, state);
}
