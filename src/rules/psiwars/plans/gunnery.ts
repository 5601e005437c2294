// Plans for one gunner's battery, or for all the batteries of the unnamed crew.
import { at } from "../../../base/lists.js";
import { capitalized, dotted, listed, plural } from "../../../base/words.js";
import type { Sight } from "../../../engine/sight.js";
import { opponentsOf, targetsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { LONG_SHOT, likeliestFoes } from "../doctrine/prey.js";
import { type FireOrder, type GunneryQuestion, HOLD_FIRE, type PsiWarsQuestion } from "../questions.js";
import { calledSystem, markOn } from "../round/aiming.js";
import { assignmentAt, isAttack } from "../round/stations.js";
import { batteryOf } from "../ship.js";
import type { Ship, State } from "../state.js";
import { batteryName, isLoaded } from "../weapons.js";
import { attackPhrase, fireOrderText } from "../words/gunnery.js";
import { aimText } from "../words/phrases.js";
import { doctrineOf, type PlanFor, shortlist } from "./shortlist.js";
import { shotsAt } from "./shots.js";

/** Enough to leave three that differ. */
const SHOTS_WORDED = 6;

/** An order for each of the question's stations. */
type StationOrders = readonly FireOrder[];

export function gunneryPlans(
  question: GunneryQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): PlanFor<GunneryQuestion>[] {
  const ship = shipOf(state, question.ship);
  const suggested = doctrineOf(ship).gunnery(question, state).answer.stations;
  const planOf = (volley: StationOrders): PlanFor<GunneryQuestion> =>
    volleyPlan(question, state, sight, volley);
  if (aimAt !== undefined) {
    const pointedAt = targetsOf(state, ship).filter(({ id }) => id === aimAt);
    const plans = [suggested, ...volleysAt(question, state, pointedAt, suggested)].map(planOf);
    return shortlist(plans.filter(({ target }) => target === aimAt));
  }

  const attacks = shortlist(
    [suggested, ...volleysAt(question, state, opponentsOf(state, ship), suggested)].map(planOf),
  );
  const guard = [planOf(onGuard(question, suggested))].filter(
    ({ chance }) => fearsMissiles(state, ship) && (chance ?? 0) >= LONG_SHOT,
  );
  const hold = planOf(suggested.map((order) => ({ ...order, weapon: HOLD_FIRE })));
  return shortlist([...attacks.slice(0, 2), ...guard, ...attacks, hold]);
}

/** Holding fire is the only plan, even against a neutral that the pilot is making for. */
export function isIdle(question: PsiWarsQuestion, state: State, sight: Sight): boolean {
  if (question.kind !== "gunnery") return false;
  const { target } = shipOf(state, question.ship).course;
  const aimed = target === null ? [] : gunneryPlans(question, state, sight, target);
  return [...gunneryPlans(question, state, sight), ...aimed].every(({ answer }) =>
    answer.stations.every(({ weapon }) => weapon === HOLD_FIRE),
  );
}

function fearsMissiles(state: State, ship: Ship): boolean {
  return (
    state.salvos.some(({ target }) => target === ship.id) ||
    opponentsOf(state, ship).some(({ batteries }) => batteries.some(isLoaded))
  );
}

/** One gunner's shots, best first. For several stations, one volley for each target, from all that can hurt it. */
function volleysAt(
  { ship: id, stations }: GunneryQuestion,
  state: State,
  targets: readonly Ship[],
  otherwise: StationOrders,
): StationOrders[] {
  const ship = shipOf(state, id);
  if (stations.length === 1) {
    const shots = shotsAt(state, ship, at(stations, 0), targets);
    // Another enemy is more of a choice than another gun.
    const firsts = shots.filter((shot) => shot === shots.find(({ target }) => target === shot.target));
    return [...firsts.slice(0, 2), ...shots].slice(0, SHOTS_WORDED).map((order) => [order]);
  }
  return likeliestFoes(state, ship, targets).map((target) =>
    stations.map((station, row) => shotsAt(state, ship, station, [target])[0] ?? at(otherwise, row)),
  );
}

/** Every beam waits for missiles, and the launchers do as they would have. */
function onGuard({ stations }: GunneryQuestion, otherwise: StationOrders): StationOrders {
  return otherwise.map((order, row) => ({
    ...order,
    weapon: at(stations, row).assignments.find((assignment) => !isAttack(assignment))?.name ?? order.weapon,
  }));
}

function volleyPlan(
  question: GunneryQuestion,
  state: State,
  sight: Sight,
  volley: StationOrders,
): PlanFor<GunneryQuestion> {
  const ship = shipOf(state, question.ship);
  const answer = { stations: volley };
  const manned = volley.flatMap((order, row) => {
    const station = at(question.stations, row);
    const assignment = assignmentAt(station, order.weapon);
    return assignment ? { order, station, assignment } : [];
  });
  const firing = manned.filter(({ assignment }) => isAttack(assignment));
  const main = firing[0] ?? manned[0];
  if (!main) return { label: "Hold fire", answer };

  const { order, station, assignment } = main;
  const text = fireOrderText(state, ship, sight, station, order);
  const targets = [...new Set(firing.map((each) => each.order.target))];
  const names = listed(targets.map((id) => sight.name(id)));
  const plan = { ...text, answer, target: targets.length === 1 ? order.target : undefined };
  if (manned.length > 1) {
    const guards = manned.length - firing.length;
    const battery = batteryOf(ship, assignment.battery);
    return {
      ...plan,
      label: firing.length > 0 ? `Fire ${batteries(firing.length)} at ${names}` : "Wait for point defense",
      detail: dotted(
        `Odds for the ${batteryName(battery)}`,
        guards > 0 && `${batteries(guards)} on point defense`,
      ),
    };
  }
  if (firing.length === 0) return plan;

  const target = shipOf(state, order.target);
  const system = sight.knows(target.id) ? calledSystem(markOn(state, ship, target, order.aim)) : undefined;
  return {
    ...plan,
    label: `${capitalized(attackPhrase(ship, assignment))} at ${names}${order.spread ? " and its like" : ""}`,
    detail: dotted(text.detail, aimText(order.aim, system).replace(", ", "")),
  };
}

function batteries(count: number): string {
  return plural(count, "battery", "batteries");
}
