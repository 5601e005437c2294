import { at } from "../../../base/lists.js";
import { quoted } from "../../../base/words.js";
import { isQuarry } from "../../../engine/mission/names.js";
import { taskInTheWay } from "../../../engine/mission/tasks.js";
import {
  type AnswerTo,
  amount,
  type Bar,
  forbidden,
  impossible,
  pick,
  pickFrom,
} from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { idsOf, isNeutral, isOpponent, opponentsOf } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { reveal } from "../../../engine/table.js";
import { officerFor } from "../crew.js";
import type { Table } from "../game.js";
import { COURSES, type Course, type ManeuverQuestion, NOBODY } from "../questions.js";
import { hardestBurn } from "../ship.js";
import type { Ship, State } from "../state.js";
import { type Band, CLOSE, LONG } from "../tables.js";
import { bystandersOf, prizesFor } from "../targets.js";
import { chaseRivalsOf, joinsChase, runChase } from "./chase.js";
import { changeRanges } from "./contests.js";
import type { Declaration } from "./declaration.js";
import { trySystem } from "./faults.js";
import { isGrappling, partnersOf, release } from "./grapples.js";
import { crossHazard, hazardDice } from "./hazards.js";
import { strainNamedCrew } from "./high-g.js";
import { rollOver } from "./rolling-over.js";
import { offerStunts } from "./stunts.js";
import { springAmbush, springsAmbush } from "./surprise.js";
import { towsIn, underTow } from "./towing.js";

const GIVING_UP: readonly Course[] = ["flee", "roll over"];
const AGAINST_ALL = pick("against", [NOBODY]);
const KEEP_HOLD = pick("release the grapple", [false]);
const MAY_RELEASE = pick("release the grapple", [false, true]);

export function maneuver(state: State, table: Table): void {
  offerStunts(state, "maneuver", table);
  const ships = state.ships.filter((ship) => isFighting(ship) && setsCourse(state, ship));
  for (const ship of ships) trySystem(state, ship, "drive", table);
  const answers = table.chooseAll(ships.map((ship) => maneuverQuestion(state, ship)));
  const striking = ships.filter((ship, index) => ship.hidden && springsAmbush(at(answers, index).course));
  springAmbush(state, striking, table);

  const declarations: Declaration[] = [];
  answers.forEach(({ course: wanted, burn, against, release: letsGo }, index) => {
    const ship = at(ships, index);
    if (letsGo) release(state, ship, table);
    if (wanted === "roll over") {
      rollOver(ship, "surrender", table);
      return;
    }
    const course = ship.passing.surprised ? "drift" : wanted;
    if (course !== "drift") reveal(ship, table);
    declarations.push({
      ship,
      course,
      burn: course === "drift" ? 0 : burn,
      against: course === "flee" || course === "drift" ? NOBODY : against,
    });
  });

  const tows = towsIn(state, declarations);
  const flown =
    tows.length > 0
      ? declarations.map((declaration) => underTow(declaration, tows, declarations))
      : declarations;
  const racing = state.chase ? flown.filter((declaration) => joinsChase(state, declaration)) : [];
  const contesting = state.chase ? flown.filter(({ ship }) => !isQuarry(state, ship)) : flown;
  const shifted = changeRanges(state, contesting, tows, table);
  runChase(state, flown, table);
  for (const declaration of flown) {
    const { ship, burn } = declaration;
    if (hazardDice(state) > 0 && (shifted.includes(ship) || racing.includes(declaration)))
      crossHazard(state, ship, table);
    strainNamedCrew(state, ship, burn, table);
  }
}

/** With no enemy in sight it still may, unless the battle is only waiting for torpedoes to land. */
export function setsCourse(state: State, ship: Ship): boolean {
  if (isNeutral(state, ship.side)) return !ship.autopilot || ship.orders?.flee === true;
  return state.attacks.length === 0 || state.ships.some((other) => isOpponent(state, ship, other));
}

const ALL_CLOSE = impossible("every enemy is already at Close range");
const ALL_LONG = impossible("every enemy is already at Long range");
const NOT_ALL_LONG = impossible("every enemy must be at Long range first");
const ONE_BAND_LEFT = impossible("no enemy has two bands to go");
const NOBODY_THERE = impossible("no enemy is in sight");
const HUNTED = impossible("in a chase, the quarry either flees or drifts");
const NO_HIGH_G = forbidden("two bands take a high-g burn, which this ship cannot make");

export function maneuverQuestion(state: State, ship: Ship): ManeuverQuestion {
  const foes = opponentsOf(state, ship);
  const partners = partnersOf(state, ship);
  const prizes = prizesFor(state, ship);
  const bystanders = bystandersOf(state, ship);
  const others =
    prizes.length + bystanders.length > 0
      ? [...foes, ...prizes.filter((hulk) => !partners.includes(hulk)), ...bystanders]
      : foes;
  const bands = others.map((other) => bandBetween(ship, other));
  // Its course may also carry a grappled enemy toward, or away from, its own side.
  for (const partner of partners)
    if (isFighting(partner))
      bands.push(...opponentsOf(state, partner).map((other) => bandBetween(partner, other)));
  const hardest = hardestBurn(state, ship);
  const task = taskInTheWay(ship);
  const isHunted = isQuarry(state, ship);
  const isChasing = chaseRivalsOf(state, ship).length > 0;
  const isFarOff = foes.every((foe) => bandBetween(ship, foe) === LONG);

  const twoBands = (from: Band): Bar | undefined =>
    bands.includes(from) ? (hardest > 0 ? undefined : NO_HIGH_G) : ONE_BAND_LEFT;
  const barTo = (course: Course): Bar | undefined => {
    if (course === "drift" || course === "roll over") return undefined;
    if (isHunted) return course === "flee" ? undefined : HUNTED;
    if (course === "flee" && task) return forbidden(`${quoted(task.name)} must be done first`);
    if (course === "flee") return isFarOff ? undefined : NOT_ALL_LONG;
    if (course === "hold" || (course === "close" && isChasing)) return undefined;
    if (bands.length === 0) return NOBODY_THERE;
    if (course === "close") return bands.every((band) => band === CLOSE) ? ALL_CLOSE : undefined;
    if (course === "open") return bands.every((band) => band === LONG) ? ALL_LONG : undefined;
    return twoBands(course === "close fast" ? LONG : CLOSE);
  };
  return {
    kind: "maneuver",
    ship: ship.id,
    crew: officerFor(ship, "pilot"),
    input: {
      course: pickFrom({ name: "course", candidates: COURSES, concessions: GIVING_UP, barTo, offersChoice }),
      burn: amount("high-g burn", 0, hardest),
      against:
        others.length > 1 || bystanders.length > 0
          ? pick("against", [NOBODY, ...idsOf(others)])
          : AGAINST_ALL,
      release: isGrappling(state, ship) ? MAY_RELEASE : KEEP_HOLD,
    },
  };
}

/** A ship can always drift or roll over. */
function offersChoice(): boolean {
  return true;
}

export function leastBurnFor(course: Course): number {
  return course === "close fast" || course === "open fast" ? 1 : 0;
}

const NEEDS_BURN = forbidden("shifting two bands takes a high-g burn of at least +1");

export function objectionToManeuver(
  _: ManeuverQuestion,
  { course, burn }: AnswerTo<ManeuverQuestion["input"]>,
): Bar | undefined {
  return burn < leastBurnFor(course) ? NEEDS_BURN : undefined;
}
