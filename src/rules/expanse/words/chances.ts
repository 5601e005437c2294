// The exact odds that prompts show, worked out from the very rolls that the rules would make.

import { bestOf } from "../../../base/lists.js";
import { totalOf } from "../../../dice/roll.js";
import type { OptionText } from "../../../engine/presenter.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Sight } from "../../../engine/sight.js";
import { opponentsOf } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { type TestRoll, testDice, usesCriticals } from "../dice.js";
import { added, armorOf, chanceOfRemainder, chanceOfWinning, plasmaOdds, spreadOf } from "../odds.js";
import { type Course, NOBODY } from "../questions.js";
import { damageRollOf, hullRoll } from "../rolls.js";
import { chaseRivalsOf, chaseTest, joinsChase, nearestInChase } from "../round/chase.js";
import { maneuverTest } from "../round/contests.js";
import { evasionTest, pointDefenseTest } from "../round/defenses.js";
import { areGrappled, partnersOf, sizeUnderThrust } from "../round/grapples.js";
import { withGuidance } from "../round/guidance.js";
import { canEvade, canShootDown } from "../round/incoming.js";
import { canLose, lossesAvailable } from "../round/losses.js";
import { leastBurnFor } from "../round/maneuvers.js";
import { springsAmbush, unwaryOf } from "../round/surprise.js";
import { nothingPassing } from "../setup.js";
import { hullOf } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";
import { type Band, CLOSE, isSerious, LONG } from "../tables.js";
import { talentTotal } from "../talents/benefits.js";

/** The chance of the next test of its kind, which is the one that any Guidance goes to. */
export function chanceOfNext(state: State, roll: TestRoll): number {
  return chanceOf(withGuidance(shipOf(state, roll.ship), roll));
}

function chanceOf(roll: TestRoll): number {
  return testDice.chance(roll) ?? 0;
}

export function chanceToEvadeAll(state: State, attacks: readonly Attack[], burn: number): number {
  let chance = 1;
  attacks.forEach((attack, index) => {
    const roll = evasionTest(state, attack, burn);
    chance *= index === 0 ? chanceOfNext(state, roll) : chanceOf(roll);
  });
  return chance;
}

export function chanceToLand(state: State, attack: Attack): number {
  const arrival = attack.arrives > state.round ? withoutPassingEffects(state, attack) : state;
  const fires = attack.type === "plasma cannon" ? plasmaOdds(attack.dice, 0).fires : 1;
  const shotDown = canShootDown(arrival, attack) ? chanceOf(pointDefenseTest(arrival, attack)) : 0;
  const evaded = canEvade(arrival, attack) ? chanceOf(evasionTest(arrival, attack)) : 0;
  if (state.settings.oneTorpedoDefense) return fires * (1 - Math.max(shotDown, evaded));
  return fires * (1 - shotDown) * (1 - evaded);
}

/** This round's electronic warfare will have lapsed by the time that a slow torpedo arrives. */
function withoutPassingEffects(state: State, { attacker, target, arrives }: Attack): State {
  const ships = state.ships.map((ship) =>
    ship.id === attacker || ship.id === target ? { ...ship, passing: nothingPassing() } : ship,
  );
  return { ...state, round: arrives, ships };
}

export interface HitOdds {
  /** Some damage gets past the Hull. */
  through: number;
  takenOut: number;
  /** An attack aimed for a serious loss gets it. */
  serious: number;
}

export function hitOdds(state: State, hit: Attack): HitOdds {
  const target = shipOf(state, hit.target);
  const attacker = shipOf(state, hit.attacker);
  const bonus = damageRollOf(state, hit, target).total;
  const isTargeted = hit.aim !== "damage";
  const findsWeakness = hit.weapon !== null && attacker.passing.perceivedWeakness;
  const damage = added(
    hit.type === "plasma cannon" ? plasmaOdds(hit.dice, bonus).damage : spreadOf(hit.dice, 6, bonus),
    spreadOf(findsWeakness ? 1 : 0),
  );
  const armor = armorOf(
    hullOf(target, hit.type),
    hullRoll(state, target, attacker).total,
    isTargeted,
    target.passing.extraHullDice,
  );
  const canBeSerious = isSerious(hit.aim) && canLose(target, hit.aim);
  return {
    through: chanceOfRemainder(damage, armor, 0),
    takenOut: isTargeted ? 0 : chanceOfRemainder(damage, armor, lossesAvailable(state, target)),
    serious: canBeSerious ? chanceOfRemainder(damage, armor, 1) : 0,
  };
}

/** The band at which a course has nothing left to gain from an enemy. */
const NO_FURTHER: Partial<Record<Course, Band>> = {
  close: CLOSE,
  "close fast": CLOSE,
  open: LONG,
  "open fast": LONG,
};

/** A contest of speed also turns on the size of any ship that is grappled to either of the two. */
function knowsContest(state: State, ship: Ship, foe: Ship, sight: Sight): boolean {
  const partners = [...partnersOf(state, ship), ...partnersOf(state, foe)];
  return sight.knows(foe.id) && partners.every(({ id }) => sight.recognizes(id));
}

export function chanceOfCourse(
  state: State,
  ship: Ship,
  course: Course,
  burn: number,
  against: ShipId,
  sight: Sight,
): Partial<OptionText> {
  if (course === "roll over") return {};
  const rival = nearestInChase(state, ship);
  if (rival && joinsChase(state, { ship, course, against })) {
    const chance = chanceOfNext(state, chaseTest(state, ship, Math.max(burn, leastBurnFor(course))));
    return { chance: knowsContest(state, ship, rival, sight) ? chance : null, chanceOf: "to gain ground" };
  }
  const unopposed = [...chaseRivalsOf(state, ship), ...(springsAmbush(course) ? unwaryOf(state, ship) : [])];
  const rivals = opponentsOf(state, ship).filter(
    ({ id }) => course === "flee" || against === NOBODY || id === against,
  );
  const free = rivals.filter(
    (other) =>
      !unopposed.includes(other) &&
      !areGrappled(state, ship.id, other.id) &&
      bandBetween(ship, other) !== NO_FURTHER[course],
  );
  const foe = bestOf(free, (other) => -bandBetween(ship, other));
  if (!foe || course === "drift") return {};
  const myRoll = withGuidance(ship, maneuverTest(state, ship, Math.max(burn, leastBurnFor(course))));
  const theirRoll = withGuidance(foe, maneuverTest(state, foe, 0));
  const [mine, theirs] = [myRoll.modifiers, theirRoll.modifiers];
  const dramaEdge = talentTotal(ship, myRoll, "tieBreak") - talentTotal(foe, theirRoll, "tieBreak");
  const edge = totalOf(mine) - totalOf(theirs) + sizeUnderThrust(state, foe) - sizeUnderThrust(state, ship);
  const abilityEdge = (mine[0]?.value ?? 0) - (theirs[0]?.value ?? 0);
  const criticals = usesCriticals(state);
  // A full tie changes nothing, which is a win for the ship that wants nothing changed.
  const chance =
    course === "hold"
      ? 1 - chanceOfWinning(-edge, -abilityEdge, criticals, -dramaEdge)
      : chanceOfWinning(edge, abilityEdge, criticals, dramaEdge);
  return { chance: knowsContest(state, ship, foe, sight) ? chance : null, chanceOf: "if opposed" };
}
