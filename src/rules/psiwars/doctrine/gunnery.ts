import { at, countOf, sumOf } from "../../../base/lists.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import { totalOnly } from "../../../dice/terms.js";
import type { Pick, Value } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFoe, type ShipId, shipOf } from "../../../engine/state.js";
import type { Hand } from "../crew.js";
import { fliesWith } from "../position.js";
import type { FireOrder, GunneryQuestion, Station } from "../questions.js";
import { barToShot, beamTerms, markOn } from "../round/aiming.js";
import { FIELDS_PER_STATION, HOLD_FIRE, isAttack, useCode } from "../round/stations.js";
import { batteryOf, isFighter } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { MISSILE_CATEGORY } from "../tables.js";
import { attacksOf, isBeam, isLoaded, shotsPerAttack } from "../weapons.js";
import { riskAt } from "./aim.js";
import { priorityOf, shortlist } from "./quarry.js";
import type { Temper } from "./temper.js";
import { bestShot, HARMLESS } from "./worth.js";

/** What stopping a missile is worth, and how much less one that has not been launched yet. */
const MISSILE_WORTH = 0.15;
const NOT_YET_LAUNCHED = 0.4;
/** More than this is wasted on one target. */
const OVERKILL = 1.5;

/** Builds a form's answer from an order for each station. `choose` is given the station's legal options. */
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

function missilesInbound(state: State, ship: Ship): number {
  return sumOf(state.salvos, ({ target, count }) => (fliesWith(shipOf(state, target), ship) ? count : 0));
}

/** A missile often strikes on the turn of its launch, so a ship too big to dodge it must be waiting already. */
function missilesFeared(state: State, ship: Ship): number {
  if (isFighter(ship)) return 0;
  const canLaunch = (battery: Battery): boolean => battery.guns > 0 && isLoaded(battery);
  return NOT_YET_LAUNCHED * countOf(state.ships, (foe) => isFoe(ship, foe) && foe.batteries.some(canLaunch));
}

function worthOfGuarding(state: State, ship: Ship, battery: Battery, hand: Hand, expected: number): number {
  if (expected === 0 || !isBeam(battery) || battery.weapon === "tractor") return 0;
  const skill = beamTerms(
    totalOnly(),
    state,
    ship,
    battery,
    hand,
    shotsPerAttack(state, battery),
    MISSILE_CATEGORY,
  ).total;
  const kills = attacksOf(state, ship, battery) * chanceOfSuccess(skill);
  // A fighter would probably have dodged it anyway.
  const nimbleness = 1 + Math.max(0, ship.figures.handling + ship.figures.ecm);
  const saved = (Math.min(kills, expected, kills * expected) * MISSILE_WORTH) / nimbleness;
  return saved - Math.min(1, expected) * riskAt(skill);
}

interface Plan {
  order: Partial<FireOrder>;
  worth: number;
}

const NO_ATTACK: Plan = { order: {}, worth: 0 };

function bestAttack(
  state: State,
  ship: Ship,
  { hand, batteries }: Station,
  targets: readonly ShipId[],
  squadron: number,
): Plan {
  let plan = NO_ATTACK;
  for (const place of batteries) {
    const battery = batteryOf(ship, place);
    // A target of the station's is open to some battery, so with only one there is nothing to check.
    const open =
      batteries.length === 1
        ? targets
        : targets.filter((id) => !barToShot(state, ship, battery, shipOf(state, id)));
    for (const foe of shortlist(state, ship, open)) {
      const { use, aim, worth } = bestShot(state, ship, battery, hand, markOn(state, ship, foe));
      const score = Math.min(worth, OVERKILL) * priorityOf(foe);
      if (score <= plan.worth) continue;
      const spread = worth * squadron > OVERKILL && isFighter(foe);
      plan = { order: { use: useCode(place, use), target: foe.id, aim, spread }, worth: score };
    }
  }
  return plan;
}

export function chooseTargets(question: GunneryQuestion, state: State, temper: Temper): Suggestion<Value[]> {
  const ship = shipOf(state, question.ship);
  let inbound = missilesInbound(state, ship);
  let feared = missilesFeared(state, ship);
  let attacks = false;
  let guards = false;
  const answer = fireOrders(question, (station, uses, targets) => {
    const attack = isAttack(at(uses, 0))
      ? bestAttack(state, ship, station, targets, question.squadron)
      : NO_ATTACK;
    // Its only useful gun is never kept back for a missile that may not come.
    const expected = inbound + (attacks || attack.worth < HARMLESS ? feared : 0);
    for (const place of station.batteries) {
      const worth = worthOfGuarding(state, ship, batteryOf(ship, place), station.hand, expected);
      if (temper.caution * worth <= attack.worth) continue;
      guards = true;
      inbound /= 2;
      feared /= 2;
      return { use: useCode(place, "guard") };
    }
    attacks ||= attack.worth > 0;
    return attack.order;
  });
  if (attacks) return { answer, reason: "the shot that does the most harm" };
  return {
    answer,
    reason: guards ? "missiles are the greater danger" : "no shot is worth the risk of a misfire",
  };
}
