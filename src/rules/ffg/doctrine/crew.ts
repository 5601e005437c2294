// Who does what: the order of a crew's turns, and the jobs of those who are not at a gun.

import { at, bestOf, countOf, sumOf } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { opponentsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import {
  canFly,
  characterAt,
  characteristicFor,
  headcount,
  headcountLessDroids,
  isAnyoneAboard,
  isDroid,
  isGunCrew,
  isStanding,
  isYetToAct,
  placeOfCharacter,
  ranksIn,
  shipOfCharacter,
} from "../crew.js";
import { effectOn } from "../effects.js";
import { chanceOf } from "../odds.js";
import type { ActivityName, AngleQuestion, SlotQuestion } from "../questions.js";
import { barToDogfighting } from "../round/actions.js";
import { activityNamed } from "../round/activities.js";
import { canAngle } from "../round/maneuvers.js";
import { isRepairable } from "../round/repairs.js";
import { hasOwnActivities } from "../round/repertoire.js";
import { isInTerrain } from "../round/terrain.js";
import { hasAdvantage } from "../round/zones.js";
import {
  defenseOf,
  hullThreshold,
  isCapital,
  strainThreshold,
  strongestZone,
  weakestZone,
  zonesOf,
  zoneToward,
} from "../ship.js";
import { type Character, type Fault, NONE, type Ship, type State } from "../state.js";
import { type FaultName, MOST_DEFENSE, SHORT } from "../tables.js";
import { bearsOn, readyMounts, weaponAt } from "../weapons.js";
import { canHarm } from "./matchup.js";
import { isRacing } from "./mission.js";
import type { Order, Situation } from "./situation.js";
import { wantsSpeed } from "./talents.js";

/** The pilot puts the guns in range, and whoever can help the gunners does so before they fire. */
const PRECEDENCE: Record<Character["role"], number> = {
  pilot: 4,
  commander: 3,
  copilot: 2,
  gunner: 1,
  crew: 0,
  engineer: 0,
  astromech: 2,
};

/** Unnamed gunners come after everyone with a name, so that one order can serve them all. */
const GUN_CREW_PRECEDENCE = -0.5;

/** One ship's crew acts together, so that its guns fire before the enemy can silence them. */
export function chooseWhoActs(
  { ship: id, input: { options } }: SlotQuestion,
  state: State,
): Suggestion<number> {
  const ship = shipOf(state, id);
  const rank = (option: number): number => {
    if (shipOfCharacter(option) !== id) return NONE;
    const place = placeOfCharacter(option);
    return isGunCrew(ship, place) ? GUN_CREW_PRECEDENCE : PRECEDENCE[characterAt(ship, place).role];
  };
  return { answer: bestOf(options, rank) ?? at(options, 0), reason: "the pilot first, then the guns" };
}

/** Someone with another job takes a gun only if it would go unfired. Officers leave that to any unnamed gunners. */
export function isNeededAtTheGuns(situation: Situation): boolean {
  const { state, ship, place } = situation;
  if (isDroid(characterAt(ship, place))) return false;
  if (characterAt(ship, place).role === "gunner" || headcountLessDroids(ship) === 1) return true;
  const isWaiting = (character: Character): boolean =>
    character.role === "gunner" && isYetToAct(state, character) && isStanding(character);
  const unnamed = countOf(ship.hands, isWaiting);
  if (unnamed > 0 && place < ship.crew.length) return false;
  const officers = countOf(ship.crew, isWaiting);
  if (sumOf(ship.weapons, ({ count }) => count) <= officers) return false;
  let guns = 0;
  let entries = 0;
  for (let index = 0; index < ship.weapons.length; index++) {
    const weapon = weaponAt(ship, index);
    const mounts = weapon.damage > 0 ? readyMounts(ship, index) : 0;
    if (mounts === 0 || !situation.foes.some((foe) => bearsOn(ship, weapon, foe))) continue;
    guns += mounts;
    entries++;
  }
  return guns > Math.min(entries, unnamed) + officers;
}

/** The zone that is likeliest to be struck. A small ship picks its own, so it piles everything into one. */
export function exposedZone(state: State, ship: Ship): number {
  if (!isCapital(ship)) return strongestZone(ship);
  const foe = bestOf(opponentsOf(state, ship), (other) => other.silhouette - bandBetween(ship, other));
  return foe ? zoneToward(ship, foe) : 0;
}

export function angleShields(situation: Situation): Order | undefined {
  const { state, ship } = situation;
  if (isGunCrew(ship, situation.place) || !ship.shields.some(Boolean)) return undefined;
  const exposed = exposedZone(state, ship);
  return zonesOf(ship).some((from) => canAngle(ship, from, exposed))
    ? situation.orderIfOpen("angle shields", "more defense where the hits will land")
    : undefined;
}

export function chooseAngle(
  { ship: id, input: { from, to } }: AngleQuestion,
  state: State,
): Suggestion<AnswerTo<AngleQuestion["input"]>> {
  const ship = shipOf(state, id);
  const exposed = exposedZone(state, ship);
  const sink = to.options.includes(exposed) ? exposed : at(to.options, 0);
  const source = bestOf(from.options, (zone) => (zone === sink ? NONE : at(ship.shields, zone))) ?? 0;
  return { answer: { from: source, to: sink }, reason: "more defense where the hits will land" };
}

const URGENCY: Partial<Record<FaultName, number>> = {
  "Breaking Up": 20,
  Destabilized: 6,
  "Major System Failure": 4,
  "Destroyed Component": 4,
  "Engines Down": 3,
  "Major Hull Breach": 3,
  "Shields Down": 2,
};

/** Even a critical hit whose effect has passed makes the next one worse. */
export function urgencyOf(fault: Fault): number {
  return isRepairable(fault) ? (URGENCY[fault.name] ?? 0.6) : 0;
}

interface Job {
  activity: ActivityName;
  reason: string;
  /** About as many points of damage as a success is worth. */
  benefit(situation: Situation, quarry: Ship | undefined): number;
  /** It helps only a little, so it is left to those with a fair chance. */
  isMinor?: true;
}

const unless = (isPointless: unknown, benefit: number): number => (isPointless ? 0 : benefit);

/** The hull gets one attempt, so it waits for real damage and for the best mechanic aboard. */
function hullRepairBenefit({ ship, place }: Situation): number {
  if (ship.hullRepairTried || ship.hullTrauma < hullThreshold(ship) / 4) return 0;
  const skillAt = (seat: number): number =>
    characteristicFor(ship, seat, "mechanics") + ranksIn(ship, seat, "mechanics");
  const own = skillAt(place);
  return unless(
    isAnyoneAboard(ship, (_, seat) => seat !== place && skillAt(seat) > own),
    2,
  );
}

/** Only an engineer sees to the strain that a pilot takes by choice. With the hull gone, strain is beside the point. */
function strainRepairBenefit({ ship, place, temper }: Situation): number {
  const share = ship.systemStrain / strainThreshold(ship);
  const { role } = characterAt(ship, place);
  const tolerated = role === "engineer" || role === "astromech" ? 0.25 : temper.daring;
  return unless(ship.overwhelmed === "hull" || ship.systemStrain < 2 || share <= tolerated, 5 * share);
}

/** It sheds both ships' evasion and picks the zone struck. With neither to gain, it still makes evading free. */
function advantageBenefit({ ship, place }: Situation, foe: Ship | undefined): number {
  if (!foe || !canFly(characterAt(ship, place)) || barToDogfighting(ship) || hasAdvantage(ship, foe))
    return 0;
  const zones = defenseOf(foe, strongestZone(foe)) - defenseOf(foe, weakestZone(foe));
  const isWeaving = effectOn(foe, "evading") ?? effectOn(ship, "jinking");
  return zones + (isWeaving ? 1 : unless(ship.minions > 0 || bandBetween(ship, foe) > SHORT, 0.5));
}

function carriesGuided({ weapons }: Ship): boolean {
  return weapons.some(({ ammo, qualities }) => ammo > 0 && qualities.Guided > 0);
}

const JOBS: readonly Job[] = [
  { activity: "restart", reason: "it is the only way to get moving", benefit: () => 3 },
  { activity: "break free", reason: "it cannot fly until it does", benefit: () => 1 },
  {
    activity: "repair strain",
    reason: "the system strain is mounting",
    benefit: strainRepairBenefit,
  },
  { activity: "repair hull", reason: "the hull needs its one repair", benefit: hullRepairBenefit },
  {
    activity: "manual repairs",
    reason: "the hull needs its one repair",
    benefit: (situation) => hullRepairBenefit(situation) / 2,
  },
  {
    activity: "repair critical",
    reason: "a critical hit needs mending",
    benefit: ({ ship }) => ship.faults.reduce((worst, fault) => Math.max(worst, urgencyOf(fault)), 0),
  },
  {
    activity: "plot course",
    reason: "to ease the way through the terrain",
    isMinor: true,
    benefit: (situation) =>
      unless(
        !(situation.mission.flee || isRacing(situation)) || effectOn(situation.ship, "course plotted"),
        1.5,
      ),
  },
  {
    activity: "copilot",
    reason: "to help the pilot through the terrain",
    isMinor: true,
    benefit: (situation) =>
      unless(!isRacing(situation) || !isInTerrain(situation) || effectOn(situation.ship, "copilot"), 2),
  },
  {
    activity: "gain the advantage",
    reason: "to get past its weaving and its shields",
    benefit: advantageBenefit,
  },
  {
    activity: "boost shields",
    reason: "the ship can spare the strain",
    isMinor: true,
    benefit: ({ state, ship }, foe) =>
      unless(
        !foe ||
          effectOn(ship, "shields boosted") ||
          ship.systemStrain + 1 >= strainThreshold(ship) / 4 ||
          defenseOf(ship, exposedZone(state, ship)) === MOST_DEFENSE,
        0.8,
      ),
  },
  {
    activity: "fire discipline",
    reason: "to help the gunners",
    isMinor: true,
    benefit: ({ ship }, foe) =>
      unless(!foe || headcount(ship) === 1 || effectOn(ship, "fire discipline"), 0.7),
  },
  {
    activity: "slice",
    reason: "to weaken its shields",
    isMinor: true,
    benefit: (_, foe) =>
      unless(!foe || effectOn(foe, "sliced") || defenseOf(foe, strongestZone(foe)) === 0, 0.8),
  },
  {
    activity: "spoof",
    reason: "the enemy carries guided weapons",
    isMinor: true,
    benefit: ({ ship, foes }) => unless(!foes.some(carriesGuided) || effectOn(ship, "spoofing"), 0.6),
  },
];

const whenFighting =
  (benefit: number): Job["benefit"] =>
  (situation, foe) =>
    unless(
      !foe ||
        !situation.foes.some((each) => canHarm(situation.ship, each, bandBetween(situation.ship, each))),
      benefit,
    );

const whenThreatened =
  (benefit: number): Job["benefit"] =>
  ({ ship }, foe) =>
    unless(!foe || !canHarm(foe, ship, bandBetween(ship, foe)), benefit);

/** For a droid, or someone with talents. */
const ALL_JOBS: readonly Job[] = [
  ...JOBS,
  {
    activity: "full throttle",
    reason: "speed wins ground in a chase",
    benefit: (situation) => unless(!wantsSpeed(situation), 2),
  },
  { activity: "brilliant evasion", reason: "to get out of its sights", benefit: whenThreatened(4) },
  { activity: "corellian sendoff", reason: "two enemies are close together", benefit: whenThreatened(5) },
  { activity: "bad motivator", reason: "to silence its guns", benefit: whenThreatened(2) },
  { activity: "watch your back", reason: "fire is coming in", benefit: whenThreatened(1.2) },
  { activity: "target lock", reason: "to help the pilot's aim", benefit: whenFighting(1) },
  { activity: "on my order", reason: "to help the gunners", benefit: whenFighting(1.5) },
  { activity: "fire control", reason: "to help the gunners", benefit: whenFighting(1.5) },
  { activity: "field commander", reason: "to get more out of the crew", benefit: whenFighting(1) },
];

/** Repairing a critical hit has no one roll until the hit is picked. */
const MIDDLING = 0.5;
const FAIR_CHANCE = 0.4;

/** The best use of an action, for someone who is not firing. */
export function chooseJob(
  situation: Situation,
  quarry: Ship | undefined,
  except?: readonly ActivityName[],
): Order | undefined {
  const { state, ship, place } = situation;
  let best: Job | undefined;
  let highest = 0;
  for (const job of hasOwnActivities(situation) ? ALL_JOBS : JOBS) {
    const benefit = job.benefit(situation, quarry);
    if (benefit <= highest || except?.includes(job.activity) || !situation.can(job.activity)) continue;
    const activity = activityNamed(job.activity);
    const target = (activity.needsTarget && quarry) || ship;
    const intent = { state, ship, place, target, weapon: NONE };
    if (activity.objection?.(intent)) continue;
    const roll = activity.roll?.(intent);
    // Minions keep to what their group is trained for.
    if (job.isMinor && ship.minions > 0 && !ship.groupSkills.some((skill) => skill === roll?.skill)) continue;
    const chance = roll ? chanceOf(roll) : MIDDLING;
    const expected = job.isMinor && chance < FAIR_CHANCE ? 0 : benefit * chance;
    if (expected <= highest) continue;
    best = job;
    highest = expected;
  }
  return best && situation.order(best.activity, best.reason, quarry);
}
