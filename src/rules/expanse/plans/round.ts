// A whole round with one confirm: a course, and what the rest of the crew do once it is flown.
import { at } from "../../../base/lists.js";
import { capitalized, dotted } from "../../../base/words.js";
import type { Authority, FollowUp } from "../../../engine/plans.js";
import type { OptionText } from "../../../engine/presenter.js";
import { setBand } from "../../../engine/ranges.js";
import type { Sight } from "../../../engine/sight.js";
import { idsOf, isOpponent } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import { markOf, missionOf } from "../doctrine/mission.js";
import { isArmed } from "../doctrine/threat.js";
import { type Course, type ExpanseQuestion, type ManeuverQuestion, NOBODY } from "../questions.js";
import { attackQuestion } from "../round/attacks.js";
import type { Ship, State } from "../state.js";
import { givesPointDefense } from "../tables.js";
import { hasPointDefense } from "../weapons.js";
import { chanceToLand } from "../words/chances.js";
import { COURSE_HELP } from "../words/help.js";
import { tallied } from "../words/phrases.js";
import { routineOf, speaksFor, speaksForCrew, squadronOf, squadronText } from "./authority.js";
import {
  advisedFlight,
  bandSought,
  type Flight,
  flightName,
  flightOdds,
  plainFlight,
  strainText,
} from "./course.js";
import { attacksIn, chanceOfAny, orderToFire, salvoAt } from "./gunnery.js";
import { type PlanFor, shortlist } from "./shortlist.js";

/** What a plan is worked out from. */
interface Bridge {
  state: State;
  sight: Sight;
  /** Whoever confirms speaks for the whole crew, and not for the pilot alone. */
  isInCommand: boolean;
}

type RoundPlan = PlanFor<ManeuverQuestion>;

export function roundPlans(
  question: ManeuverQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
  authority?: Authority,
): RoundPlan[] {
  const ship = shipOf(state, question.ship);
  const bridge = { state, sight, isInCommand: speaksForCrew(ship, authority) };
  const questions = [question, ...squadronOf(question, state, authority)];
  const advised = advisedFlight(questions, state);
  const flights = (courses: readonly Course[], toward?: ShipId): Flight[] =>
    courses.flatMap((course) => plainFlight(questions, state, course, toward));
  const fights = speaksFor("gunner", ship, question, authority) && isArmed(state, ship);

  if (aimAt !== undefined) {
    const target = shipOf(state, aimAt);
    if (!isOpponent(state, ship, target)) return [];
    const about = flights(["close", "hold", "open"], aimAt);
    const stays = advised.course !== "flee" && advised.course !== "roll over";
    const attacks = fights
      ? [...(stays ? [advised] : []), ...about].flatMap((flight) => allOut(bridge, flight, target))
      : [];
    const moves = about
      .filter(({ course }) => course !== "hold")
      .map((flight) => ({ ...flying(bridge, flight), target: aimAt }));
    return shortlist([...attacks, ...moves]);
  }

  const mark = markOf(state, ship, missionOf(state, ship));
  const others = flights(["close", "hold", "open", "flee", "drift"]).filter(
    ({ course }) => course !== advised.course,
  );
  if (!fights || !mark) return shortlist([advised, ...others].map((flight) => flying(bridge, flight)));
  const isQuiet = advised.course === "roll over" || (ship.hidden && advised.course === "drift");
  const staying = advised.course === "roll over" ? [] : [advised];
  const bold = [...flights(["close", "hold"]), ...staying].flatMap((flight) => allOut(bridge, flight, mark));
  const wary = [...flights(["open", "hold"]), ...staying]
    .slice(0, 1)
    .map((flight) => onGuard(bridge, flight));
  return shortlist([
    isQuiet ? flying(bridge, advised) : atWill(bridge, advised),
    ...bold.slice(0, 1),
    ...wary,
    ...others.map((flight) => atWill(bridge, flight)),
  ]);
}

/** A plan that flies the course. `more` adds to its words, and `orders` to each ship's follow-ups. Without them, attacks are still asked. */
function flying(
  { state, sight, isInCommand }: Bridge,
  flight: Flight,
  more: Partial<OptionText> = {},
  orders: (ship: Ship) => FollowUp<ExpanseQuestion>[] = () => [],
): RoundPlan {
  const { course, against, members, reason } = flight;
  const [leader, wing] = [at(members, 0), members.slice(1)];
  const squadron = idsOf(wing.map(({ ship }) => ship));
  const followUps = [
    ...wing.map(
      ({ ship, helm }): FollowUp<ExpanseQuestion> => ({ kind: "maneuver", ship: ship.id, answer: helm }),
    ),
    ...(isInCommand ? members.flatMap(({ ship }) => [...orders(ship), ...routineOf(ship)]) : []),
  ];
  return {
    ...flightOdds(flight, state, sight),
    ...more,
    label: flightName(flight, state) + (more.label ?? ""),
    detail: dotted(
      squadronText(squadron, sight),
      strainText(flight),
      leader.helm.release && "Lets go",
      against !== NOBODY && `Against ${sight.name(against)} alone`,
      more.detail ?? capitalized(reason ?? COURSE_HELP[course][1]),
    ),
    answer: leader.helm,
    followUps,
    squadron,
    lasts: "round",
  };
}

function atWill(bridge: Bridge, flight: Flight): RoundPlan {
  return flying(bridge, flight, { label: " and fire at will" }, ({ id }) => [orderToFire(bridge.state, id)]);
}

/** There is no such plan if nothing would reach. Its odds suppose that the course is flown as meant. */
function allOut(bridge: Bridge, flight: Flight, target: Ship): RoundPlan[] {
  const { state, sight } = bridge;
  const flown = { ...state, ships: state.ships.map((ship) => ({ ...ship, ranges: [...ship.ranges] })) };
  const attacks = flight.members.flatMap(({ ship }) => {
    const moved = shipOf(flown, ship.id);
    setBand(moved, shipOf(flown, target.id), bandSought(state, ship, target, flight.course));
    const question = attackQuestion(flown, moved);
    return attacksIn(salvoAt(question, flown, target.id, "damage"), question, flown);
  });
  if (attacks.length === 0) return [];
  const words = {
    label: ` and fire everything at ${sight.name(target.id)}`,
    detail: capitalized(tallied(attacks.map(({ name }) => name))),
    chance: chanceOfAny(attacks, sight, (attack) => chanceToLand(flown, attack)),
    chanceOf: "to land a hit from there",
    target: target.id,
  };
  return [flying(bridge, flight, words, ({ id }) => [orderToFire(state, id, target.id)])];
}

function onGuard(bridge: Bridge, flight: Flight): RoundPlan {
  const { state } = bridge;
  const guards = hasPointDefense(state, at(flight.members, 0).ship);
  const detail = guards ? "Jamming and point defense come first" : "All jamming goes to defense";
  return flying(bridge, flight, { label: " and stand on guard", detail }, (ship) => {
    const shots = attackQuestion(state, ship).weapons.map((place) =>
      givesPointDefense(at(ship.weapons, place).type) ? { target: NOBODY } : {},
    );
    return [
      { kind: "split", ship: ship.id, crew: officerFor(ship, "sensors"), answer: 0 },
      { kind: "attack", ship: ship.id, crew: officerFor(ship, "gunner"), answer: { shots } },
    ];
  });
}
