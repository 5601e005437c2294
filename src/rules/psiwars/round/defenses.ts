// Dodging, for oneself or for a formation-mate.
import { sumOf } from "../../../base/lists.js";
import type { Verdict } from "../../../dice/gurps.js";
import type { Modifier } from "../../../dice/roll.js";
import { pick } from "../../../engine/question.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { officerAt, pilotingOf } from "../crew.js";
import { defense } from "../dice.js";
import type { Table } from "../game.js";
import { fliesWith, isAdrift } from "../position.js";
import { NOBODY } from "../questions.js";
import type { Ship, State } from "../state.js";
import { type Mark, markOn } from "./aiming.js";

/** The hits of one attack roll. */
export interface Burst {
  hits: number;
  critical: boolean;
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

export function dodgeTerms(
  { settings }: Pick<State, "settings">,
  ship: Ship,
  attacker: Ship,
  isMissile: boolean,
): Modifier[] {
  const half = pilotingOf(ship) / 2;
  const terms = [
    { source: "Half of Piloting", value: settings.dodgeRoundsDown ? Math.floor(half) : Math.ceil(half) },
    { source: "Handling", value: ship.figures.handling },
  ];
  if (ship.course.maneuver === "evasive action") terms.push({ source: "Evasive Action", value: 1 });
  if (officerAt(ship, ship.pilot)?.combatReflexes) terms.push({ source: "Combat Reflexes", value: 1 });
  if (isMissile) terms.push({ source: "ECM", value: ship.figures.ecm });
  if (outguesses(ship, attacker, false)) terms.push({ source: "Defensive tactics", value: 1 });
  if (outguesses(attacker, ship, true)) terms.push({ source: "Outguessed", value: -2 });
  return terms;
}

function dodge(
  state: State,
  purpose: string,
  ship: Ship,
  attacker: Ship,
  isMissile: boolean,
  table: Table,
): Verdict {
  return defense(table, purpose, ship, dodgeTerms(state, ship, attacker, isMissile));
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
  for (const mate of state.ships)
    if (mate.id !== target.id && fliesWith(mate, target) && canDodge(mate)) mates.push(mate.id);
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
  const hitsIn = (some: readonly Burst[]): number => sumOf(some, ({ hits }) => hits);
  let open = bursts.filter(({ critical }) => !critical);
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
    const dodged = sumOf(open, (burst) =>
      hitsDodged(dodge(state, "dodge", target, attacker, isMissile, table), burst.hits),
    );
    hits -= dodged;
    table.log({ type: "dodge", ship: target.id, dodged, left: hits });
  }
  if (hits > 0) struck.push({ mark, hits });
  return struck;
}
