// Dodging, for oneself or for a formation-mate.

import { sumOf } from "../../../base/lists.js";
import type { Verdict } from "../../../dice/gurps.js";
import { pick } from "../../../engine/question.js";
import type { RollBuilder } from "../../../engine/rolls.js";
import { idsOf } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { isAdrift } from "../course.js";
import { pilotingOf } from "../crew.js";
import { flightOf } from "../formation.js";
import type { Table } from "../game.js";
import { NOBODY, type SacrificeQuestion } from "../questions.js";
import { beginRoll, defense, surprisePenalty } from "../rolls.js";
import { isBattered } from "../ship.js";
import type { Ship, State } from "../state.js";
import { aceBonus, afterDodge, hasCombatReflexes } from "../talents/piloting.js";
import { type Mark, markOn } from "./aiming.js";

/** The hits of one attack roll. */
export interface Burst {
  hits: number;
  critical: boolean;
}

export function isCritical({ critical }: Burst): boolean {
  return critical;
}

export function hitsIn(bursts: readonly Burst[]): number {
  return sumOf(bursts, ({ hits }) => hits);
}

export interface Struck {
  mark: Mark;
  hits: number;
}

export function canDodge(ship: Ship): boolean {
  return isFighting(ship) && ship.surprise !== "frozen" && !ship.course.dedicated && !isAdrift(ship);
}

function outguesses(ship: Ship, foe: Ship, offensive: boolean): boolean {
  return ship.tactics?.foe === foe.id && ship.tactics.offensive === offensive;
}

function dodgeRoll(state: State, ship: Ship, attacker: Ship | undefined, isMissile: boolean): RollBuilder {
  const half = pilotingOf(ship) / 2;
  return beginRoll(state, "dodge", ship, ship.pilot, attacker)
    .add("Half of Piloting", state.settings.dodgeRoundsDown ? Math.floor(half) : Math.ceil(half))
    .add("Handling", ship.figures.handling)
    .add("Evasive Action", ship.course.maneuver === "evasive action" ? 1 : 0)
    .add("Combat Reflexes", hasCombatReflexes(ship) ? 1 : 0)
    .add("Ace Pilot", aceBonus(ship))
    .add("ECM", isMissile ? ship.figures.ecm : 0)
    .add("Surprised", surprisePenalty(ship))
    .add("Defensive tactics", attacker && outguesses(ship, attacker, false) ? 1 : 0)
    .add("Outguessed", attacker && outguesses(attacker, ship, true) ? -2 : 0);
}

export function dodgeOf(state: State, ship: Ship, attacker: Ship, isMissile: boolean): number {
  return dodgeRoll(state, ship, attacker, isMissile).total;
}

function dodge(
  state: State,
  purpose: string,
  ship: Ship,
  attacker: Ship | undefined,
  isMissile: boolean,
  table: Table,
): Verdict {
  const roll = dodgeRoll(state, ship, attacker, isMissile);
  afterDodge(ship);
  return defense(table, purpose, roll);
}

export function dodgesDebris(state: State, ship: Ship, table: Table): boolean {
  if (!canDodge(ship)) return false;
  const { passed } = dodge(state, "dodge", ship, undefined, false, table);
  table.log({ type: "dodge", ship: ship.id, dodged: Number(passed), left: Number(!passed) });
  return passed;
}

export function hitsDodged({ passed, critical, margin }: Verdict, hits: number): number {
  if (!passed) return 0;
  return critical ? hits : Math.min(hits, 1 + Math.max(0, margin));
}

function protectorOf(
  state: State,
  attacker: Ship,
  target: Ship,
  hits: number,
  isMissile: boolean,
  table: Table,
): Ship | undefined {
  if (!target.inFormation) return undefined;
  const mates = flightOf(state, target).filter((mate) => mate.id !== target.id && canDodge(mate));
  const question: SacrificeQuestion = {
    kind: "sacrificial dodge",
    ship: target.id,
    forSide: true,
    attacker: attacker.id,
    hits,
    isMissile,
    input: pick("wingman", [NOBODY, ...idsOf(mates)]),
  };
  // Play waits only for a ship that may not survive the hit. For any other it is an offer.
  const chosen = isBattered(target) ? table.choose(question) : table.offer(question);
  return chosen === NOBODY ? undefined : shipOf(state, chosen);
}

/** Who is left with how many hits. There is one dodge for each burst, and none against a critical hit. */
export function defend(
  state: State,
  attacker: Ship,
  mark: Mark,
  bursts: readonly Burst[],
  isMissile: boolean,
  table: Table,
): Struck[] {
  const struck: Struck[] = [];
  if (bursts.length === 0) return struck;

  const { target } = mark;
  let open = bursts.filter((burst) => !isCritical(burst));
  let hits = hitsIn(bursts);

  const protector =
    open.length > 0 ? protectorOf(state, attacker, target, hitsIn(open), isMissile, table) : undefined;
  if (protector) {
    const before = hitsIn(open);
    open = open.filter(
      () => !dodge(state, "sacrificial dodge", protector, attacker, isMissile, table).passed,
    );
    const taken = before - hitsIn(open);
    table.log({ type: "sacrificial dodge", ship: protector.id, target: target.id, taken });
    if (taken > 0) struck.push({ mark: markOn(state, attacker, protector), hits: taken });
    hits -= taken;
  }

  if (open.length > 0 && canDodge(target)) {
    let dodged = 0;
    for (const burst of open)
      dodged += hitsDodged(dodge(state, "dodge", target, attacker, isMissile, table), burst.hits);
    hits -= dodged;
    table.log({ type: "dodge", ship: target.id, dodged, left: hits });
  }
  if (hits > 0) struck.push({ mark, hits });
  return struck;
}
