// Who is aboard, and what they roll.
import { at, bestOf, countOf } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import { type ShipId, shipOf } from "../../engine/state.js";
import type { Actor } from "./game.js";
import type { Character, Ship, State } from "./state.js";
import { type Characteristic, LINKED_CHARACTERISTIC, MOST_RANKS, type Skill } from "./tables.js";

/** More than any ship can have aboard. */
const PLACES = 1000;

/** One number for a character anywhere in the battle. */
export function characterId(ship: Ship, place: number): number {
  return ship.id * PLACES + place;
}

export function shipOfCharacter(id: number): ShipId {
  return Math.floor(id / PLACES);
}

export function placeOfCharacter(id: number): number {
  return id % PLACES;
}

export function headcount({ crew, hands }: Ship): number {
  return crew.length + hands.length;
}

/** Everyone who could fly or fire. */
export function headcountLessDroids(ship: Ship): number {
  return headcount(ship) - countOf(ship.crew, isDroid);
}

/** In the order of their places. */
export function everyoneAboard({ crew, hands }: Ship): Character[] {
  return [...crew, ...hands];
}

export function characterAt({ crew, hands }: Ship, place: number): Character {
  const character = place < crew.length ? crew[place] : hands[place - crew.length];
  if (!character) throw new RangeError("Nobody has that place aboard");
  return character;
}

/** The place as the engine wants it: undefined for the unnamed crew, who have no seats of their own. */
export function named(ship: Ship, place: number): number | undefined {
  return place < ship.crew.length ? place : undefined;
}

/** Whose seat a character's choices go to. */
export function ownerOf(state: State, id: number): { ship: ShipId; crew?: number } {
  const ship = shipOf(state, shipOfCharacter(id));
  return { ship: ship.id, crew: named(ship, placeOfCharacter(id)) };
}

export function isStanding({ strain, threshold }: Character): boolean {
  return strain <= threshold;
}

export function isDroid({ role }: Character): boolean {
  return role === "astromech";
}

/** Minions and rivals take strain as wounds, which no talent recovers. */
export function takesWounds({ kind }: Character): boolean {
  return kind === "minion" || kind === "rival";
}

export function isMinion(ship: Ship, place: number): boolean {
  return ship.minions > 0 || characterAt(ship, place).kind === "minion";
}

/** The most strain that they may choose to take. */
export function strainToSpare(ship: Ship, place: number): number {
  const { strain, threshold } = characterAt(ship, place);
  return isMinion(ship, place) ? 0 : Math.max(0, threshold - strain);
}

export function canFly({ role }: Character): boolean {
  return role === "pilot" || role === "copilot";
}

type CrewTest = (character: Character, place: number) => boolean;

/** The place of the first person who fits and is still standing. */
export function findAboard(ship: Ship, fits: CrewTest): number | undefined {
  for (let place = 0; place < headcount(ship); place++) {
    const character = characterAt(ship, place);
    if (isStanding(character) && fits(character, place)) return place;
  }
  return undefined;
}

export function isAnyoneAboard(ship: Ship, fits: CrewTest): boolean {
  return findAboard(ship, fits) !== undefined;
}

/** Whoever is at the controls: the pilot, or failing that a copilot. */
export function pilotOf(ship: Ship): number | undefined {
  let copilot: number | undefined;
  for (let place = 0; place < headcount(ship); place++) {
    const character = characterAt(ship, place);
    if (!isStanding(character)) continue;
    if (character.role === "pilot") return place;
    if (character.role === "copilot") copilot ??= place;
  }
  return copilot;
}

export function isYetToAct({ round }: State, { actedIn }: Character): boolean {
  return actedIn < round;
}

/** An unnamed gunner, whom the autopilot keeps at the guns. */
export function isGunCrew(ship: Ship, place: number): boolean {
  return place >= ship.crew.length && characterAt(ship, place).role === "gunner";
}

/** Adds those still standing who fit to a list of characters. Unnamed gunners are alike, so only the first is listed. */
export function listAboard(characters: number[], ship: Ship, fits: CrewTest): void {
  for (let place = 0; place < headcount(ship); place++) {
    const character = characterAt(ship, place);
    if (!isStanding(character) || !fits(character, place)) continue;
    characters.push(characterId(ship, place));
    if (isGunCrew(ship, place)) return;
  }
}

/** One craft drops each time that the damage exceeds another's share of the hull. */
export function craftLeft({ minions, hullTrauma, hull }: Ship): number {
  return minions - clamp(Math.floor((hullTrauma - 1) / hull), 0, minions);
}

/** The vehicles that a ship is seen to be. A mere contact does not show that it is a group. */
export function apparentCraft(ship: Ship): number {
  return ship.visibility === "contact" ? 1 : Math.max(1, craftLeft(ship));
}

export function groupRanks(members: number): number {
  return clamp(members - 1, 0, MOST_RANKS);
}

export function characteristicFor(ship: Ship, place: number, skill: Skill): number {
  return characteristicOf(ship, place, LINKED_CHARACTERISTIC[skill]);
}

export function characteristicOf(ship: Ship, place: number, name: Characteristic): number {
  return place < ship.crew.length
    ? at(ship.crew, place).characteristics[name]
    : ship.competence.characteristic;
}

export function ranksIn(ship: Ship, place: number, skill: Skill): number {
  if (place < ship.crew.length) return isMinion(ship, place) ? 0 : at(ship.crew, place).ranks[skill];
  if (ship.minions === 0) return ship.competence.ranks;
  return ship.groupSkills.includes(skill) ? groupRanks(craftLeft(ship)) : 0;
}

/** Grows with a character's pool. A die more is worth about three upgrades. */
function aptitudeFor(ship: Ship, place: number, skill: Skill): number {
  const characteristic = characteristicFor(ship, place, skill);
  const ranks = ranksIn(ship, place, skill);
  return 3 * Math.max(characteristic, ranks) + Math.min(characteristic, ranks);
}

export function placesStanding(ship: Ship): number[] {
  const places: number[] = [];
  for (let place = 0; place < headcount(ship); place++)
    if (isStanding(characterAt(ship, place))) places.push(place);
  return places;
}

/** The place of whoever is best at a skill, of those still standing. */
export function bestAt(ship: Ship, skill: Skill): number | undefined {
  return bestOf(placesStanding(ship), (place) => aptitudeFor(ship, place, skill));
}

export function actorOf(state: State, id: number): Actor {
  return { state, ship: shipOf(state, shipOfCharacter(id)), place: placeOfCharacter(id) };
}
