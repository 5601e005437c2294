// Beams that were held back, fired at missiles and rocks at point-blank range.

import { pick } from "../../../engine/question.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { crewOf, UNNAMED } from "../crew.js";
import { fliesWith, flightOf } from "../formation.js";
import type { Table } from "../game.js";
import { attempt, mayTry } from "../rolls.js";
import type { Battery, Ship, State } from "../state.js";
import { MISSILE_CATEGORY, type Section } from "../tables.js";
import {
  attacksOf,
  type BeamBattery,
  batteryName,
  beamOf,
  bears,
  isBeam,
  shotsPerAttack,
} from "../weapons.js";
import { beamRoll, hitsFrom, type Mark } from "./aiming.js";
import { misfire } from "./beams.js";

function isGuarding({ batteries }: Ship): boolean {
  return batteries.some(({ guard }) => guard !== null);
}

export function guardsOf(ship: Ship, section: Section): BeamBattery[] {
  if (!isFighting(ship)) return [];
  return ship.batteries.filter(
    (battery): battery is BeamBattery =>
      battery.guard !== null &&
      battery.guard.shots > 0 &&
      battery.guns > 0 &&
      isBeam(battery) &&
      bears(battery, section),
  );
}

/** A battery that has lost weapons while it waited has lost their shots too. */
export function shotsHeld(state: State, ship: Ship, battery: Battery): number {
  return Math.min(
    battery.guard?.shots ?? 0,
    attacksOf(state, ship, battery) * shotsPerAttack(state, battery),
  );
}

/** What a waiting battery is shooting at. */
export interface Incoming {
  category: number;
  /** Takes a burst's hits, and says whether anything is left to shoot at. */
  take(hits: number): boolean;
  /** Tells the table what the battery achieved. */
  tell?(): void;
}

/** Fires burst after burst, until the danger is past or `allowed` shots are gone. */
export function fireGuard(
  state: State,
  ship: Ship,
  battery: BeamBattery,
  allowed: number,
  incoming: Incoming,
  table: Table,
): void {
  const { guard } = battery;
  if (!guard) return;
  const hasTurrets = attacksOf(state, ship, battery) > 1;
  let misfires = 0;
  guard.shots = shotsHeld(state, ship, battery);
  let left = allowed;
  for (let remains = true; remains && left > 0; ) {
    const shots = Math.min(left, shotsPerAttack(state, battery));
    const roll = beamRoll(state, ship, battery, guard.hand, shots, incoming.category);
    if (!mayTry(roll)) break;
    const { passed, critical, margin } = attempt(table, "point defense", roll);
    left -= shots;
    guard.shots -= shots;
    if (hasTurrets) guard.hand = UNNAMED;
    if (passed) remains = incoming.take(hitsFrom(margin, beamOf(battery).recoil, shots));
    else if (critical) misfires++;
  }
  if (left < allowed) incoming.tell?.();
  if (misfires > 0) misfire(state, ship, battery, misfires, table);
}

/** A gunner who fires every shot in one burst may keep some back, if another salvo is on its way. */
function shotsToSpend(
  state: State,
  ship: Ship,
  battery: BeamBattery,
  missiles: number,
  table: Table,
): number {
  const shots = shotsHeld(state, ship, battery);
  const salvos = state.salvos.filter(({ target }) => fliesWith(shipOf(state, target), ship)).length;
  if (salvos < 2 || attacksOf(state, ship, battery) > 1) return shots;
  const shares = new Set([shots, Math.ceil(shots / 2), Math.ceil(shots / salvos), Math.min(shots, missiles)]);
  return table.choose({
    kind: "point defense",
    ship: ship.id,
    crew: crewOf(battery.guard?.hand ?? UNNAMED),
    battery: ship.batteries.indexOf(battery),
    missiles,
    input: pick(
      "shots",
      [...shares].sort((more, fewer) => fewer - more),
    ),
  });
}

/** The target's own guns fire first, and then its formation's. Each hit kills one missile. */
export function shootDownMissiles(
  state: State,
  { target, section }: Mark,
  missiles: number,
  table: Table,
): number {
  if (!flightOf(state, target).some(isGuarding)) return 0;
  let flying = missiles;
  const guard = (ship: Ship): void => {
    for (const battery of guardsOf(ship, section)) {
      if (flying === 0) return;
      const of = flying;
      const incoming: Incoming = {
        category: MISSILE_CATEGORY,
        take(hits) {
          flying = Math.max(0, flying - hits);
          return flying > 0;
        },
        tell: () =>
          table.log({
            type: "point defense",
            ship: ship.id,
            weapon: batteryName(battery),
            killed: of - flying,
            of,
          }),
      };
      fireGuard(state, ship, battery, shotsToSpend(state, ship, battery, flying, table), incoming, table);
    }
  };
  guard(target);
  for (const mate of flightOf(state, target)) if (mate.id !== target.id) guard(mate);
  return missiles - flying;
}
