import { bestOf, countOf, numberAt, sumOf } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { idsOf, isSameSide } from "../../../engine/stances.js";
import { isFighting, type ShipId, shipOf } from "../../../engine/state.js";
import type { AttackQuestion } from "../questions.js";
import { areGrappled } from "../round/grapples.js";
import { canLose, roomFor } from "../round/losses.js";
import { sensorsOf } from "../ship.js";
import type { Ship, State, Weapon } from "../state.js";
import {
  type Aim,
  CLOSE,
  type Condition,
  isTorpedo,
  MOST_STACKS,
  NO_RESERVE,
  POINT_DEFENSES,
  type WeaponType,
} from "../tables.js";
import { canFire, canGivePointDefense } from "../weapons.js";
import { type FireOrder, fireOrders, HOLD_FIRE } from "./answers.js";
import { type Mission, missionOf, mustLast, prioritiesOf } from "./mission.js";
import { patienceIn, type Temper } from "./temper.js";
import {
  Defender,
  danger,
  edgeOver,
  failing,
  isArmed,
  landing,
  mightOf,
  type Prospect,
  prospectOf,
  rivalOf,
  shotWith,
} from "./threat.js";

/** In a fleet action each ship weighs only a few of the enemies, and its neighbors weigh others. */
const MOST_CONSIDERED = 4;
/** The value of a target that cannot shoot back, where one that can is worth 1. */
const DISARMED_VALUE = 0.3;
/** With this many torpedoes or fewer in a launcher, it waits for a fair shot. */
const FEW_TORPEDOES = 6;
/** The chance of landing that makes a fair shot, while its patience lasts. */
const FAIR_SHOT = 0.2;
/** A Hull that its best weapon gets through less often than this has to be worn down first. */
const TOUGH_HULL = 0.5;

/** Conditions pay through the shots that follow them, so a side with few ships aims only when a plain attack would do far less. */
const FEW_SHIPS = 2;
const LEAST_PLAIN_SHARE = 0.25;

const SOFT_SPOTS = ["sensors", "maneuverability", "hull"] as const;
/** What a targeted attack inflicts if it gets through. */
const AIMED_CONDITIONS = 2;

/** An enemy under consideration. */
interface Mark {
  defender: Defender;
  /** What is left to gain from it, after the fire already sent its way. */
  valueLeft: number;
  /** What the shots already sent its way are aimed for. */
  aims: Aim[];
}

/** One ship's orders, as they are worked out weapon by weapon. */
interface Salvo {
  state: State;
  ship: Ship;
  temper: Temper;
  /** The enemies that need only lose one system. */
  cripple: Mission["cripple"];
  /** Some weapon has more than one target to choose from. */
  hasChoiceOfTargets: boolean;
  /** Why it has picked on one enemy, if it has. */
  focus?: string;
  defenders: Defender[];
  marks: Mark[];
  savesTorpedoes: boolean;
  wearsDown: boolean;
}

export function chooseTargets(
  question: AttackQuestion,
  state: State,
  temper: Temper,
): Suggestion<AnswerTo<AttackQuestion["input"]>> {
  const ship = shipOf(state, question.ship);
  const mission = missionOf(state, ship);
  if (mission.holdFire || (ship.hidden && mustLast(mission)))
    return { answer: fireOrders(question, state, () => HOLD_FIRE), reason: "holding its fire" };
  const priority = prioritiesOf(state, ship, mission);
  const salvo: Salvo = {
    state,
    ship,
    temper,
    cripple: mission.cripple,
    hasChoiceOfTargets: question.input.shots.some(({ target }) => target.options.length > 2),
    focus: undefined,
    defenders: [],
    marks: [],
    savesTorpedoes: false,
    wearsDown: false,
  };
  const first = idsOf(priority.ships);
  const reserve = systemInReserve(salvo);
  const answer = fireOrders(question, state, (weapon, targets) => {
    if (weapon.type === reserve) return HOLD_FIRE;
    if (weapon.type === "grappler") return grapple(salvo, targets);
    if (first.length === 0) return shoot(salvo, weapon, targets);
    const wanted = first.filter((id) => targets.includes(id));
    if (wanted.length > 0) salvo.focus = priority.why;
    return shoot(salvo, weapon, wanted.length > 0 ? wanted : targets);
  });
  return { answer, reason: reasonFor(salvo, reserve !== undefined) };
}

