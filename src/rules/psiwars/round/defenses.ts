// Dodging, for oneself or for a formation-mate.

import { sumOf } from "../../../base/lists.js";
import type { Verdict } from "../../../dice/gurps.js";
import { type Terms, totalOnly } from "../../../dice/terms.js";
import { pick } from "../../../engine/question.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { officerAt, pilotingOf } from "../crew.js";
import { defense, termsFor } from "../dice.js";
import type { Table } from "../game.js";
import { isAdrift, leaderOf, nextMate } from "../position.js";
import { NOBODY } from "../questions.js";
import type { Ship, State } from "../state.js";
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
  return isFighting(ship) && !ship.course.dedicated && !isAdrift(ship);
}

function outguesses(ship: Ship, foe: Ship, offensive: boolean): boolean {
  return ship.tactics?.foe === foe.id && ship.tactics.offensive === offensive;
}

function dodgeTerms(
  terms: Terms,
  { settings }: Pick<State, "settings">,
  ship: Ship,
  attacker: Ship,
  isMissile: boolean,
): Terms {
  const half = pilotingOf(ship) / 2;
  terms.add("Half of Piloting", settings.dodgeRoundsDown ? Math.floor(half) : Math.ceil(half));
  terms.add("Handling", ship.figures.handling);
  if (ship.course.maneuver === "evasive action") terms.add("Evasive Action", 1);
  if (officerAt(ship, ship.pilot)?.combatReflexes) terms.add("Combat Reflexes", 1);
  if (isMissile) terms.add("ECM", ship.figures.ecm);
  if (outguesses(ship, attacker, false)) terms.add("Defensive tactics", 1);
  if (outguesses(attacker, ship, true)) terms.add("Outguessed", -2);
  return terms;
}

export function dodgeOf(
  state: Pick<State, "settings">,
  ship: Ship,
  attacker: Ship,
  isMissile: boolean,
): number {
  return dodgeTerms(totalOnly(), state, ship, attacker, isMissile).total;
}

function dodge(
  state: State,
  purpose: string,
  ship: Ship,
  attacker: Ship,
  isMissile: boolean,
  table: Table,
): Verdict {
  return defense(table, purpose, ship, dodgeTerms(termsFor(table), state, ship, attacker, isMissile));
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
  const mates = [NOBODY];
  for (let mate: Ship | undefined = leaderOf(state, target); mate; mate = nextMate(state, mate))
    if (mate.id !== target.id && canDodge(mate)) mates.push(mate.id);
  const chosen = table.choose({
    kind: "sacrificial dodge",
    ship: target.id,
    forSide: true,
    attacker: attacker.id,
    hits,
    isMissile,
    input: pick("wingman", mates),
  });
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
  let open = bursts.some(isCritical) ? bursts.filter((burst) => !isCritical(burst)) : bursts;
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
