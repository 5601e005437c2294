import { countOf } from "../../../base/lists.js";
import type { Modifier } from "../../../dice/roll.js";
import { sum } from "../../../dice/sum.js";
import { craftLeft, headcount, pilotOf } from "../crew.js";
import { addEffect, effectOn, endEffect, endOfRound, nextTurn, untilUndone } from "../effects.js";
import type { Intent, Table } from "../game.js";
import { rollerOf, rolls } from "../rolls.js";
import { defenseOf, isAfloat, isCapital, isShielded, strongestZone } from "../ship.js";
import type { Expiry, Fault, Ship, State } from "../state.js";
import { CRITICAL_NAMES, CRITICALS, type CriticalName } from "../tables.js";
import { componentOfCritical, knockOut, tellOutage } from "./components.js";
import { addFault, isExpendable, updateStatus } from "./faults.js";
import { countLosses, destroy, markSystemStrain, mishapOf, strainEveryone } from "./harm.js";

export const CRITICAL_STEP = 10;
const SUFFOCATION = 3;
const CRITICAL_TABLE = CRITICAL_NAMES.map((name) => ({ name, from: CRITICALS[name].from }));

/** The system strain of each critical hit on a ship that has shields, and on one that has none. */
const STRAIN: Partial<Record<CriticalName, [shielded: number, bare: number]>> = {
  "Mechanical Stress": [1, 1],
  "Losing Power to Shields": [0, 1],
  "Shields Failing": [0, 2],
  "Shields Down": [0, 4],
  "Shield Overload": [2, 2],
  "Fire!": [2, 2],
};

export function rollCritical(blow: Intent, zone: number, modifiers: readonly Modifier[], table: Table): void {
  const { state, target } = blow;
  if (!isAfloat(target)) return;
  if (target.minions > 0) {
    loseOneCraft(state, target, table);
    return;
  }
  const name = criticalRolled(blow, modifiers, table);
  if (name) suffer(blow, name, zone, table);
  else table.log({ type: "critical", ship: target.id, fault: null });
}

function criticalRolled(
  blow: Intent,
  modifiers: readonly Modifier[],
  table: Table,
): CriticalName | undefined {
  const { state, target } = blow;
  const earlier = countOf(target.faults, ({ name }) => name !== "Destroyed Component");
  const roll = rolls
    .begin(state, [], rollerOf(blow))
    .addTheirs("Earlier critical hits", CRITICAL_STEP * earlier);
  for (const { source, value } of modifiers) roll.add(source, value);
  const { total } = table.roll(sum, roll.toRoll("critical hit", { count: 1, sides: 100 }));
  const name = CRITICAL_TABLE.findLast(({ from }) => from <= total)?.name;
  return name === "Major Hull Breach" && state.settings.atmosphere ? "Destabilized" : name;
}

export function loseOneCraft(state: State, group: Ship, table: Table): void {
  const craft = craftLeft(group);
  group.hullTrauma = Math.max(1, group.hullTrauma) + group.hull;
  countLosses(group, craft, table);
  checkThresholds(state, group, table);
}

function suffer(blow: Intent, name: CriticalName, zone: number, table: Table): void {
  const { state, target: ship } = blow;
  table.log({ type: "critical", ship: ship.id, fault: name });
  if (name === "Vaporized") {
    destroy(state, ship, table);
    return;
  }
  const outage = name === "Major System Failure" ? componentOfCritical(blow, zone, table) : null;
  addFault(ship, name, state.round, zone, outage);
  if (outage) tellOutage(ship, outage, null, table);
  if (name === "Component Hit")
    knockOut(ship, componentOfCritical(blow, zone, table), state.round + 1, table);
  if (name === "Jostled") strainEveryone(ship, 1, "jolt", table);
  startEffects(state, ship, name);
  markSystemStrain(ship, STRAIN[name]?.[isShielded(ship) ? 0 : 1] ?? 0, table);
  checkThresholds(state, ship, table);
}

/** Follows any change to a ship's damage. A hull that gives way suffers a critical hit, in the `zone` struck. */
export function checkThresholds(state: State, ship: Ship, table: Table, zone: number = 0): void {
  if (!isAfloat(ship) || !updateStatus(state, ship)) return;
  if (ship.status === "destroyed") destroy(state, ship, table);
  else if (ship.overwhelmed === null) table.log({ type: "recovered", ship: ship.id });
  else table.log({ type: "overwhelmed", ship: ship.id, threshold: ship.overwhelmed });
  if (ship.overwhelmed === "hull" && !isExpendable(ship))
    rollCritical(mishapOf(state, ship), zone, [], table);
}

/** The part of a critical hit that passes by itself. */
export function startEffects(state: State, ship: Ship, name: Fault["name"]): void {
  const nextTurnsEnd = (place: number = 0): Expiry => nextTurn({ state, ship, place }, "turn end");
  if (name === "Knocked Off Course") addEffect(ship, "off course", untilUndone());
  if (name === "Shield Overload") endEffect(ship, "shields boosted");
  if (name === "Tailspin") addEffect(ship, "tailspin", nextTurnsEnd(pilotOf(ship)));
  if (name === "Fire!") addEffect(ship, "burning", endOfRound(state.round + Math.ceil(ship.silhouette / 2)));
  if (name !== "Jostled") return;
  for (let place = 0; place < headcount(ship); place++)
    addEffect(ship, "disoriented", nextTurnsEnd(place), 1, place);
}

/** Defense softens a collision, by this much a point. A minion group's roll only says whether it loses a craft. */
export function collide(state: State, ship: Ship, cushion: number, table: Table): void {
  if (!isAfloat(ship)) return;
  const zone = strongestZone(ship);
  const mishap = mishapOf(state, ship);
  const name = criticalRolled(
    mishap,
    [{ source: "Defense", value: 0 - cushion * defenseOf(ship, zone) }],
    table,
  );
  if (!name) table.log({ type: "critical", ship: ship.id, fault: null });
  else if (ship.minions > 0) loseOneCraft(state, ship, table);
  else suffer(mishap, name, zone, table);
}

/** The round at whose end a Major Hull Breach has let the air out, or a ship that is Breaking Up is gone. */
export function doomOf(ship: Ship, { name, round }: Fault): number | undefined {
  if (name === "Breaking Up") return round + 1;
  return name === "Major Hull Breach" ? round + ship.silhouette : undefined;
}

/** What critical hits go on doing at the end of each round. */
export function sufferLingeringCriticals(state: State, ship: Ship, table: Table): void {
  const isDue = (name: CriticalName): boolean =>
    ship.faults.some((fault) => fault.name === name && (doomOf(ship, fault) ?? 0) <= state.round);
  if (effectOn(ship, "burning")) strainEveryone(ship, 1, "fire", table);
  if (isDue("Breaking Up")) destroy(state, ship, table);
  else if (isDue("Major Hull Breach") && !isCapital(ship)) strainEveryone(ship, SUFFOCATION, "no air", table);
}
