// Fortune, which sets a die of one's own test or stops harm, and the Master Officer who sets a die for nothing.

import { at, bestOf, numberAt, times } from "../../../base/lists.js";
import { pick } from "../../../engine/question.js";
import { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { officerAt } from "../crew.js";
import { type Attempt, type TestResult, type TestRoll, withDie } from "../dice.js";
import type { Table } from "../game.js";
import { DECLINED, type FortuneQuestion, type Purchase, type SoakQuestion } from "../questions.js";
import type { Ship, State } from "../state.js";
import { DRAMA_DIE } from "../tables.js";
import { officerOver } from "./benefits.js";

const HIGHEST_FACE = 6;
const MOST_OFFERED = 3;
/** The question's options, for each number of purchases. */
const OFFERS = times(MOST_OFFERED + 1, (count) =>
  pick("purchase", [DECLINED, ...times(count, (place) => place)]),
);

/** What a test is rolled for. */
export interface Stakes {
  hasFailed(result: TestResult): boolean;
  /** What a result earns, such as progress or stunt points. More is better. */
  gain(result: TestResult): number;
  /** What the gain counts, where it is more than passing. */
  unit?: string;
  /** Doubles earn something, so a lower face may be worth buying. */
  wantsDoubles?: boolean;
  /** The ships whose own rolls it has to beat. */
  rivals?: readonly ShipId[];
}

function fortuneOf(ship: Ship, crew: number | undefined): number {
  return crew === undefined ? 0 : officerAt(ship, crew).fortune;
}

/** The guns aim themselves, so nobody's luck helps point defense. */
export function maySetDie(ship: Ship, { purpose, crew }: TestRoll): boolean {
  return purpose !== "point defense" && (fortuneOf(ship, crew) > 0 || officerOver(ship, crew) !== undefined);
}

/** One die of a test may be set: by the roller's Fortune or else, if it has failed, by an officer. */
export function offerDie(state: State, attempt: Attempt, stakes: Stakes, table: Table): void {
  const { roll, result } = attempt;
  const ship = shipOf(state, roll.ship);
  if (!maySetDie(ship, roll)) return;
  const failed = stakes.hasFailed(result);
  const gainNow = stakes.gain(result);
  const isAllWon = !failed && gainNow > 0 && !stakes.unit;
  if (isAllWon) return;
  const sight = new Sight(state, ship.side);
  const isBlind =
    (roll.versus !== undefined && !sight.knows(roll.versus)) ||
    stakes.rivals?.some((id) => !sight.knows(id) || !sight.seesDice(id, undefined));
  if (isBlind && !failed) return;

  const offer = (crew: number, isFree: boolean): boolean => {
    const purse = isFree ? undefined : fortuneOf(ship, crew);
    const purchases = isBlind
      ? largestPurchase(result, purse)
      : purchasesToOffer(helpfulPurchases(attempt, stakes, gainNow, purse));
    if (purchases.length === 0) return false;
    const question: FortuneQuestion = {
      kind: "fortune",
      ship: ship.id,
      crew,
      untold: true,
      test: roll.label ?? roll.purpose,
      failed,
      unit: stakes.unit,
      purchases,
      input: at(OFFERS, purchases.length),
    };
    const purchase = purchases[table.offer(question)];
    if (!purchase) return false;
    const { die, from, face, cost, total } = purchase;
    const officer = officerAt(ship, crew);
    officer.fortune = Math.max(0, officer.fortune - cost);
    officer.hasSetDie ||= isFree;
    attempt.result = withDie(attempt, die, face);
    attempt.events.push({ type: "die set", ship: ship.id, crew, die, from, face, cost, total });
    return true;
  };

  if (roll.crew !== undefined && offer(roll.crew, false)) return;
  const officer = officerOver(ship, roll.crew);
  if (failed && officer !== undefined) offer(officer, true);
}

/** The Fortune that there is to spend. An officer needs none. */
type Purse = number | undefined;

/** A face costs its own number, and twice that on the Drama Die. */
function costOf(die: number, face: number, purse: Purse): number {
  return purse === undefined ? 0 : face * (die === DRAMA_DIE ? 2 : 1);
}

function highestFace(die: number, purse: Purse): number {
  return purse === undefined
    ? HIGHEST_FACE
    : Math.min(HIGHEST_FACE, Math.floor(purse / costOf(die, 1, purse)));
}

/** For each die, the faces that earn more than any cheaper one. */
function helpfulPurchases(
  attempt: Attempt,
  { gain: gainOf, unit, wantsDoubles }: Stakes,
  gainNow: number,
  purse: Purse,
): Required<Purchase>[] {
  const { faces } = attempt.result;
  const changes: Required<Purchase>[] = [];
  for (let die = 0; die < faces.length; die++) {
    const from = numberAt(faces, die);
    let toBeat = gainNow;
    for (let face = wantsDoubles ? 1 : from + 1; face <= highestFace(die, purse); face++) {
      const result = withDie(attempt, die, face);
      const gain = gainOf(result);
      if (gain <= toBeat) continue;
      changes.push({ die, from, face, cost: costOf(die, face, purse), total: result.total, gain });
      if (!unit) break;
      toBeat = gain;
    }
  }
  return changes;
}

/** The cheapest that helps, and the best of the dearer ones that help more. */
function purchasesToOffer(changes: readonly Required<Purchase>[]): Purchase[] {
  const kept: Purchase[] = [];
  for (let next = cheapestOver(changes, -1); next; next = cheapestOver(changes, next.gain)) kept.push(next);
  return kept.filter((_, place) => place === 0 || place > kept.length - MOST_OFFERED);
}

/** Of those that earn more than `gain`. At the same cost, the one that earns most. */
function cheapestOver(changes: readonly Required<Purchase>[], gain: number): Required<Purchase> | undefined {
  let best: Required<Purchase> | undefined;
  for (const change of changes)
    if (change.gain > gain && (!best || (best.cost - change.cost || change.gain - best.gain) > 0))
      best = change;
  return best;
}

/** To say what would be enough would give away an enemy's figures, so it offers the most that one die can add. */
function largestPurchase({ faces, total }: TestResult, purse: Purse): Purchase[] {
  const changes = faces.map((from, die): Purchase => {
    const face = highestFace(die, purse);
    return { die, from, face, cost: costOf(die, face, purse), total: total + face - from, gain: undefined };
  });
  const best = bestOf(changes, (change) => change.total);
  return best && best.total > total ? [best] : [];
}

/** Returns the Fortune spent, each point of which stops one of harm. Play waits only if that would keep them standing. */
export function soak(ship: Ship, crew: number, damage: number, table: Table): number {
  const officer = officerAt(ship, crew);
  const most = Math.min(damage, officer.fortune);
  if (most <= 0) return 0;
  const toStand = damage - (officer.health - officer.harm) + 1;
  if (toStand > most) return 0;
  const question: SoakQuestion = {
    kind: "soak",
    ship: ship.id,
    crew,
    untold: true,
    damage,
    input: pick("Fortune", toStand > 0 && toStand < most ? [0, toStand, most] : [0, most]),
  };
  const spent = toStand > 0 ? table.choose(question) : table.offer(question);
  officer.fortune = Math.max(0, officer.fortune - spent);
  return spent;
}
