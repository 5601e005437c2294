// Where to aim, and the harm to expect from a hit there, as a rough share of putting its target out of the fight.

import { chanceOfAtLeast } from "../../../dice/distribution.js";
import { chanceOfAtMost } from "../../../dice/gurps.js";
import type { BatteryUse } from "../questions.js";
import { armorAgainst, type Blow, toDestroy, toDisable } from "../round/damage.js";
import { hasGap } from "../ship.js";
import type { Ship } from "../state.js";
import { AIMS, type Aim, aimAt, hitPointsAt } from "../tables.js";
import type { Prospect } from "./prospect.js";

export interface Shot {
  use: BatteryUse;
  aim: Aim;
  expectedHarm: number;
}

/** The harm of losing all of its HP once. It is small, since a ship fights on far below 0. */
const HIT_POINTS_HARM = 0.25;
const MISFIRE_COST = 0.2;
const GOOD_DIE = 4.5;
const MOST_DICE = 8;

/** For each number of dice and each bar: the chance of reaching it, and the mean of how far they pass it. */
const ROW = 6 * MOST_DICE + 1;
const REACHES = Float64Array.from({ length: ROW * (MOST_DICE + 1) }, (_, index) =>
  chanceOfAtLeast(index % ROW, Math.floor(index / ROW)),
);
const EXCESS = REACHES.map((_, index) =>
  REACHES.subarray(index + 1, index - (index % ROW) + ROW).reduce((sum, chance) => sum + chance, 0),
);

function chanceToReach(count: number, bar: number): number {
  return bar > 6 * count ? 0 : (REACHES[count * ROW + Math.max(0, Math.ceil(bar))] as number);
}

function meanExcess(count: number, bar: number): number {
  if (bar >= 6 * count) return 0;
  const whole = Math.max(0, Math.floor(bar));
  return (EXCESS[count * ROW + whole] as number) - (bar - whole) * chanceToReach(count, whole + 1);
}

/** `stopped` is what the screen and the armor take from each hit. */
function harmOfHit(
  { dice, halved, disrupts }: Blow,
  target: Ship,
  stopped: number,
  isGap: boolean,
  systemHarm: number,
): number {
  const scale = dice[1] / (halved ? 2 : 1);
  const hitPoints = hitPointsAt(target.sm);
  const through = Math.min(
    scale * meanExcess(dice[0], stopped / scale),
    isGap ? toDestroy(target, true) : 4 * hitPoints,
  );
  const disables = chanceToReach(dice[0], (stopped + toDisable(target, isGap)) / scale);
  return (disrupts ? 0 : (HIT_POINTS_HARM * through) / hitPoints) + disables * systemHarm;
}

/** A good roll would take the ship to -1 times its HP, where it starts to roll to hold together. */
function mightDestroy(
  { dice, halved, disrupts }: Blow,
  target: Ship,
  stopped: number,
  isGap: boolean,
): boolean {
  const through = (GOOD_DIE * dice[0] * dice[1]) / (halved ? 2 : 1) - stopped;
  const taken = isGap ? Math.min(through, toDestroy(target, true)) : through;
  return !disrupts && target.damage + taken >= 2 * hitPointsAt(target.sm);
}

/** From this skill up, a critical failure is as rare as it can be. */
const STEADY_SKILL = 7;

/** A wild shot is likelier than usual to be a critical failure. */
export function riskAt(skill: number): number {
  return skill >= STEADY_SKILL ? 0 : MISFIRE_COST * (chanceOfAtMost(16) - chanceOfAtMost(skill + 9));
}

/** The penalties are alike for every slot, and for every gap. */
const AT_A_SLOT = AIMS["slot 1"].penalty;
const AT_A_GAP = AIMS["gap 1"].penalty;
const AT_A_WEAK_POINT = AIMS["weak point"].penalty;

/** One weapon's fire at a prospect, wherever it is aimed. */
export interface Volley {
  use: BatteryUse;
  blow: Blow;
  /** What the screen takes from each hit, less what the damage roll adds. */
  screen: number;
  skill: number;
  /** The hits to expect with a called shot's penalty. */
  hitsAt(penalty: number): number;
}

function harmOfVolley(
  { mark: { target }, stakes }: Prospect,
  volley: Volley,
  penalty: number,
  armor: number,
  place: "any slot" | "slot" | "gap",
): number {
  const hits = volley.hitsAt(penalty);
  if (hits === 0) return 0;
  const stopped = volley.screen + armor;
  const isGap = place === "gap";
  if (stakes.isWantedWhole && mightDestroy(volley.blow, target, stopped, isGap)) return 0;
  // One system can be lost only once, however many hits find it.
  const systemHarm = place === "any slot" ? stakes.harmAtRandom : stakes.prizeHarm / Math.max(1, hits);
  return hits * harmOfHit(volley.blow, target, stopped, isGap, systemHarm) - riskAt(volley.skill + penalty);
}

function keepBetter(shot: Shot, aim: Aim, expectedHarm: number): void {
  if (expectedHarm <= shot.expectedHarm) return;
  shot.aim = aim;
  shot.expectedHarm = expectedHarm;
}

/** Only a skilled shot is worth calling. */
export function bestAim(prospect: Prospect, volley: Volley): Shot {
  const { state, mark } = prospect;
  const { target, section } = mark;
  const { use, blow, skill } = volley;
  const dr = target.figures.armor[section];
  const armor = armorAgainst(state, target, dr, blow.divisor, "hull");
  const expectedHarm = Math.max(0, harmOfVolley(prospect, volley, 0, armor, "any slot"));
  const shot: Shot = { use, aim: "hull", expectedHarm };
  if (skill < 12) return shot;

  const { prize } = prospect.stakes;
  if (prize)
    keepBetter(shot, aimAt(prize.slot, false), harmOfVolley(prospect, volley, AT_A_SLOT, armor, "slot"));
  if (skill < 14 || armor < toDisable(target, true)) return shot;
  const weakArmor = armorAgainst(state, target, dr, blow.divisor, "weak point");
  keepBetter(shot, "weak point", harmOfVolley(prospect, volley, AT_A_WEAK_POINT, weakArmor, "any slot"));
  if (prize && hasGap(prize))
    keepBetter(shot, aimAt(prize.slot, true), harmOfVolley(prospect, volley, AT_A_GAP, 0, "gap"));
  return shot;
}
