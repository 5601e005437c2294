// Plans for a ship's whole turn, which lead the pilot's prompt: the maneuver, the crew's tasks and the guns.
import type { Authority } from "../../../engine/plans.js";
import type { Sight } from "../../../engine/sight.js";
import { idsOf, targetsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { chooseScreen } from "../doctrine/crew.js";
import type { CrewOrders, OrdersQuestion } from "../questions.js";
import { standingOrders, writeIn } from "../round/declaration.js";
import { MANEUVER_OF } from "../round/maneuvers.js";
import { canManeuver } from "../ship.js";
import type { Ship, State } from "../state.js";
import { sceneOf } from "../words/scene.js";
import { followersOf, followUpsFor } from "./authority.js";
import { isLegal, type PlanFor, shortlist, suggestedOrders } from "./shortlist.js";
import {
  evasion,
  hasTarget,
  mainFoes,
  ordersAgainst,
  type Tactic,
  usualTactic,
  withEachWeapon,
} from "./tactics.js";
import { tacticLabel, tacticText } from "./wording.js";

export function turnPlans(
  question: OrdersQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
  authority?: Authority,
): PlanFor<OrdersQuestion>[] {
  const ship = shipOf(state, question.ship);
  const followers = followersOf(state, ship, question, authority);
  const labelled = tacticsFor(state, ship, sight, [question, ...followers.officers], aimAt).map((tactic) => ({
    tactic,
    label: tacticLabel(state, ship, sight, followers, tactic),
  }));
  return shortlist(labelled).map(({ tactic, label }) => ({
    label,
    ...tacticText(sceneOf(state, ship, sight, tactic.orders), tactic),
    target: targetOf(tactic),
    answer: tactic.orders,
    followUps: followUpsFor(ship, followers, tactic),
    squadron: idsOf(followers.wingmen),
  }));
}

function targetOf({ orders, target }: Tactic): ShipId | undefined {
  return target ?? (hasTarget(orders) ? orders.target : undefined);
}

/** Best first. `questions` are the pilot's, and those of the officers whom the plan speaks for. */
function tacticsFor(
  state: State,
  ship: Ship,
  sight: Sight,
  questions: readonly [OrdersQuestion, ...OrdersQuestion[]],
  aimAt?: ShipId,
): Tactic[] {
  const usual = suggestedOrders(state, ship, questions);
  const isAllowed = ({ orders }: Tactic): boolean =>
    questions.every((question) => isLegal(state, question, orders));
  /** Only what is asked counts, and the screen is angled to suit the maneuver. */
  const asGiven = (orders: CrewOrders): CrewOrders => {
    const screened = { ...orders, screen: chooseScreen(state, ship, orders) };
    return questions.reduce((given, question) => writeIn(given, question, screened), standingOrders(ship));
  };
  const foes =
    aimAt === undefined
      ? mainFoes(state, ship, usual)
      : targetsOf(state, ship).filter(({ id }) => id === aimAt);

  if (!questions[0].input.move) {
    const orders = { ...usual, follows: true };
    const onFoes = foes.map(({ id }) => ({ orders, target: id }));
    if (aimAt !== undefined) return onFoes;
    return [{ orders: usual }, ...onFoes.slice(0, 1), { orders: { ...usual, follows: false } }, { orders }];
  }

  const first = usualTactic(sceneOf(state, ship, sight, usual));
  const attacks = foes.map((foe) =>
    ordersAgainst(state, ship, usual, foe)
      .map(asGiven)
      .filter((orders) => isAllowed({ orders }) && (orders.move !== "controlled drift" || !canManeuver(ship)))
      .flatMap((orders) => withEachWeapon(sceneOf(state, ship, sight, orders)))
      .filter((tactic) => !isMuchLike(first, tactic)),
  );
  if (aimAt !== undefined) return [first, ...attacks.flat()].filter((tactic) => targetOf(tactic) === aimAt);

  // Another enemy is more of a choice than another way to go for the same one.
  const others = attacks.filter(([tactic]) => tactic && targetOf(tactic) !== targetOf(first));
  const alternatives = [...others.flatMap((tactics) => tactics.slice(0, 1)), ...attacks.flat()];
  const evading = [{ orders: asGiven(evasion(ship, usual)) }].filter(isAllowed);
  return [first, ...alternatives.slice(0, 1), ...evading, ...alternatives];
}

/** The same maneuver on the same enemy, with nothing but the gunners' discretion between them. */
function isMuchLike(one: Tactic, other: Tactic): boolean {
  return (
    MANEUVER_OF[one.orders.move] === MANEUVER_OF[other.orders.move] &&
    targetOf(one) === targetOf(other) &&
    one.weapon === other.weapon
  );
}
