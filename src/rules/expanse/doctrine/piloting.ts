import { bestOf, sumOf } from "../../../base/lists.js";
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { isQuarry } from "../../../engine/mission/names.js";
import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { type AnswerTo, allows } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { opponentsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { testDice } from "../dice.js";
import type { Course, ManeuverQuestion } from "../questions.js";
import { shiftedBand } from "../ranges.js";
import { pilotingRoll, SPEED } from "../rolls.js";
import { chaseRivalsOf, chaseTest } from "../round/chase.js";
import { areGrappled, isGrappling } from "../round/grapples.js";
import { leastBurnFor } from "../round/maneuvers.js";
import { unwaryOf } from "../round/surprise.js";
import { sensorsOf } from "../ship.js";
import type { Ship, State } from "../state.js";
import { type Band, CLOSE, CONDITIONS, isTorpedo, LONG, MEDIUM } from "../tables.js";
import { canFire } from "../weapons.js";
import { plainCourse } from "./answers.js";
import { bestBurn, costOfBurn, hardestDared, isWorthABurn, occupantsOf } from "./burns.js";
import { hasFightToPick, type Mission, markOf, missionOf, mustLast } from "./mission.js";
import { patienceIn, type Temper } from "./temper.js";
import {
  canHarm,
  Defender,
  failing,
  hasShotsComing,
  isArmed,
  isFeeble,
  mightOf,
  toEvade,
  toShootDown,
} from "./threat.js";

type CourseAdvice = Suggestion<AnswerTo<ManeuverQuestion["input"]>>;
/** A figure for each band. */
type ByBand = [close: number, medium: number, long: number];

/** A torpedo keeps this share of its value for each round in flight, in which the battle may end without it. */
const VALUE_AFTER_A_ROUND = 0.7;
/** A range once won is supposed to last this many rounds. */
const ROUNDS_AT_A_RANGE = 2;
/** It does not trouble to move for a smaller gain than this. */
const INERTIA = 0.005;
/** What electronic warfare adds to an attack, taking one round with another. */
const USUAL_EDGE = 2;
/** How often an enemy resists a move that seems to suit it. */
const UNEXPECTED_RESISTANCE = 0.3;
const ESCAPE_VALUE = 0.5;
const DISTANCE_VALUE = 0.3;
/** The last round in which a hidden ship waits for an enemy to show itself. */
const LONGEST_LURK = 5;
/** With a worse chance than this of outflying the enemy, it surrenders in place of running. */
const FORLORN = 0.2;
/** The difference of two 3d6 is distributed as 6d6 less this. */
const EVEN_6D6 = 21;

/** A pilot's view of the contest with the one enemy that matters most. */
interface Matchup {
  question: ManeuverQuestion;
  temper: Temper;
  mine: Defender;
  theirs: Defender;
  band: Band;
}

export function chooseCourse(question: ManeuverQuestion, state: State, temper: Temper): CourseAdvice {
  const ship = shipOf(state, question.ship);
  const mission = missionOf(state, ship);
  const rival = markOf(state, ship, mission);
  if (
    ship.hidden &&
    (mission.flee ? !mayLeave(question) && taskInTheWay(ship) : mustLast(mission) || mission.holdFire)
  )
    return { answer: plainCourse("drift"), reason: "it is safest in the dark" };
  if (isQuarry(state, ship)) return race(question, state, temper, "flee", "running from the chase");
  if (!rival) return wait(state, ship, mission, question);
  const band = bandBetween(ship, rival);
  const matchup = {
    question,
    temper,
    mine: new Defender(state, ship),
    theirs: new Defender(state, rival),
    band,
  };

  if (mission.flee) return run(state, matchup, "making its escape");
  if (mission.keepAway) return keepSafe(state, matchup);
  if (mission.holdOut && !hasFightToPick(mission)) return keepOff(state, matchup, "playing for time");
  if (isBroken(ship, temper) && !mission.holdOut) return run(state, matchup, "too badly hurt to stay");
  if (state.chase && chaseRivalsOf(state, ship).includes(rival))
    return race(question, state, temper, "close", "giving chase");
  if (mission.holdFire) return steer(state, matchup, "hold", 0, "standing by");
  const isFree = ship.morale !== "fearless" && !hasFightToPick(mission);
  if (isFree && isArmed(state, rival) && isDeadlocked(state, matchup))
    return run(state, matchup, "neither can do the other much harm");
  if (
    canHarm(state, ship, matchup.theirs) ||
    opponentsOf(state, ship).some((foe) => canHarm(state, ship, new Defender(state, foe)))
  )
    return fight(state, matchup, mission);
  if (ship.morale === "fearless" || mission.holdOut)
    return keepOff(state, matchup, "it can harm nobody, but stays");
  if (hasShotsComing(state, ship))
    return steer(state, matchup, band === LONG ? "hold" : "open", 0, "waiting for its last shots to land");

  const isHeld = areGrappled(state, ship.id, rival.id) && !isGrappling(state, ship);
  const hardest = Math.min(question.input.burn.max, hardestDared(ship, temper));
  if (isHeld || chanceToOutfly(edgeIn(state, matchup), hardest) < FORLORN)
    return { answer: plainCourse("roll over"), reason: "it can neither fight nor run" };
  return run(state, matchup, "it can harm nobody");
}

function isDeadlocked(state: State, { mine, theirs }: Matchup): boolean {
  const isStalemate = (defender: Defender): boolean =>
    isFeeble(state, mine.ship, defender) && isFeeble(state, defender.ship, mine);
  return (
    isStalemate(theirs) && opponentsOf(state, mine.ship).every((foe) => isStalemate(new Defender(state, foe)))
  );
}

function mayLeave({ input }: ManeuverQuestion): boolean {
  return allows(input.course, "flee");
}

/** A hidden ship lights its drive in the end, so that two of them do not wait for each other for ever. */
function wait(state: State, ship: Ship, mission: Mission, question: ManeuverQuestion): CourseAdvice {
  if (mission.flee && mayLeave(question)) return { answer: plainCourse("flee"), reason: "making its escape" };
  const lurks = ship.hidden && (state.round <= LONGEST_LURK || state.arrivals.length > 0);
  return { answer: plainCourse(lurks ? "drift" : "hold"), reason: "no enemy is in sight" };
}

function race(
  question: ManeuverQuestion,
  state: State,
  temper: Temper,
  course: Course,
  reason: string,
): CourseAdvice {
  const ship = shipOf(state, question.ship);
  const gain = (burn: number): number => ESCAPE_VALUE * (testDice.chance(chaseTest(state, ship, burn)) ?? 0);
  return {
    answer: plainCourse(course, bestBurn(state, ship, 0, question.input.burn.max, temper, gain)),
    reason,
  };
}

function keepOff(state: State, matchup: Matchup, reason: string): CourseAdvice {
  const { ship } = matchup.mine;
  const isFarOff = opponentsOf(state, ship).every((foe) => bandBetween(ship, foe) === LONG);
  return steer(state, matchup, isFarOff ? "hold" : "open", DISTANCE_VALUE, reason);
}

/** Farther is not always safer: a torpedo from Long range cannot be evaded. On a tie it takes the farther range. */
function keepSafe(state: State, matchup: Matchup): CourseAdvice {
  const { ship } = matchup.mine;
  const threats = opponentsOf(state, ship).map((foe) => ({
    band: bandBetween(ship, foe),
    harm: firepower(state, foe, new Defender(state, ship, foe), 1),
  }));
  const safety = (shift: number): number =>
    -sumOf(threats, ({ band, harm }) => harm[shiftedBand(band, shift)] ?? 0);
  const shift = bestOf([2, 1, 0, -1, -2], safety) ?? 0;
  if (shift > 0) return keepOff(state, matchup, "keeping out of harm's way");
  if (shift === 0) return steer(state, matchup, "hold", DISTANCE_VALUE, "this range is the safest");
  return steer(state, matchup, "close", DISTANCE_VALUE, "torpedoes are easier to evade from nearer");
}

function isBroken({ losses }: Ship, { breakingPoint }: Temper): boolean {
  return (
    Number.isFinite(breakingPoint) && sumOf(CONDITIONS, (condition) => losses[condition]) >= breakingPoint
  );
}

function run(state: State, matchup: Matchup, reason: string): CourseAdvice {
  const flees = mayLeave(matchup.question);
  if (!flees && taskInTheWay(matchup.mine.ship)) return keepOff(state, matchup, "buying time");
  const course = flees ? "flee" : "open";
  const { burn } = steer(state, matchup, course, ESCAPE_VALUE, reason).answer;
  return { answer: plainCourse(course, burn, isGrappling(state, matchup.mine.ship)), reason };
}

/** Makes for the band where the exchange of fire favors it most, and burns hardest if the enemy has cause to resist. */
function fight(state: State, matchup: Matchup, mission: Mission): CourseAdvice {
  const { mine, theirs, band, temper, question } = matchup;
  const { ship } = mine;
  if (areGrappled(state, ship.id, theirs.ship.id))
    return steer(state, matchup, "hold", 0, "the ships are grappled");

  const dealt = firepower(state, ship, theirs);
  const taken = firepower(state, theirs.ship, mine);
  const caution = temper.caution * patienceIn(state.round);
  const netHarmAt = (tried: Band): number => (dealt[tried] ?? 0) - caution * (taken[tried] ?? 0);
  // The surprised do not shoot back, and an ambusher does not spend its first strike on backing off.
  const hasSurprise = ship.hidden && unwaryOf(state, ship).length > 0;
  // Nor does it give a runner the range that it needs to get away.
  const isHunting = mission.attack.includes(theirs.ship) && missionOf(state, theirs.ship).flee;
  const farthest = Math.min(hasSurprise ? band : LONG, isHunting ? MEDIUM : LONG);
  const wanted = Math.min(farthest, favoredBand(dealt, taken, band, hasSurprise ? 0 : caution));
  const isOutgunned = wanted < band && (taken[wanted] ?? 0) > temper.worstOdds * (dealt[wanted] ?? 0);
  if (isOutgunned && !hasFightToPick(mission)) return run(state, matchup, "it is outgunned");
  if (wanted < band && temper.isTimid && !hasFightToPick(mission) && hasOnlyPdcs(ship))
    return run(state, matchup, "its guns are only for defense");
  const feared = isArmed(state, theirs.ship) ? favoredBand(taken, dealt, band, caution) : LONG;
  const isOpposed = Math.sign(wanted - band) !== Math.sign(feared - band);
  const gain = isOpposed
    ? netHarmAt(wanted) - netHarmAt(feared)
    : UNEXPECTED_RESISTANCE * (netHarmAt(wanted) - netHarmAt(band));
  const stake = hasSurprise ? 0 : Math.max(ROUNDS_AT_A_RANGE * gain, isHunting ? DISTANCE_VALUE : 0);

  if (wanted === band) {
    if (hasSurprise) return steer(state, matchup, "hold", 0, "springing its ambush");
    if (ship.hidden) return steer(state, matchup, "drift", 0, "staying dark until it fires");
    return steer(state, matchup, "hold", stake, "this range suits it best");
  }
  const isClosing = wanted < band;
  const reason = isClosing ? "it hits harder from nearer" : "it has the better of a longer range";
  const leap = isClosing ? "close fast" : "open fast";
  const leaps =
    Math.abs(wanted - band) > 1 &&
    allows(question.input.course, leap) &&
    netHarmAt(wanted) - netHarmAt(MEDIUM) > costOfBurn(occupantsOf(state, ship), 1, temper);
  if (leaps) return steer(state, matchup, leap, stake, reason);
  return steer(state, matchup, isClosing ? "close" : "open", stake, reason);
}

function hasOnlyPdcs({ weapons }: Ship): boolean {
  return weapons.every(({ type, dice }) => type === "pdc" || dice === 0);
}

/** `stake` is what winning the opposed test is worth. */
function steer(state: State, matchup: Matchup, course: Course, stake: number, reason: string): CourseAdvice {
  const { mine, question, temper } = matchup;
  const least = leastBurnFor(course);
  if (!isWorthABurn(mine.ship, stake, least)) return { answer: plainCourse(course, least), reason };
  const edge = edgeIn(state, matchup);
  const gain = (burn: number): number => stake * chanceToOutfly(edge, burn);
  return {
    answer: plainCourse(course, bestBurn(state, mine.ship, least, question.input.burn.max, temper, gain)),
    reason,
  };
}

/** How far ahead it is in the opposed test, before any burn. */
function edgeIn(state: State, { mine: { ship }, theirs: { ship: rival } }: Matchup): number {
  return (
    pilotingRoll(state, SPEED, ship).total - pilotingRoll(state, SPEED, rival).total + rival.size - ship.size
  );
}

function chanceToOutfly(edge: number, burn: number): number {
  return chanceOfAtLeast(EVEN_6D6 + 1 - edge - burn, 6);
}

/** The best band from which it can do any harm, or Close if there is none. */
function favoredBand(dealt: ByBand, taken: ByBand, now: Band, caution: number): Band {
  let best = CLOSE;
  let highest = Number.NEGATIVE_INFINITY;
  for (let band = CLOSE; band <= LONG; band++) {
    const harm = dealt[band] ?? 0;
    const netHarm = harm - caution * (taken[band] ?? 0) + (band === now ? INERTIA : 0);
    if (harm === 0 || netHarm <= highest) continue;
    best = band;
    highest = netHarm;
  }
  return best;
}

/** What a round of one ship's fire would do to another from each band. */
function firepower(
  state: State,
  ship: Ship,
  defender: Defender,
  keptInFlight: number = VALUE_AFTER_A_ROUND,
): ByBand {
  let close = 0;
  let medium = 0;
  let long = 0;
  const sensors = sensorsOf(ship) + USUAL_EDGE;
  const aim = sensors - ship.losses.weapons;
  for (const weapon of ship.weapons) {
    if (weapon.dice === 0 || !canFire(state, ship, weapon)) continue;
    const { type, reach } = weapon;
    const might = mightOf(ship, weapon, defender);
    const kept = isTorpedo(type) ? keptInFlight : 1;
    const pastGuns = failing(toShootDown(type, sensors, defender));
    close += might * (pastGuns * failing(toEvade(type, CLOSE, aim, defender)));
    if (reach >= MEDIUM) medium += might * kept * (pastGuns * failing(toEvade(type, MEDIUM, aim, defender)));
    if (reach >= LONG) long += might * kept * kept * (pastGuns * failing(toEvade(type, LONG, aim, defender)));
  }
  return [close, medium, long];
}