/** A weapon that holds fire has no line in the log, so one reason has to explain them all. */
function reasonFor({ focus, wearsDown, savesTorpedoes }: Salvo, keepsGun: boolean): string {
  const usual = wearsDown ? "wearing the enemy down" : "firing where it does the most harm";
  const firing = focus ? `going for ${focus}` : usual;
  if (keepsGun && savesTorpedoes) return `${firing}, with a gun on point defense and torpedoes saved`;
  if (keepsGun) return `${firing}, with a gun kept back for point defense`;
  return savesTorpedoes ? `${firing}, with torpedoes saved for a better shot` : firing;
}

/** Neither ship can evade the other afterwards, so it grapples only a ship that cannot shoot. */
function grapple({ state, ship }: Salvo, targets: readonly ShipId[]): FireOrder {
  const prize = targets.find((id) => {
    const target = shipOf(state, id);
    return isFighting(target) && !isArmed(state, target) && !areGrappled(state, ship.id, id);
  });
  return prize === undefined ? HOLD_FIRE : { target: prize, aim: "damage" };
}

function shoot(salvo: Salvo, weapon: Weapon, targets: readonly ShipId[]): FireOrder {
  const { state, ship } = salvo;
  const mark = bestMark(salvo, weapon, targets);
  const target = mark.defender.ship;
  const isScarce = isTorpedo(weapon.type) && weapon.ammo !== null && weapon.ammo <= FEW_TORPEDOES;
  if (isScarce && chanceToLand(ship, weapon, mark.defender) < FAIR_SHOT * patienceIn(state.round)) {
    salvo.savesTorpedoes = true;
    return HOLD_FIRE;
  }

  const system = salvo.cripple.find(({ ship: other }) => other.id === target.id)?.system;
  if (system) return { target: target.id, aim: system === "weapons" ? "weapon offline" : "drive offline" };

  const { plain, aimed } = mark.defender.blowFrom(ship, weapon);
  if (salvo.hasChoiceOfTargets) mark.valueLeft *= 1 - chanceToLand(ship, weapon, mark.defender) * plain;
  const isPlainBest = plain >= aimed || (plain >= aimed * LEAST_PLAIN_SHARE && hasFewShips(state, ship));
  const aim = isPlainBest ? "damage" : weakSpot(state, ship, mark, plain / aimed);
  mark.aims.push(aim);
  salvo.wearsDown ||= aim !== "damage";
  return { target: target.id, aim };
}

function hasFewShips(state: State, ship: Ship): boolean {
  return countOf(state.ships, (other) => isSameSide(ship, other) && isFighting(other)) <= FEW_SHIPS;
}

function bestMark(salvo: Salvo, weapon: Weapon, targets: readonly ShipId[]): Mark {
  const { state, ship } = salvo;
  const considered = Math.min(targets.length, MOST_CONSIDERED);
  const spare = targets.length - considered;
  // Each ship starts at a different enemy, by its place in its own side, since an id would count hidden ships.
  const first =
    spare && countOf(state.ships, (other) => isSameSide(ship, other) && other.id < ship.id) % (spare + 1);
  let best = markOn(salvo, numberAt(targets, first));
  if (considered === 1) return best;

  let highest = Number.NEGATIVE_INFINITY;
  for (let place = first; place < first + considered; place++) {
    const id = numberAt(targets, place);
    const might = mightOf(ship, weapon, defenderOf(salvo, id));
    // It would be no better even if it were sure to hit.
    if (might <= highest) continue;
    const mark = markOn(salvo, id);
    const expectedDamage = mark.valueLeft * (chanceToLand(ship, weapon, mark.defender) * might);
    if (expectedDamage <= highest) continue;
    best = mark;
    highest = expectedDamage;
  }
  return best;
}

function defenderOf({ state, ship, defenders }: Salvo, id: ShipId): Defender {
  for (const defender of defenders) if (defender.ship.id === id) return defender;
  const defender = new Defender(state, shipOf(state, id), ship);
  defenders.push(defender);
  return defender;
}

function markOn(salvo: Salvo, id: ShipId): Mark {
  const { state, marks, hasChoiceOfTargets } = salvo;
  for (const mark of marks) if (mark.defender.ship.id === id) return mark;
  const defender = defenderOf(salvo, id);
  let valueLeft = isArmed(state, defender.ship) ? 1 : DISARMED_VALUE;
  const aims: Aim[] = [];
  for (const attack of state.attacks) {
    if (attack.target !== id) continue;
    if (hasChoiceOfTargets) valueLeft *= 1 - danger(state, attack, defender);
    aims.push(attack.aim);
  }
  const mark = { defender, valueLeft, aims };
  marks.push(mark);
  return mark;
}

