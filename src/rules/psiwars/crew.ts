import { bestOf, placesOf } from "../../base/lists.js";
import type { Command, CrewOrders } from "./questions.js";
import { isFighter } from "./ship.js";
import type { MotivatedTask, Officer, Ship } from "./state.js";
import type { Skill } from "./tables.js";
import type { Talents } from "./talents/held.js";
import type { Trait } from "./talents/table.js";

/** A place in the ship's crew, or one of the two below. */
export type Hand = number;
/** As many unnamed crew as there are tasks, so that none of them multitasks. */
export const UNNAMED: Hand = -1;
const UNNAMED_PILOT: Hand = -2;

const USUAL_SPEED = 5;

export function crewOf(hand: Hand): number | undefined {
  return hand < 0 ? undefined : hand;
}

export function inRole({ crew }: Ship, role: Officer["role"]): Hand | undefined {
  const place = crew.findIndex((officer) => officer.role === role);
  return place < 0 ? undefined : place;
}

export function findPilot(ship: Ship): Hand {
  return inRole(ship, "pilot") ?? (isFighter(ship) ? inRole(ship, "crew") : undefined) ?? UNNAMED_PILOT;
}

export function commanderOf(ship: Ship): Hand {
  return inRole(ship, "commander") ?? ship.pilot;
}

export function engineerOf(ship: Ship): Hand {
  if (isFighter(ship)) return inRole(ship, "robot") ?? inRole(ship, "engineer") ?? ship.pilot;
  return inRole(ship, "engineer") ?? inRole(ship, "robot") ?? UNNAMED;
}

/** With no navigator it is the best hand aboard, but never a gunner, nor the pilot of a larger ship. */
export function navigatorOf(ship: Ship): Hand {
  const navigator = inRole(ship, "navigator");
  if (navigator !== undefined) return navigator;
  const usual = isFighter(ship) ? (inRole(ship, "robot") ?? ship.pilot) : UNNAMED;

  let best = usual;
  ship.crew.forEach(({ role }, hand) => {
    const mayPlot = role !== "gunner" && (role !== "pilot" || isFighter(ship));
    if (mayPlot && navigationOf(ship, hand) > navigationOf(ship, best)) best = hand;
  });
  return best;
}

function navigationOf(ship: Ship, hand: Hand): number {
  const isBusy =
    hand !== UNNAMED && (hand === ship.pilot || hand === commanderOf(ship) || hand === engineerOf(ship));
  return levelOf(ship, hand, "navigation") - (isBusy ? multitasking(ship) : 0);
}

/** Those who have nothing to do but shoot. */
export function gunnersOf(ship: Ship): Hand[] {
  const gunners = placesOf(ship.crew, ({ role }) => role === "gunner");
  return ship.unnamedGunner && isFighter(ship) ? [...gunners, UNNAMED] : gunners;
}

export function officerAt(ship: Ship, hand: Hand): Officer | undefined {
  return hand < 0 ? undefined : ship.crew[hand];
}

export function talentsOf(ship: Ship, hand: Hand): Talents | undefined {
  return (officerAt(ship, hand) ?? ship).talents;
}

export function hasTrait(ship: Ship, hand: Hand, trait: Trait): boolean {
  return talentsOf(ship, hand)?.levels[trait] !== undefined;
}

/** A Wing Commander motivates without multitasking. */
export function isEffortless(ship: Ship, command: Command): boolean {
  return hasTrait(ship, commanderOf(ship), "Wing Commander") && command.startsWith("motivate");
}

export function basicSpeedOf(ship: Ship): number {
  return officerAt(ship, ship.pilot)?.basicSpeed ?? USUAL_SPEED;
}

export function levelOf(ship: Ship, hand: Hand, skill: Skill): number {
  return officerAt(ship, hand)?.skills[skill] ?? ship.competence;
}

export function pilotingOf(ship: Ship): number {
  return levelOf(ship, ship.pilot, "piloting");
}

export function motivationFor({ motivation }: Ship, task: MotivatedTask): number {
  return motivation?.task === task ? motivation.bonus : 0;
}

/** The penalty for each task after the first. */
function multitasking(ship: Ship): number {
  return isFighter(ship) ? 1 : 4;
}

/** The penalty, as a positive number, on every roll that one person makes under these orders. */
export function workload(ship: Ship, hand: Hand, orders: CrewOrders): number {
  if (hand === UNNAMED) return 0;
  const flies = hand === ship.pilot;
  const commands =
    orders.command !== "none" && hand === commanderOf(ship) && !isEffortless(ship, orders.command);
  const inEngineering = Number(orders.engineering !== "none") + Number(orders.screen !== ship.screenAngle);
  const engineering = inEngineering > 0 && hand === engineerOf(ship) ? inEngineering : 0;
  const others =
    Number(flies && orders.move !== "uncontrolled drift") +
    Number(flies && orders.shoots) +
    Number(commands) +
    Number(commands && ship.jammed) +
    Number(orders.jump && hand === navigatorOf(ship));
  const extraTasks = Math.max(0, engineering + others - 1);
  // Only engineering has two tasks of one category that one person can take on.
  return extraTasks * (others === 0 && !isFighter(ship) ? 2 : multitasking(ship));
}

/** Everyone aboard who could be given a job: the named crew, and the unnamed where there are any. */
export function handsOf(ship: Ship): Hand[] {
  const hands = placesOf(ship.crew, () => true);
  if (!isFighter(ship) || ship.unnamedGunner) hands.push(UNNAMED);
  else if (ship.pilot < 0) hands.push(ship.pilot);
  return hands;
}

export function bestAt(ship: Ship, skill: Skill): Hand {
  return bestOf(handsOf(ship), (hand) => levelOf(ship, hand, skill)) ?? ship.pilot;
}

/** They have given up their job for this turn. A larger ship always has unnamed crew to spare. */
export function isOccupied(ship: Ship, hand: Hand): boolean {
  return ship.occupied.includes(hand) && (hand !== UNNAMED || isFighter(ship));
}

export function freeHands(ship: Ship): Hand[] {
  return handsOf(ship).filter((hand) => !ship.occupied.includes(hand));
}
