import { at, countOf, sumOf } from "../../../base/lists.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import { offersChoice } from "../../../engine/question.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { isFoe, isOpponent } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import type { Hand } from "../crew.js";
import { fliesWith } from "../formation.js";
import {
  type FireOrder,
  type GunneryAnswer,
  type GunneryQuestion,
  HOLD_FIRE,
  type Station,
  type StationForm,
} from "../questions.js";
import { barToShot, beamRoll, markOn } from "../round/aiming.js";
import { assignmentOf, isAttack, linkAt } from "../round/stations.js";
import { batteryOf, isFighter } from "../ship.js";
import type { Battery, Ship, State } from "../state.js";
import { MISSILE_CATEGORY } from "../tables.js";
import { asFired, attacksOf, isBeam, isLoaded, shotsPerAttack } from "../weapons.js";
import { riskAt } from "./aim.js";
import { type Mission, missionOf, prioritiesOf } from "./mission.js";
import { likeliestFoes, targetValue } from "./prey.js";
import { Prospect } from "./prospect.js";
import { bestShotAt, HARMLESS } from "./shots.js";
import type { Temper } from "./temper.js";

/** The harm that a missile would do, and how much one counts that has not been launched yet. */
const MISSILE_HARM = 0.15;
const NOT_YET_LAUNCHED = 0.4;
/** More than this is wasted on one target. */
const OVERKILL = 1.5;

/** An order for each station. `choose` is given the enemies that the station may attack. */
export function fireOrders(
  question: GunneryQuestion,
  state: State,
  choose: (station: Station, foes: readonly Ship[]) => Partial<FireOrder>,
): GunneryAnswer {
  const ship = shipOf(state, question.ship);
  const stations = question.stations.map((station, row) => {
    const form = at(question.input.stations, row);
    const {
      weapon = HOLD_FIRE,
      target = at(form.target.options, 0),
      aim = "hull",
      spread = false,
    } = choose(station, foesOpenTo(state, ship, station, form));
    return { weapon, target, aim, spread: spread && offersChoice(form.spread) };
  });
  return { stations };
}

/** A station's attacks are listed first, and are barred all together or not at all. */
function foesOpenTo(state: State, ship: Ship, { assignments }: Station, form: StationForm): readonly Ship[] {
  const first = assignments[0];
  if (!first || !isAttack(first) || form.weapon.options[0] !== first.name) return [];
  const targets = form.target.options.map((id) => shipOf(state, id));
  const isEnemy = (target: Ship): boolean => isFoe(state, ship, target);
  return targets.every(isEnemy) ? targets : targets.filter(isEnemy);
}

function missilesInbound(state: State, ship: Ship): number {
  return sumOf(state.salvos, ({ target, count }) => (fliesWith(shipOf(state, target), ship) ? count : 0));
}

/** A missile often strikes on the turn of its launch, so a ship too big to dodge it must be waiting already. */
function missilesFeared(state: State, ship: Ship): number {
  if (isFighter(ship)) return 0;
  const canLaunch = (battery: Battery): boolean => battery.guns > 0 && isLoaded(battery);
  return (
    NOT_YET_LAUNCHED *
    countOf(state.ships, (foe) => isOpponent(state, ship, foe) && foe.batteries.some(canLaunch))
  );
}

function harmAverted(state: State, ship: Ship, battery: Battery, hand: Hand, expected: number): number {
  if (expected === 0 || !isBeam(battery) || battery.weapon === "tractor") return 0;
  const skill = beamRoll(state, ship, battery, hand, shotsPerAttack(state, battery), MISSILE_CATEGORY).total;
  const kills = attacksOf(state, ship, battery) * chanceOfSuccess(skill);
  // A fighter would probably have dodged it anyway.
  const nimbleness = 1 + Math.max(0, ship.figures.handling + ship.figures.ecm);
  const saved = (Math.min(kills, expected, kills * expected) * MISSILE_HARM) / nimbleness;
  return saved - Math.min(1, expected) * riskAt(skill);
}

interface Attack {
  order: Partial<FireOrder>;
  expectedHarm: number;
}

