// Stunt points may be spent at any time in a round, so each stunt is offered at the moment when it would matter.
import { type AnswerTo, amount, type Bar, impossible, pick } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { idsOf, openHostilities, opponentsOf, targetsOf } from "../../../engine/stances.js";
import { isFighting, type ShipId, shipOf } from "../../../engine/state.js";
import { officerFor, skillOf } from "../crew.js";
import type { Table } from "../game.js";
import { NOBODY, type Stunt, type StuntQuestion } from "../questions.js";
import type { Ship, State, Weapon } from "../state.js";
import type { GuidedTest } from "../tables.js";
import { isUnaware } from "../targets.js";
import { canFire, instantReach } from "../weapons.js";
import { arrivingAt, canEvade, canShootDown } from "./incoming.js";
import { mishap } from "./mishap.js";

type Moment = GuidedTest | "attacks" | "damage";
type RealStunt = Exclude<Stunt, "none">;

/** `step` is how many points buy each further level, for the stunts that have levels. */
export const STUNTS: Record<RealStunt, { cost: number; step?: number; hostile?: true }> = {
  guidance: { cost: 1, step: 1 },
  "blinding maneuver": { cost: 1, step: 1, hostile: true },
  "multi-targeting": { cost: 2 },
  "on-target": { cost: 2, step: 2 },
  tactics: { cost: 2, step: 2, hostile: true },
  "evasive action": { cost: 3, step: 3 },
  "perceived weakness": { cost: 3 },
  "precise hit": { cost: 4 },
  "set-up": { cost: 4, step: 2, hostile: true },
};

const OFFERED: Record<Moment, readonly RealStunt[]> = {
  maneuver: ["guidance", "set-up", "tactics"],
  "electronic warfare": ["guidance", "blinding maneuver"],
  attacks: ["on-target", "multi-targeting"],
  evasion: ["guidance"],
  "point defense": ["guidance"],
  damage: ["evasive action", "perceived weakness", "precise hit"],
  "damage control": ["guidance"],
};

const TOO_DEAR = impossible("it costs more stunt points than are left");
const TOO_FEW = impossible("that stunt costs more points than that");
const NO_USE = impossible("it would have no effect now");
const NO_ENEMY = impossible("there is no enemy to use it on");

/** What a stunt really costs, of the points put up for it. */
function pointsSpent(stunt: RealStunt, offered: number): number {
  const { cost, step } = STUNTS[stunt];
  return step ? offered - ((offered - cost) % step) : cost;
}

export function offerStunts(state: State, moment: Moment, table: Table): void {
  if (!state.settings.command) return;
  for (const ship of state.ships) if (isFighting(ship)) offerStuntsTo(state, ship, moment, table);
}

/** Nobody rolls in the round of an ambush. */
function rollsElectronicWarfare(state: State, ship: Ship): boolean {
  const isAmbush = state.ships.some((other) => isFighting(other) && other.passing.ambushing);
  return !isAmbush && !ship.hidden && !isUnaware(state, ship);
}

/** The weapon could make an attack that arrives this round. */
function canLandNow(state: State, ship: Ship, weapon: Weapon): boolean {
  return (
    !ship.passing.surprised &&
    canFire(state, ship, weapon) &&
    targetsOf(state, ship).some((target) => bandBetween(ship, target) <= instantReach(weapon))
  );
}

