// Minion fighters that fly as one unit with a leader.
import { bandBetween, setBand } from "../../engine/ranges.js";
import { isSameSide } from "../../engine/stances.js";
import { isFighting, shipOf } from "../../engine/state.js";
import { effectOn, endEffect } from "./effects.js";
import type { Table } from "./game.js";
import { correctRange } from "./ranges.js";
import type { Ship, State } from "./state.js";
import { CLOSE } from "./tables.js";

/** A group has its own turns back as soon as its leader is out of the fight. */
export function leaderOf(state: State, group: Ship): Ship | undefined {
  const membership = effectOn(group, "in squadron");
  const leader = membership && shipOf(state, membership.subject);
  return leader && isFighting(leader) && isFighting(group) && isSameSide(leader, group) ? leader : undefined;
}

export function squadronOf(state: State, leader: Ship): Ship[] {
  return state.ships.filter((group) => leaderOf(state, group) === leader);
}

export function isLeading(state: State, leader: Ship): boolean {
  return state.ships.some((group) => leaderOf(state, group) === leader);
}

export function unitSilhouette(state: State, ship: Ship): number {
  return ship.silhouette + (isLeading(state, ship) ? 1 : 0);
}

export function isInAttackFormation(state: State, leader: Ship): boolean {
  return effectOn(leader, "attack formation") !== undefined && isLeading(state, leader);
}

/** The groups go where their leader has gone. */
export function keepFormation(state: State, leader: Ship): void {
  if (!isLeading(state, leader)) return;
  const groups = squadronOf(state, leader);
  for (const group of groups) setBand(group, leader, CLOSE);
  for (const group of groups)
    for (const other of state.ships) setBand(group, other, bandBetween(leader, other));
}

/** Sets one range outright. Squadrons follow their leaders, but a group that is itself moved off leaves its own. */
export function moveToRange(state: State, ship: Ship, other: Ship, band: number): void {
  if (band === bandBetween(ship, other)) return;
  correctRange(state, ship, other, band);
  for (const each of [ship, other]) endEffect(each, "in squadron");
  for (const each of [ship, other]) keepFormation(state, each);
}

/** The ship leaves the battle, and any squadron with it. */
export function getAway(state: State, leader: Ship, table: Table): void {
  for (const ship of [leader, ...squadronOf(state, leader)]) {
    ship.status = "fled";
    table.log({ type: "fleeing", ship: ship.id, gone: true });
  }
}
