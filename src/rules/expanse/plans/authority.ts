// Whom one confirm speaks for: a crew, and a squadron of like ships.
import { listed } from "../../../base/words.js";
import { type Authority, type FollowUp, isLeftToAnother } from "../../../engine/plans.js";
import type { Sight } from "../../../engine/sight.js";
import { isSameSide } from "../../../engine/stances.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import type { ExpanseQuestion } from "../questions.js";
import type { Ship, State } from "../state.js";
import type { Role } from "../tables.js";

const MOST_NAMED = 3;

export function speaksForCrew({ crew }: Ship, authority?: Authority): boolean {
  return !authority?.isOnePerson || crew.length === 1;
}

/** One confirm of `asked` may answer for whoever has this job too. */
export function speaksFor(role: Role, ship: Ship, asked: ExpanseQuestion, authority?: Authority): boolean {
  const officer = { ship: ship.id, crew: officerFor(ship, role) };
  return speaksForCrew(ship, authority) && !isLeftToAnother(authority, asked, officer);
}

/**
 * The open questions of the other ships in this one's squadron: copies of it, with nobody named aboard. Only the
 * first that is still to answer leads them, so that each of the others can be given orders of its own.
 */
export function squadronOf<Q extends ExpanseQuestion>(asked: Q, state: State, authority?: Authority): Q[] {
  const leader = shipOf(state, asked.ship);
  const isAlike = (ship: Ship): boolean =>
    ship.stem === leader.stem &&
    isSameSide(ship, leader) &&
    ship.hidden === leader.hidden &&
    ship.crew.length === 0;
  const [first, ...rest] = (authority?.requests ?? []).flatMap(({ ship, question }) =>
    question?.kind === asked.kind &&
    isAlike(shipOf(state, ship)) &&
    !isLeftToAnother(authority, asked, question)
      ? (question as Q)
      : [],
  );
  return first?.ship === asked.ship ? rest : [];
}

export function squadronText(others: readonly ShipId[], sight: Sight): string | false {
  const names =
    others.length > MOST_NAMED ? `${others.length} more like it` : listed(others.map((id) => sight.name(id)));
  return others.length > 0 && `With ${names}`;
}

/**
 * The routine of a round, as the autopilot advises at the time. People are still asked for their losses and a beaten
 * enemy's fate and, where a named life is at stake, for evasive burns and rolling over.
 */
export function routineOf(ship: Ship): FollowUp<ExpanseQuestion>[] {
  const { id } = ship;
  const captain = officerFor(ship, "captain");
  const routine: FollowUp<ExpanseQuestion>[] = [
    { kind: "stunt", ship: id, crew: captain, repeats: true },
    { kind: "split", ship: id, crew: officerFor(ship, "sensors") },
    { kind: "defense", ship: id, crew: captain, repeats: true },
    { kind: "next hit", ship: id, crew: captain, repeats: true },
    { kind: "repair", ship: id, crew: officerFor(ship, "engineer") },
    { kind: "next repair", ship: id, crew: officerFor(ship, "engineer"), repeats: true },
  ];
  if (ship.crew.length > 0) return routine;
  return [...routine, { kind: "evasive burn", ship: id }, { kind: "terms", ship: id, answer: "fight on" }];
}
