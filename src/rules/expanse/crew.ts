// Who is aboard, and who does each job.
import { at, placesOf } from "../../base/lists.js";
import type { Officer, Ship } from "./state.js";
import { JOB_SKILLS, type Role, type Skill, USUAL_HEALTH } from "./tables.js";

export function officerAt({ crew }: Ship, place: number): Officer {
  return at(crew, place);
}

export function isStanding(officer: Officer): boolean {
  return officer.harm < officer.health;
}

export function hasUnnamedCrew({ aboard, crew }: Ship): boolean {
  return aboard === null || aboard > crew.length;
}

/** The Health that the unnamed crew have left, which is 0 if there are none. */
export function unnamedHealth(ship: Ship): number {
  return hasUnnamedCrew(ship) ? USUAL_HEALTH - ship.unnamedHarm : 0;
}

export function isCrewed(ship: Ship): boolean {
  return unnamedHealth(ship) > 0 || ship.crew.some(isStanding);
}

/**
 * The place in the crew of whoever does a job, unless it falls to the unnamed crew. A job that was given to
 * nobody goes to the named person who is best at it, if they are better than the unnamed crew. With no unnamed
 * crew standing, a job that has lost its officer also goes to whoever is best at it.
 */
export function officerFor(ship: Ship, role: Role, skill?: Skill): number | undefined {
  if (ship.crew.length === 0) return undefined;
  const officer = ship.crew.findIndex((member, crew) => member.role === role && isFree(ship, crew));
  return officer >= 0 ? officer : deputyFor(ship, role, skill ?? JOB_SKILLS[role]);
}

function deputyFor(ship: Ship, role: Role, tested: Skill | undefined): number | undefined {
  if (!tested) return undefined;
  const isGiven = ship.crew.some((member) => member.role === role);
  if (isGiven && unnamedHealth(ship) > 0) return undefined;
  if (unnamedHealth(ship) > 0) return bestAmong(ship, isFree, tested, ship.competence + 1);
  return bestAmong(ship, isFree, tested) ?? bestAt(ship, tested);
}

/** On their feet, and not taken up by a task or a check. */
function isFree(ship: Ship, crew: number): boolean {
  return isStanding(officerAt(ship, crew)) && !isBusy(ship, crew);
}

/** `crew` is a place in the crew, or REPAIR_PARTY. */
export function isBusy({ passing }: Ship, crew: number): boolean {
  return passing.busy.some((each) => each === crew);
}

export function freeHands(ship: Ship): number[] {
  return placesOf(ship.crew, (_, crew) => isFree(ship, crew));
}

/** Whoever aboard is best at a skill, unless that is the unnamed crew. */
export function bestAt(ship: Ship, skill: Skill): number | undefined {
  const least = unnamedHealth(ship) > 0 ? ship.competence : undefined;
  return bestAmong(ship, (_, crew) => isStanding(officerAt(ship, crew)), skill, least);
}

function bestAmong(
  ship: Ship,
  canDoIt: (ship: Ship, crew: number) => boolean,
  skill: Skill,
  least: number = Number.NEGATIVE_INFINITY,
): number | undefined {
  let best: number | undefined;
  let toMatch = least;
  for (let crew = 0; crew < ship.crew.length; crew++) {
    const bonus = skillOf(ship, crew, skill);
    if (bonus < toMatch || !canDoIt(ship, crew)) continue;
    best = crew;
    toMatch = bonus + 1;
  }
  return best;
}

export function skillOf(ship: Ship, crew: number | undefined, skill: Skill): number {
  return crew === undefined ? ship.competence : officerAt(ship, crew).bonuses[skill];
}
