// A course that one ship or a squadron is to fly, with its words and its odds.
import { at, bestOf } from "../../../base/lists.js";
import type { OptionText } from "../../../engine/presenter.js";
import type { AnswerTo } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Sight } from "../../../engine/sight.js";
import { opponentsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { plainCourse } from "../doctrine/answers.js";
import { type Course, type ManeuverQuestion, NOBODY } from "../questions.js";
import { SHIFTS, shiftedBand } from "../ranges.js";
import { chaseRivalsOf } from "../round/chase.js";
import { areGrappled } from "../round/grapples.js";
import type { Ship, State } from "../state.js";
import { type Band, CLOSE, LONG } from "../tables.js";
import { chanceOfCourse } from "../words/chances.js";
import { bandName } from "../words/phrases.js";
import { doctrineOf } from "./shortlist.js";

type Helm = AnswerTo<ManeuverQuestion["input"]>;

/** Ships that fly the same course, the asked one first. Each has a burn of its own. */
export interface Flight {
  course: Course;
  against: ShipId;
  members: { ship: Ship; helm: Helm }[];
  reason?: string;
}

/** What the leader's autopilot would fly, with those of its squadron that would fly the same. */
export function advisedFlight(questions: readonly ManeuverQuestion[], state: State): Flight {
  const advice = questions.map((question) => ({
    ship: shipOf(state, question.ship),
    ...doctrineOf(shipOf(state, question.ship)).maneuver(question, state),
  }));
  const {
    answer: { course, against },
    reason,
  } = at(advice, 0);
  const members = advice.flatMap(({ ship, answer }) =>
    answer.course === course ? { ship, helm: answer } : [],
  );
  return { course, against, members, reason };
}

/** A course with no burn, for those that can fly it. There is none unless the leader can. */
export function plainFlight(
  questions: readonly ManeuverQuestion[],
  state: State,
  course: Course,
  toward: ShipId = NOBODY,
): Flight[] {
  const leader = at(questions, 0);
  const against = course !== "hold" && leader.input.against.options.includes(toward) ? toward : NOBODY;
  const helm = { ...plainCourse(course), against };
  const canFly = ({ ship, input }: ManeuverQuestion): boolean =>
    input.course.options.includes(course) &&
    input.against.options.includes(against) &&
    (against === NOBODY
      ? hasRoomAtAll(state, shipOf(state, ship), course)
      : hasRoom(shipOf(state, ship), shipOf(state, against), course));
  const members = questions.filter(canFly).map(({ ship }) => ({ ship: shipOf(state, ship), helm }));
  return canFly(leader) ? [{ course, against, members }] : [];
}

function hasRoom(ship: Ship, other: Ship, course: Course): boolean {
  return bandBetween(ship, other) !== (course === "close" ? CLOSE : LONG);
}

/** A ship that is at Close to every enemy has nowhere to close to. */
function hasRoomAtAll(state: State, ship: Ship, course: Course): boolean {
  if (course !== "close" || chaseRivalsOf(state, ship).length > 0) return true;
  const foes = opponentsOf(state, ship);
  return foes.length === 0 || foes.some((foe) => hasRoom(ship, foe, course));
}

/** The band that a course is meant to bring about. A chase or a grapple goes by its own rules. */
export function bandSought(state: State, ship: Ship, other: Ship, course: Course): Band {
  const isFree = !areGrappled(state, ship.id, other.id) && !chaseRivalsOf(state, ship).includes(other);
  const shift = isFree && course !== "roll over" ? (SHIFTS[course] ?? 0) : 0;
  return shiftedBand(bandBetween(ship, other), shift);
}

/** It names the band only if that is the same for every ship and every enemy concerned. */
export function flightName({ course, against, members }: Flight, state: State): string {
  const leader = at(members, 0).ship;
  if (course === "roll over") return "Surrender";
  if (course === "flee") return "Flee";
  if (course === "drift") return leader.hidden ? "Stay dark" : "Drift";
  if (course === "close" && chaseRivalsOf(state, leader).length > 0) return "Give chase";
  const foes = against === NOBODY ? opponentsOf(state, leader) : [shipOf(state, against)];
  const bands = new Set(
    members.flatMap(({ ship }) => foes.map((foe) => bandSought(state, ship, foe, course))),
  );
  const [band] = bands.size === 1 && state.grapples.length === 0 ? bands : [];
  if (course === "hold") return band === undefined ? "Hold the range" : `Hold at ${bandName(band)}`;
  if (course === "open" || course === "open fast")
    return band === undefined ? "Open the range" : `Open to ${bandName(band)}`;
  if (band === undefined) return "Close in";
  return `${band === CLOSE ? "Dive" : "Close"} to ${bandName(band)}`;
}

/** The cost that a person should know of before they confirm. */
export function strainText({ members }: Flight): string | false {
  const burns = members.map(({ helm }) => helm.burn);
  const hardest = Math.max(...burns);
  return hardest > 0 && `High-g ${Math.min(...burns) < hardest ? "up to " : ""}+${hardest}`;
}

/** A squadron's odds are those of its worst placed ship. */
export function flightOdds({ members }: Flight, state: State, sight: Sight): Partial<OptionText> {
  const odds = members.map(({ ship, helm: { course, burn, against } }) =>
    chanceOfCourse(state, ship, course, burn, against, sight),
  );
  const worst = bestOf(odds, ({ chance }) => (chance === null ? 1 : -(chance ?? 1))) ?? {};
  const isShared = odds.every(({ chance }) => chance === worst.chance);
  return isShared || typeof worst.chance !== "number"
    ? worst
    : { ...worst, chanceOf: `or better ${worst.chanceOf}` };
}
