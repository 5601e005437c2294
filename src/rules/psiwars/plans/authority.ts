// Whom a turn's plan speaks for, and the answers that it leaves for them.
import { type Authority, type FollowUp, isLeftToAnother } from "../../../engine/plans.js";
import { crewOf, gunnersOf, isOccupied } from "../crew.js";
import { flightOf } from "../formation.js";
import type { OrdersQuestion, PsiWarsQuestion } from "../questions.js";
import { partsOf } from "../round/declaration.js";
import { sharesOrders } from "../round/gunnery.js";
import { questionsFor } from "../round/orders.js";
import { readyBatteries } from "../round/stations.js";
import { isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { isOpenTo } from "./shortlist.js";
import type { Tactic } from "./tactics.js";

/** Those whom the pilot's plan also answers for. */
export interface Followers {
  /** The orders that the ship's other officers are asked for. */
  officers: OrdersQuestion[];
  /** Places in its named crew. */
  gunners: number[];
  /** The unnamed crew fire too. Their question is anyone's, so it cannot be answered without the named gunners'. */
  hasUnnamedGunners: boolean;
  /** Those of its formation that do not share the pilot's fire orders. */
  wingmen: Ship[];
}

/** Everyone whom the confirming seat plays, except officers who have answered already and anyone whom another seat plays. */
export function followersOf(
  state: State,
  ship: Ship,
  question: OrdersQuestion,
  authority?: Authority,
): Followers {
  const flight = question.input.move && !authority?.isOneShip ? flightOf(state, ship) : [];
  const gunners = gunnersOf(ship).filter((hand) => hand >= 0 && !isOccupied(ship, hand));
  const isHeld = (crew?: number): boolean => !isLeftToAnother(authority, question, { ship: ship.id, crew });
  const held = authority?.isOnePerson ? [] : gunners.filter(isHeld);
  const isPlayed = (mate: Ship): boolean => Boolean(authority?.others?.some(({ ship }) => ship === mate.id));
  return {
    officers: questionsFor(state, ship).filter(
      (other) => other.crew !== question.crew && isOpenTo(authority, other) && isHeld(other.crew),
    ),
    gunners: held,
    hasUnnamedGunners: (!isFighter(ship) || ship.unnamedGunner) && held.length === gunners.length,
    wingmen: flight.filter(
      (mate) => mate.id !== ship.id && !mate.autopilot && !isPlayed(mate) && !sharesOrders(ship, mate),
    ),
  };
}

/** Whoever plays them, the formation's gunners are not stopped for a turn in which they can only hold fire. */
export function idleGunners(state: State, ship: Ship): FollowUp<PsiWarsQuestion>[] {
  return flightOf(state, ship).map(({ id }) => ({ kind: "gunnery", ship: id, ifIdle: true, repeats: true }));
}

export function opensFire(ship: Ship, followers: Followers, { orders }: Tactic): boolean {
  const hasGunners = orders.shoots || followers.gunners.length > 0 || followers.hasUnnamedGunners;
  return orders.follows && hasGunners && readyBatteries(ship).length > 0;
}

export function followUpsFor(
  ship: Ship,
  followers: Followers,
  { orders, target, weapon }: Tactic,
): FollowUp<PsiWarsQuestion>[] {
  if (!orders.follows) return [];
  const fire = { kind: "gunnery", aimAt: target } as const;
  const pilotsShot = weapon === undefined ? undefined : { stations: [{ weapon, target }] };
  const aboard = [
    ...followers.officers.map((question) => ({
      kind: "orders",
      crew: question.crew,
      answer: Object.fromEntries(partsOf(question).map((part) => [part, orders[part]])),
    })),
    ...(orders.shoots ? [{ ...fire, crew: crewOf(ship.pilot), answer: pilotsShot }] : []),
    ...followers.gunners.map((crew) => ({ ...fire, crew })),
    ...(followers.hasUnnamedGunners ? [{ ...fire, repeats: true }] : []),
  ];
  const asked = [{ kind: "orders" }, ...(orders.stunt > 0 ? [{ kind: "match stunt" }] : []), fire];
  const abroad = followers.wingmen.flatMap(({ id }) =>
    asked.map((followUp) => ({ ...followUp, ship: id, repeats: true })),
  );
  return [...aboard, ...abroad] as FollowUp<PsiWarsQuestion>[];
}
