// The planner: the plans of turn.ts, cached and then fitted to the seat that is asked.
import { placesOf } from "../../../base/lists.js";
import type { Authority, FollowUp, Plan, Planner } from "../../../engine/plans.js";
import type { Sight } from "../../../engine/sight.js";
import { isSameSide } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import type { Ffg } from "../game.js";
import type { FfgQuestion } from "../questions.js";
import type { Ship, State } from "../state.js";
import { slotPlans, turnPlans } from "./turn.js";

type Planning<Q extends FfgQuestion> = (
  question: Q,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
) => Plan<FfgQuestion, Q>[];

/** Every seat and every preview wants the same plans, and a question is made anew whenever the state changes. */
function remembered<Q extends FfgQuestion>(planning: Planning<Q>): Planning<Q> {
  const known = new WeakMap<Q, Plan<FfgQuestion, Q>[]>();
  return (question, state, sight, aimAt) => {
    if (aimAt !== undefined) return planning(question, state, sight, aimAt);
    const plans = known.get(question) ?? planning(question, state, sight);
    known.set(question, plans);
    return plans;
  };
}

/** The turns that follow end by themselves if there is nothing to do, for all whom the confirming seat plays. */
function idleTurns(state: State, asked: Ship, authority?: Authority): FollowUp<FfgQuestion>[] {
  if (authority?.isOnePerson || authority?.isOneShip) return [];
  const standing = { ifIdle: true, repeats: true };
  return state.ships
    .filter((ship) => isSameSide(ship, asked) && !ship.autopilot)
    .flatMap((ship): FollowUp<FfgQuestion>[] => {
      const isShared = authority?.others?.some((other) => other.ship === ship.id);
      const crews = isShared ? placesOf(ship.crew, () => true) : [undefined];
      return [
        { kind: "slot", ship: ship.id, ...standing },
        ...crews.map((crew) => ({ kind: "turn" as const, ship: ship.id, crew, ...standing })),
      ];
    });
}

/** Fits plans to the seat: those of people whom another plays come last, and no squadron order speaks for them. */
function forSeat<Q extends FfgQuestion>(planning: Planning<Q>) {
  return (
    question: Q,
    state: State,
    sight: Sight,
    aimAt?: ShipId,
    authority?: Authority,
  ): Plan<FfgQuestion, Q>[] => {
    const others = authority?.isOneShip ? [] : (authority?.others ?? []);
    const isAnothers = ({ actor }: Plan<FfgQuestion, Q>): number =>
      Number(others.some(({ ship, crew }) => ship === actor?.ship && (crew ?? actor.crew) === actor.crew));
    const idle = idleTurns(state, shipOf(state, question.ship), authority);
    return planning(question, state, sight, aimAt)
      .filter(({ squadron = [] }) => !others.some(({ ship }) => squadron.includes(ship)))
      .toSorted((one, other) => isAnothers(one) - isAnothers(other))
      .map((plan) => ({ ...plan, followUps: [...(plan.followUps ?? []), ...idle] }));
  };
}

export const plans: Planner<Ffg> = {
  slot: forSeat(remembered(slotPlans)),
  turn: forSeat(remembered(turnPlans)),
};
