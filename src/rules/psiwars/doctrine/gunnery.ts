import { at } from "../../../base/lists.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import { totalOf } from "../../../dice/roll.js";
import type { Pick, Value } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFoe, shipOf } from "../../../engine/state.js";
import type { Hand } from "../crew.js";
import { fliesWith } from "../position.js";
import type { FireOrder, GunneryQuestion, Station } from "../questions.js";
import { barToShot, beamTerms, markOn } from "../round/aiming.js";
import { FIELDS_PER_STATION, HOLD_FIRE, isAttack, useCode } from "../round/stations.js";
import type { Battery, Ship, State } from "../state.js";
import { MISSILE_CATEGORY } from "../tables.js";
import { attacksOf, isBeam, isLoaded, shotsPerAttack } from "../weapons.js";
import { isArmed, shortlist } from "./quarry.js";
import type { Temper } from "./temper.js";
import { bestShot, HARMLESS } from "./worth.js";

/** What stopping a missile is worth, and how much less one that has not been launched yet. */
const MISSILE_WORTH = 0.15;
const NOT_YET_LAUNCHED = 0.4;
/** More than this is wasted on one target. */
const OVERKILL = 1.5;

/** Builds a form's answer from an order for each station. `choose` is given the station's four fields. */
export function fireOrders(
  question: GunneryQuestion,
  choose: (station: Station, uses: readonly number[], targets: readonly number[]) => Partial<FireOrder>,
): Value[] {
  const answer: Value[] = [];
  question.stations.forEach((station, place) => {
    const field = (offset: number): Pick => at(question.input, place * FIELDS_PER_STATION + offset);
    const targets = field(1).options as number[];
    const {
      use = HOLD_FIRE,
      target = at(targets, 0),
      aim = "hull",
      spread = false,
    } = choose(station, field(0).options as number[], targets);
    answer.push(use, target, aim, spread && field(3).options.length > 1);
  });
  return answer;
}

/** How many missiles the ship's formation should expect before its next turn. */
function missilesExpected(state: State, ship: Ship): number {
  let expected = 0;
  for (const { target, count } of state.salvos) if (fliesWith(shipOf(state, target), ship)) expected += count;
  const mayLaunch = state.ships.some(
    (foe) => isFoe(ship, foe) && foe.batteries.some((battery) => battery.guns > 0 && isLoaded(battery)),
  );
  return expected + (mayLaunch ? NOT_YET_LAUNCHED : 0);
}

function worthOfGuarding(state: State, ship: Ship, battery: Battery, hand: Hand, expected: number): number {
  if (expected === 0 || !isBeam(battery) || battery.weapon === "tractor") return 0;
  const skill = totalOf(
    beamTerms(state, ship, battery, hand, shotsPerAttack(state, battery), MISSILE_CATEGORY),
  );
  const kills = attacksOf(state, ship, battery) * chanceOfSuccess(skill);
  // A fighter would probably have dodged it anyway.
  return (
    (Math.min(kills, expected, kills * expected) * MISSILE_WORTH) /
    (1 + Math.max(0, ship.figures.handling + ship.figures.ecm))
  );
}

export function chooseTargets(question: GunneryQuestion, state: State, temper: Temper): Suggestion<Value[]> {
  const ship = shipOf(state, question.ship);
  let expected = missilesExpected(state, ship);
  let reason = "nothing in its sights can be hurt";
  const answer = fireOrders(question, ({ hand, batteries }, uses) => {
    let order: Partial<FireOrder> = {};
    let highest = HARMLESS / 10;
    let isGuarding = false;
    for (const place of batteries) {
      const battery = at(ship.batteries, place);
      const foes = uses.some(isAttack)
        ? shortlist(state, ship, (foe) => !barToShot(state, ship, battery, foe))
        : [];
      for (const foe of foes) {
        const { use, aim, worth } = bestShot(state, ship, battery, hand, markOn(state, ship, foe));
        const score = Math.min(worth, OVERKILL) * (isArmed(foe) ? 1 : 0.1);
        if (score <= highest) continue;
        highest = score;
        isGuarding = false;
        order = {
          use: useCode(place, use),
          target: foe.id,
          aim,
          spread: worth * question.squadron > OVERKILL,
        };
      }
      const guarding = temper.caution * worthOfGuarding(state, ship, battery, hand, expected);
      if (guarding <= highest) continue;
      highest = guarding;
      isGuarding = true;
      order = { use: useCode(place, "guard") };
    }
    if (isGuarding) expected /= 2;
    if (order.use !== undefined)
      reason = isGuarding ? "missiles are the greater danger" : "the shot that does the most harm";
    return order;
  });
  return { answer, reason };
}
