import { bestOf, sumOf } from "../../../base/lists.js";
import { chanceOfAtLeast } from "../../../dice/distribution.js";
import type { AnswerTo } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { foesOf, shipOf } from "../../../engine/state.js";
import { type BurnQuestion, type Course, type ManeuverQuestion, NOBODY } from "../questions.js";
import { canEvade } from "../round/defenses.js";
import { STAMINA_TN } from "../round/high-g.js";
import { bandBetween, has, isStanding } from "../ship.js";
import type { Ship, State } from "../state.js";
import { CLOSE, CONDITIONS, isTorpedo, LONG, MEDIUM } from "../tables.js";
import type { Temper } from "./temper.js";
import { canHarm, failing, firepower, type Guard, guardOf, isArmed, landing, severity } from "./threat.js";

type Orders = Suggestion<AnswerTo<ManeuverQuestion["input"]>>;

const BANDS_NEAREST_FIRST = [CLOSE, MEDIUM, LONG];
/** A whole crew's Health, beside the ship itself. */
const CREW_WORTH = 0.35;
/** Each round makes it readier to trade blows, so that two careful ships do not circle for ever. */
const IMPATIENCE = 0.93;

/** The share of the most fragile named person's remaining Health that a burn can be expected to cost. */
function tollOf(ship: Ship, burn: number): number {
  let toll = 0;
  for (const officer of ship.crew) {
    if (!isStanding(officer)) continue;
    const fails = failing(STAMINA_TN + burn - officer.bonuses.stamina - (has(ship, "good juice") ? 2 : 0));
    const dice = fails * burn + (1 - fails) * Math.floor(burn / 2);
    toll = Math.max(toll, (3.5 * dice) / (officer.health - officer.harm));
  }
  return toll;
}

function bestBurn(
  ship: Ship,
  least: number,
  most: number,
  temper: Temper,
  gain: (burn: number) => number,
): number {
  let best = least;
  let highest = Number.NEGATIVE_INFINITY;
  for (let burn = least; burn <= most; burn++) {
    const toll = tollOf(ship, burn);
    if (toll > temper.daring && burn > least) break;
    const worth = gain(burn) - CREW_WORTH * toll - 0.002 * burn;
    if (worth > highest) [best, highest] = [burn, worth];
  }
  return best;
}

export function chooseCourse(question: ManeuverQuestion, state: State, temper: Temper): Orders {
  const ship = shipOf(state, question.ship);
  const [{ options }, { max: hardest }] = question.input;
  const foes = foesOf(state, ship);
  const foe = bestOf(foes, (other) => (isArmed(state, other) ? 10 : 0) - bandBetween(ship, other)) ?? ship;
  const [mine, theirs] = [guardOf(state, ship), guardOf(state, foe)];
  const band = bandBetween(ship, foe);
  const winning = (burn: number): number =>
    chanceOfAtLeast(22 - (mine.evasion + burn - theirs.evasion + foe.size - ship.size), 6);
  const orders = (course: Course, stake: number, reason: string): Orders => {
    const burn = bestBurn(
      ship,
      course.endsWith("fast") ? 1 : 0,
      hardest,
      temper,
      (tried) => stake * winning(tried),
    );
    return { answer: [course, burn, NOBODY, false], reason };
  };

  const isBroken = sumOf(CONDITIONS, (condition) => ship.losses[condition]) >= temper.breakingPoint;
  const hasShotsComing = state.attacks.some(({ attacker }) => attacker === ship.id);
  if (isBroken || (!hasShotsComing && !canHarm(state, ship, foes))) {
    const reason = isBroken ? "too badly hurt to stay" : "it can harm nobody";
    if (!isBroken && winning(hardest) < 0.2)
      return { answer: ["roll over", 0, NOBODY, false], reason: "it can neither fight nor run" };
    return orders(options.includes("flee") ? "flee" : "open", 0.5, reason);
  }
  if (!isArmed(state, ship))
    return orders(options.includes("open") ? "open" : "hold", 0.3, "waiting for its last shots to land");

  const caution = temper.caution * IMPATIENCE ** state.round;
  const worths = BANDS_NEAREST_FIRST.map((tried) => worthOfBand(state, mine, theirs, tried, caution));
  const wanted =
    bestOf(BANDS_NEAREST_FIRST, (tried) => (worths[tried] ?? 0) + (tried === band ? 0.01 : 0)) ?? band;
  const stake =
    2 *
    ((worths[wanted] ?? 0) -
      (wanted === band ? Math.min(...worths) / 2 + (worths[band] ?? 0) / 2 : (worths[band] ?? 0)));
  if (wanted === band) {
    if (ship.hidden && has(ship, "stealth")) return orders("drift", 0, "staying dark until it fires");
    return orders("hold", stake, "this range suits its weapons best");
  }

  const course = wanted < band ? "close" : "open";
  const fast = `${course} fast` as const;
  const leaps = Math.abs(wanted - band) === 2 && options.includes(fast) && tollOf(ship, 1) < temper.daring;
  return orders(
    leaps ? fast : course,
    stake,
    wanted < band ? "it hits harder from nearer" : "the enemy is weaker from farther off",
  );
}

function worthOfBand(state: State, mine: Guard, theirs: Guard, band: number, caution: number): number {
  const dealt = firepower(state, mine.ship, band, theirs);
  if (dealt === 0) return -10 - band;
  return dealt - caution * firepower(state, theirs.ship, band, mine);
}

/** Weighs the hits that a burn would dodge against its toll on the crew and on the ship's own aim. */
export function chooseEvasiveBurn(question: BurnQuestion, state: State, temper: Temper): Suggestion<number> {
  const ship = shipOf(state, question.ship);
  const stakes: { stake: number; needed: number }[] = [];
  for (const attack of state.attacks) {
    const isIncoming = attack.target === ship.id;
    if (
      (!isIncoming && attack.attacker !== ship.id) ||
      attack.arrives > state.round ||
      !canEvade(state, attack)
    )
      continue;
    const guard = guardOf(state, shipOf(state, attack.target));
    const sensors =
      attack.sensors + shipOf(state, attack.attacker).passing.ewAttack - guard.ship.passing.ewDefense;
    const pastGuns = isTorpedo(attack.type) ? landing(attack.type, LONG, sensors, 0, guard) : 1;
    const stake =
      pastGuns * severity(attack, attack.weaponsLoss, guard.ship) * (isIncoming ? temper.caution : -1);
    const fast = isTorpedo(attack.type) && attack.launchedAt === MEDIUM ? 2 : 0;
    stakes.push({ stake, needed: 10 + fast + sensors - attack.weaponsLoss - guard.evasion });
  }
  const gain = (burn: number): number =>
    sumOf(stakes, ({ stake, needed }) => stake * chanceOfAtLeast(needed - burn, 3));
  const answer = bestBurn(ship, 0, question.input.max, temper, gain);
  return {
    answer,
    reason: answer > 0 ? "the incoming fire is worth the strain" : "a burn would cost more than it saves",
  };
}