function couldCount(state: State, ship: Ship, stunt: RealStunt, moment: Moment): boolean {
  switch (stunt) {
    case "guidance":
      if (moment === "evasion") return arrivingAt(state, ship).some((attack) => canEvade(state, attack));
      if (moment === "point defense")
        return arrivingAt(state, ship).some((attack) => canShootDown(state, attack));
      return moment !== "electronic warfare" || rollsElectronicWarfare(state, ship);
    case "multi-targeting":
      return ship.weapons.some((weapon) => weapon.type === "pdc" && canLandNow(state, ship, weapon));
    case "on-target":
      return (
        ship.weapons.some((weapon) => canLandNow(state, ship, weapon)) ||
        state.attacks.some(
          (attack) =>
            attack.attacker === ship.id &&
            attack.weapon !== null &&
            attack.arrives <= state.round &&
            canEvade(state, attack),
        )
      );
    case "evasive action":
      return state.hits.some(({ target, dice }) => target === ship.id && dice > 0);
    case "perceived weakness":
    case "precise hit":
      return state.hits.some(
        ({ attacker, weapon, dice }) => attacker === ship.id && weapon !== null && dice > 0,
      );
    default:
      return true;
  }
}

export function offerStuntsTo(state: State, ship: Ship, moment: Moment, table: Table): void {
  const test = moment === "attacks" || moment === "damage" ? null : moment;
  let stunts = OFFERED[moment];
  while (ship.passing.stuntPoints > 0) {
    const points = ship.passing.stuntPoints;
    const foes = idsOf(opponentsOf(state, ship));
    const choice = pick<Stunt>("stunt", ["none", ...stunts], (stunt) => {
      if (stunt === "none") return undefined;
      if (STUNTS[stunt].cost > points) return TOO_DEAR;
      if (!couldCount(state, ship, stunt, moment)) return NO_USE;
      return STUNTS[stunt].hostile && foes.length === 0 ? NO_ENEMY : undefined;
    });
    if (choice.options.length === 1) return;

    const needsEnemy = foes.length > 0 && stunts.some((stunt) => STUNTS[stunt].hostile);
    const {
      stunt,
      points: offered,
      enemy,
    } = table.choose<StuntQuestion>({
      kind: "stunt",
      ship: ship.id,
      crew: officerFor(ship, "captain"),
      test,
      input: {
        stunt: choice,
        points: amount("points", 1, points),
        enemy: pick("enemy", needsEnemy ? foes : [NOBODY]),
      },
    });
    if (stunt === "none") return;
    perform(state, ship, { stunt, points: pointsSpent(stunt, offered), enemy, test }, table);
    stunts = stunts.filter((other) => other !== stunt);
  }
}

export function objectionToStunt(
  _: StuntQuestion,
  { stunt, points }: AnswerTo<StuntQuestion["input"]>,
): Bar | undefined {
  return stunt !== "none" && STUNTS[stunt].step && points < STUNTS[stunt].cost ? TOO_FEW : undefined;
}

interface StuntPurchase {
  stunt: RealStunt;
  points: number;
  enemy: ShipId;
  test: GuidedTest | null;
}

function perform(
  state: State,
  ship: Ship,
  { stunt, points, enemy, test }: StuntPurchase,
  table: Table,
): void {
  const { passing } = ship;
  const { hostile } = STUNTS[stunt];
  const half = Math.floor(points / 2);
  passing.stuntPoints -= points;
  if (hostile) openHostilities(state, ship, shipOf(state, enemy), table);
  table.log({ type: "stunt", ship: ship.id, stunt, points, target: hostile ? enemy : undefined });

  switch (stunt) {
    case "guidance":
      if (test) passing.guidance = [...passing.guidance, { test, bonus: points }];
      break;
    case "blinding maneuver":
      shipOf(state, enemy).passing.blinded += points;
      break;
    case "multi-targeting":
      passing.multiTargeting = true;
      break;
    case "on-target":
      passing.onTarget += half;
      break;
    case "tactics":
      shipOf(state, enemy).outwitted += half;
      break;
    case "evasive action":
      passing.extraHullDice += points / 3;
      break;
    case "perceived weakness":
      passing.perceivedWeakness = true;
      break;
    case "precise hit":
      passing.preciseHit = true;
      break;
    case "set-up": {
      const leadership = skillOf(ship, officerFor(ship, "captain"), "leadership");
      state.attacks.push({
        ...mishap(state, "hazard", ship, shipOf(state, enemy), half),
        sensors: leadership + half,
      });
    }
  }
}
