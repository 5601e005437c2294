// A capital ship's guns, fired together.
import { at, countOf } from "../../../base/lists.js";
import { type Bar, forbidden, impossible, pick } from "../../../engine/question.js";
import { reveal } from "../../../engine/table.js";
import { named } from "../crew.js";
import { nextTurn } from "../effects.js";
import type { Actor, Intent, Table } from "../game.js";
import type { ActivityName } from "../questions.js";
import { attempt, type CheckRoll, checkRoll } from "../rolls.js";
import { isCapital, looksCapital, zoneToward } from "../ship.js";
import { NONE, type State } from "../state.js";
import { AVERAGE, ZONE_SETS, ZONES } from "../tables.js";
import { batteryOf, dischargeAll, firesOnlyDown, mountsIn, readyMounts, weaponAt } from "../weapons.js";
import type { Activity } from "./activity.js";
import { firing, ONE_GUN, objectionToShot, objectionToWeapon } from "./attacks.js";
import { checkOf } from "./rolled-check.js";
import { spendSymbols } from "./spending.js";

export const BARRAGE_SPEED = 3;
const ADVANTAGE_PER_UPGRADE = 2;

const TOO_SMALL = forbidden("it takes a ship of silhouette 5 or more");
const TOO_FAST = forbidden(`it takes speed ${BARRAGE_SPEED} or less`);
const SMALL_TARGET = forbidden("the target must be of silhouette 5 or more");
const NO_ARC = impossible("the weapon fires only down, into none of the arcs");

function barToBarrage({ ship }: Actor): Bar | undefined {
  if (!isCapital(ship)) return TOO_SMALL;
  return ship.speed > BARRAGE_SPEED ? TOO_FAST : undefined;
}

/** Every weapon of the intent's type in the arc that faces its target. */
export function batteryFor({ ship, target, weapon }: Intent): number[] {
  return batteryOf(ship, weapon, [zoneToward(ship, target)]);
}

function objectionToBattery(intent: Intent): Bar | undefined {
  return objectionToShot(intent) ?? (mountsIn(intent.ship, batteryFor(intent)) < 2 ? ONE_GUN : undefined);
}

function fireBattery(intent: Intent): number {
  const battery = batteryFor(intent);
  const mounts = mountsIn(intent.ship, battery);
  dischargeAll(intent, battery);
  return mounts;
}

function barrage(
  mode: "concentrated barrage" | "overwhelming barrage",
  objection: Activity["objection"],
): Activity {
  return { ...firing(mode, fireBattery, objection), bar: barToBarrage };
}

/** Unless the book is followed, a Blanket Barrage is laid even on a failed check. */
export function cannotFail({ settings }: State, activity: ActivityName): boolean {
  return activity === "blanket barrage" && !settings.byTheBook;
}

function blanketRoll(intent: Intent): CheckRoll {
  return checkRoll(intent, "Blanket Barrage", "gunnery", AVERAGE);
}

/** The sets of arcs that the ready guns can cover, less any to which an arc could be added for no more guns. */
function coversOnOffer({ ship, weapon }: Intent): number[] {
  const gunsIn = (arcs: readonly number[]): number =>
    countOf(batteryOf(ship, weapon, arcs), (index) => index === weapon || readyMounts(ship, index) > 0);
  const cover = [...ZONES.keys()].filter((zone) => gunsIn([zone]) > 0);
  const isWorthOffering = (arcs: readonly number[]): boolean =>
    arcs.every((arc) => cover.includes(arc)) &&
    cover.every((arc) => arcs.includes(arc) || gunsIn([...arcs, arc]) > gunsIn(arcs));
  return [...ZONE_SETS.keys()].filter((set) => isWorthOffering(at(ZONE_SETS, set)));
}

function layBlanket(intent: Intent, table: Table): void {
  const { state, ship, place, weapon } = intent;
  const { byTheBook } = state.settings;
  const input = pick("arcs", coversOnOffer(intent));
  const arcs = at(
    ZONE_SETS,
    table.choose({ kind: "arc", ship: ship.id, crew: named(ship, place), weapon, input }),
  );
  reveal(ship, table);
  const tally = attempt(intent, blanketRoll(intent), table);
  dischargeAll(intent, batteryOf(ship, weapon, arcs));

  const check = checkOf(intent, tally, "blanket barrage");
  const { good } = check;
  const isLaid = check.passed || cannotFail(state, "blanket barrage");
  const upgrades = isLaid ? 1 + Math.floor(good.plain / ADVANTAGE_PER_UPGRADE) : 0;
  table.log({
    type: "task",
    ship: ship.id,
    place,
    task: "blanket barrage",
    passed: isLaid,
    amount: upgrades,
  });
  if (isLaid) {
    good.plain %= ADVANTAGE_PER_UPGRADE;
    for (const subject of byTheBook ? arcs : [NONE])
      ship.effects.push({
        kind: "blanket",
        value: upgrades,
        subject,
        weapon,
        ends: nextTurn(intent, "turn end"),
      });
  }
  spendSymbols(check, table);
}

export const BARRAGES: Record<`${"concentrated" | "overwhelming" | "blanket"} barrage`, Activity> = {
  "concentrated barrage": barrage("concentrated barrage", (intent) =>
    looksCapital(intent.target) ? objectionToBattery(intent) : SMALL_TARGET,
  ),
  "overwhelming barrage": barrage("overwhelming barrage", objectionToBattery),
  "blanket barrage": {
    takes: "action",
    needsWeapon: true,
    bar: barToBarrage,
    objection: (intent) =>
      firesOnlyDown(weaponAt(intent.ship, intent.weapon)) ? NO_ARC : objectionToWeapon(intent),
    roll: blanketRoll,
    perform: layBlanket,
  },
};
