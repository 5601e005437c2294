// What a side takes a ship to be when it does not know it, and the battle to be without the ships that it cannot see.

import { lazy } from "../../base/lazy.js";
import { at, times } from "../../base/lists.js";
import { blankBasics } from "../../engine/setup.js";
import type { Sight } from "../../engine/sight.js";
import { idsOf } from "../../engine/stances.js";
import type { ShipId } from "../../engine/state.js";
import { TYPICAL_FIGHTER, TYPICAL_LARGE_SHIP } from "./bundled/ships.js";
import { courseOf } from "./course.js";
import { regroup } from "./formation.js";
import { buildShip } from "./setup.js";
import { shipSpec } from "./spec.js";
import type { Ship, State } from "./state.js";
import { categoryOf, FIGHTER, LARGEST_SM, RANGES } from "./tables.js";

const contact = lazy(() => shipSpec.parse(TYPICAL_FIGHTER));
const standInsBySm = lazy(() => {
  const largeShip = shipSpec.parse(TYPICAL_LARGE_SHIP);
  return times(LARGEST_SM + 1, (sm) => ({ ...(categoryOf(sm) === FIGHTER ? contact() : largeShip), sm }));
});
const TYPICAL_SKILL = 12;
const TYPICAL_SALVO = { battery: 0, type: "light missile", aim: "hull", section: null } as const;

/** All that stays is what anyone can see: where it is, what it is doing and, unless it is a mere contact, its size. */
export function disguise(ship: Ship): Ship {
  const { id, side, name, status, doctrine, hidden, visibility, autopilot, ownDice, removed, ranges } = ship;
  const basics = {
    ...blankBasics(name),
    id,
    side,
    stem: ship.stem,
    status,
    doctrine,
    hidden,
    visibility,
    autopilot,
    ownDice,
    removed,
    ranges,
  };
  const typical = buildShip(basics, ship.visibility === "contact" ? contact() : at(standInsBySm(), ship.sm));
  typical.formation = ship.formation;
  typical.course = ship.course;
  typical.advantage = ship.advantage;
  typical.tactics = ship.tactics;
  typical.leader = ship.leader;
  typical.inFormation = ship.inFormation;
  typical.ambush = ship.ambush;
  typical.surprise = ship.surprise;
  typical.actedIn = ship.actedIn;
  typical.holds = ship.holds.map((hold) => ({ ...hold, skill: TYPICAL_SKILL }));
  return typical;
}

/** A ship that is not there has no course, no formation and no turn. */
function absent(ship: Ship): Ship {
  return {
    ...ship,
    course: courseOf("hold course"),
    advantage: null,
    tactics: null,
    formation: "",
    inFormation: false,
    ambush: "none",
    surprise: "none",
    actedIn: 0,
  };
}

export function conceal(state: State, sight: Sight): State {
  const isSeen = (id: ShipId): boolean => sight.detects(id);
  const ships = state.ships.map(
    (ship): Ship => ({
      ...(isSeen(ship.id) ? ship : absent(ship)),
      ranges: ship.ranges.map((band, other) =>
        isSeen(ship.id) && isSeen(other) ? band : RANGES.indexOf("neutral"),
      ),
      holds: ship.holds
        .filter((hold) => isSeen(ship.id) && isSeen(hold.ship))
        .map((hold) => (sight.knows(hold.ship) ? hold : { ...hold, battery: 0, skill: TYPICAL_SKILL })),
    }),
  );
  const unseen = idsOf(ships).filter((id) => !isSeen(id));
  const toFire = state.toFire.filter(isSeen);
  const seen: State = {
    ...state,
    ships,
    order: [...state.order.filter(isSeen), ...unseen],
    phase: state.phase === "gunnery" && toFire.length === 0 ? "missiles" : state.phase,
    acting: state.acting.filter(isSeen),
    toFire,
    salvos: state.salvos
      .filter(({ owner, target }) => isSeen(owner) && isSeen(target))
      .map((salvo) => (sight.knows(salvo.owner) ? salvo : { ...salvo, ...TYPICAL_SALVO })),
  };
  if (unseen.length > 0) regroup(seen);
  return seen;
}