const NO_ATTACK: Attack = { order: {}, expectedHarm: 0 };

/** The shots that are open to one ship's gunners. What it learns of an enemy serves for every battery. */
class Shots {
  readonly #prospects: (Prospect | undefined)[];

  constructor(
    private readonly state: State,
    private readonly ship: Ship,
    private readonly mission: Mission,
    private readonly squadron: number,
  ) {
    this.#prospects = new Array(state.ships.length);
  }

  best(station: Station, targets: readonly Ship[]): Attack {
    const { hand, batteries } = station;
    const { state, ship } = this;
    let best = NO_ATTACK;
    if (targets.length === 0) return best;
    const likeliest = likeliestFoes(state, ship, targets);
    for (const place of batteries) {
      const link = linkAt(station, place);
      const battery = asFired(ship, place, link?.linked);
      const isOpen = (foe: Ship): boolean => !barToShot(state, ship, battery, foe);
      // A station is offered only the ships that one of its batteries bears on.
      const bearsOnAll = batteries.length === 1 || targets.every(isOpen);
      for (const foe of bearsOnAll ? likeliest : likeliestFoes(state, ship, targets.filter(isOpen))) {
        const { use, aim, expectedHarm } = bestShotAt(this.#prospectOf(foe), battery, hand);
        const score = Math.min(expectedHarm, OVERKILL) * targetValue(foe);
        if (score <= best.expectedHarm) continue;
        const spread =
          expectedHarm * this.squadron > OVERKILL && isFighter(foe) && this.mission.capture.length === 0;
        best = {
          order: { weapon: (link ?? assignmentOf(place, use)).name, target: foe.id, aim, spread },
          expectedHarm: score,
        };
      }
    }
    return best;
  }

  #prospectOf(foe: Ship): Prospect {
    const { state, ship, mission } = this;
    const prospect = this.#prospects[foe.id] ?? new Prospect(state, ship, markOn(state, ship, foe), mission);
    this.#prospects[foe.id] = prospect;
    return prospect;
  }
}

export function chooseTargets(
  question: GunneryQuestion,
  state: State,
  temper: Temper,
): Suggestion<GunneryAnswer> {
  const ship = shipOf(state, question.ship);
  let inbound = missilesInbound(state, ship);
  let feared = missilesFeared(state, ship);
  const mission = missionOf(state, ship);
  const priorities = prioritiesOf(state, ship, mission);
  // A shot would give away a ship that is trying to go unnoticed.
  const holdsFire =
    mission.holdFire || (ship.hidden && (mission.flee || mission.keepAway || mission.holdOut));
  let reason = "the shot that does the most harm";
  let attacks = false;
  let guards = false;
  const shots = new Shots(state, ship, mission, question.squadron);
  const answer = fireOrders(question, state, (station, foes) => {
    const targets = holdsFire ? [] : foes;
    const urgent = priorities.foes.length > 0 ? targets.filter((foe) => priorities.foes.includes(foe)) : [];
    const wanted = shots.best(station, urgent);
    const isWanted = wanted.expectedHarm >= HARMLESS;
    const attack = isWanted || urgent.length === targets.length ? wanted : shots.best(station, targets);
    if (isWanted) reason = priorities.reason;
    // Its only useful gun is never kept back for a missile that may not come.
    const expected = inbound + (attacks || attack.expectedHarm < HARMLESS ? feared : 0);
    for (const place of station.batteries) {
      const averted = harmAverted(state, ship, batteryOf(ship, place), station.hand, expected);
      if (temper.caution * averted <= attack.expectedHarm) continue;
      guards = true;
      inbound /= 2;
      feared /= 2;
      return { weapon: assignmentOf(place, "guard").name };
    }
    attacks ||= attack.expectedHarm > 0;
    return attack.order;
  });
  if (attacks) return { answer, reason };
  if (holdsFire && !guards) return { answer, reason: "it is holding its fire" };
  return {
    answer,
    reason: guards ? "missiles are the greater danger" : "no shot is worth the risk of a misfire",
  };
}