function chanceToLand(ship: Ship, { type }: Weapon, defender: Defender): number {
  const band = bandBetween(ship, defender.ship);
  const arrivesNow = band === CLOSE || !isTorpedo(type);
  const sensors = sensorsOf(ship) + (arrivesNow ? edgeOver(ship, defender.ship) : 0);
  return landing(type, band, sensors, ship.losses.weapons, defender);
}

function threatOf(ship: Ship, weapon: Weapon, defender: Defender): number {
  return chanceToLand(ship, weapon, defender) * mightOf(ship, weapon, defender);
}

/**
 * It wears down a Hull that its best weapon cannot pierce, and otherwise aims for whatever is soundest. Each loss is
 * worth less than the last, so it goes over to plain attacks, which are worth `plainShare` of a first aimed one.
 */
function weakSpot(state: State, ship: Ship, { defender, aims }: Mark, plainShare: number): Aim {
  const target = defender.ship;
  const canPierce = ship.weapons.some(
    (weapon) => canFire(state, ship, weapon) && defender.blowFrom(ship, weapon).through >= TOUGH_HULL,
  );
  if (!canPierce && roomFor(target, "hull") > 0) return "hull";
  const soundness = (spot: Condition): number =>
    (roomFor(target, spot) - AIMED_CONDITIONS * countOf(aims, (aim) => aim === spot)) / MOST_STACKS;
  const spot = bestOf(SOFT_SPOTS, soundness);
  if (spot && soundness(spot) > plainShare) return spot;
  return !canPierce && canLose(target, "weapon offline") ? "weapon offline" : "damage";
}

/** The PDCs or the lasers, if all of them together are worth more held back than fired. */
function systemInReserve(salvo: Salvo): WeaponType | undefined {
  const { state, ship, temper } = salvo;
  const rival = rivalOf(state, ship);
  if (!rival || !facesTorpedoes(state, ship, rival)) return undefined;
  const band = bandBetween(ship, rival);
  const guns = ship.weapons.filter((weapon) => canGivePointDefense(state, ship, weapon));
  const isFreeAnyway = ({ type, reach }: Weapon): boolean =>
    reach < band || (type === "pdc" && ship.passing.multiTargeting);
  if (guns.length === 0 || guns.some(isFreeAnyway)) return undefined;

  const saved = savedByReserve(state, ship, rival);
  if (saved <= 0) return undefined;
  const defender = defenderOf(salvo, rival.id);
  let cheapest: WeaponType | undefined;
  let least = saved * temper.caution;
  for (const type of POINT_DEFENSES) {
    if (!guns.some((gun) => gun.type === type)) continue;
    const forgone = sumOf(guns, (gun) => (gun.type === type ? threatOf(ship, gun, defender) : 0));
    if (forgone >= least) continue;
    cheapest = type;
    least = forgone;
  }
  return cheapest;
}

function facesTorpedoes(state: State, ship: Ship, rival: Ship): boolean {
  return (
    state.attacks.some(
      ({ target, arrives, type }) => target === ship.id && arrives <= state.round && isTorpedo(type),
    ) ||
    (bandBetween(ship, rival) === CLOSE &&
      rival.weapons.some((weapon) => isTorpedo(weapon.type) && canFire(state, rival, weapon)))
  );
}

/** The harm that a gun held back would stop: of the torpedoes that arrive this round, and those that a Close rival could add. */
function savedByReserve(state: State, ship: Ship, rival: Ship): number {
  const defender = new Defender(state, ship, rival);
  let ifBusy = 0;
  let ifReady = 0;
  const weigh = ({ might, toShootDown, toEvade }: Prospect): void => {
    ifBusy += failing(toShootDown + NO_RESERVE) * failing(toEvade) * might;
    ifReady += failing(toShootDown) * failing(toEvade) * might;
  };
  for (const attack of state.attacks)
    if (attack.target === ship.id && attack.arrives <= state.round)
      weigh(prospectOf(state, attack, defender, edgeOver(shipOf(state, attack.attacker), ship)));
  if (bandBetween(ship, rival) === CLOSE)
    for (const weapon of rival.weapons)
      if (isTorpedo(weapon.type) && canFire(state, rival, weapon))
        weigh(shotWith(rival, weapon, defender, edgeOver(rival, ship)));
  return ifBusy - ifReady;
}
