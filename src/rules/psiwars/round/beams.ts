import { at } from "../../../base/lists.js";
import { type Hand, levelOf, UNNAMED } from "../crew.js";
import type { Table } from "../game.js";
import { rangeBetween } from "../ranges.js";
import { attempt, mayTry } from "../rolls.js";
import type { Battery, Ship, State } from "../state.js";
import { BATTERIES, categoryOf } from "../tables.js";
import { type BeamBattery, batteryName, beamDice, beamOf, isHalfDamage } from "../weapons.js";
import { beamAttackRoll, calledSystem, hitsFrom, type Mark } from "./aiming.js";
import { leaveFormation, settle } from "./consequences.js";
import type { Blow } from "./damage.js";
import { type Burst, defend, hitsIn, isCritical } from "./defenses.js";
import { suffer } from "./survival.js";

export function beamBlow(
  ship: Ship,
  battery: BeamBattery,
  { range }: Pick<Mark, "range">,
  hand?: Hand,
): Blow {
  return {
    dice: beamDice(ship, battery),
    divisor: beamOf(battery).divisor,
    halved: isHalfDamage(ship, battery, range),
    disrupts: battery.weapon === "disruptor",
    hand,
  };
}

/** A battery's fire at one target. `hand` makes the first of its attacks, and unnamed crew the rest. */
export function fireBeam(
  state: State,
  ship: Ship,
  battery: BeamBattery,
  hand: Hand,
  attacks: number,
  shots: number,
  mark: Mark,
  table: Table,
): void {
  const bursts: Burst[] = [];
  let tried = 0;
  let misfires = 0;
  for (let attack = 0; attack < attacks; attack++) {
    const roll = beamAttackRoll(state, ship, battery, attack === 0 ? hand : UNNAMED, shots, mark);
    if (!mayTry(roll)) continue;
    tried++;
    const { passed, critical, margin } = attempt(table, "beam attack", roll);
    if (passed) bursts.push({ hits: hitsFrom(margin, beamOf(battery).recoil, shots), critical });
    else if (critical) misfires++;
  }

  tellFire(ship, battery, mark, tried > 0 ? bursts : undefined, table);
  for (const struck of defend(state, ship, mark, bursts, false, table)) {
    if (battery.weapon === "tractor") hold(state, ship, battery, hand, struck.mark.target, table);
    else {
      const blow = beamBlow(
        ship,
        battery,
        { range: rangeBetween(ship, struck.mark.target) },
        attacks > 1 ? UNNAMED : hand,
      );
      battery.damageDealt += suffer(state, ship, blow, struck.mark, struck.hits, table);
    }
  }
  if (misfires > 0) misfire(state, ship, battery, misfires, table);
}

/** There are no `bursts` if nobody was good enough to try. */
function tellFire(
  ship: Ship,
  battery: Battery,
  mark: Mark,
  bursts: readonly Burst[] | undefined,
  table: Table,
): void {
  const { target, range, aim } = mark;
  const weapon = batteryName(battery);
  table.log(
    bursts
      ? {
          type: "fired",
          ship: ship.id,
          target: target.id,
          weapon,
          range,
          aim,
          system: calledSystem(mark),
          hits: hitsIn(bursts),
          critical: bursts.some(isCritical),
        }
      : { type: "no shot", ship: ship.id, target: target.id, weapon },
  );
}

/** A critical failure disables the weapon that fired: the whole system, if it is the battery's only one. */
export function misfire(state: State, ship: Ship, battery: Battery, lost: number, table: Table): void {
  const hasOthers = BATTERIES[battery.class].weapons > 1;
  if (hasOthers) battery.burntOut += lost;
  else at(ship.systems, battery.system).condition = "disabled";
  table.log({ type: "misfire", ship: ship.id, weapon: batteryName(battery), lost: hasOthers ? lost : "all" });
  settle(state, ship, table);
}

function hold(state: State, ship: Ship, battery: Battery, hand: Hand, target: Ship, table: Table): void {
  const held = categoryOf(target.sm) <= categoryOf(ship.sm);
  table.log({ type: "held", ship: ship.id, target: target.id, held });
  if (!held) return;
  target.holds.push({
    ship: ship.id,
    battery: ship.batteries.indexOf(battery),
    skill: levelOf(ship, hand, "gunner"),
  });
  leaveFormation(state, target, table);
}
