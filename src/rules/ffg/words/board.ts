// What lies between ships, the order of slots, and each person's job.

import { at, countOf } from "../../../base/lists.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import type { Link, Stage } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { isOpponent } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { characterAt, pilotOf, placesStanding } from "../crew.js";
import { needsSlot } from "../round/initiative.js";
import { isCapital, zoneToward } from "../ship.js";
import { leaderOf } from "../squadron.js";
import { type Character, NONE, type Ship, type State } from "../state.js";
import { personName, zoneName } from "./phrases.js";

export function links(state: State): Link[] {
  const missiles = state.missiles.map(({ ship, target, round }) => ({
    kind: "torpedo",
    from: ship,
    to: target,
    label: `guided · end of round ${round}`,
    threat: true,
    progress: 0.7,
  }));
  return state.outcome
    ? []
    : [...missiles, ...state.ships.filter(isFighting).flatMap((ship) => linksOf(state, ship))];
}

function linksOf(state: State, ship: Ship): Link[] {
  const link = (kind: string, from: number, to: number, label: string = kind): Link[] =>
    isFighting(shipOf(state, from)) && isFighting(shipOf(state, to))
      ? [{ kind, from, to, label, threat: false }]
      : [];
  const holds = ship.effects.flatMap(({ kind, subject }) => {
    if (kind === "advantage") return link("advantage", ship.id, subject, "has the advantage");
    return kind === "tractored" ? link("grapple", subject, ship.id, "tractor beam") : [];
  });
  // Every pair starts bow on, so only a change is worth a line.
  const arcs = (isCapital(ship) ? state.ships : []).flatMap((foe) =>
    isOpponent(state, ship, foe) && zoneToward(ship, foe) !== 0
      ? link("arc", ship.id, foe.id, `${zoneName(zoneToward(ship, foe))} arc`)
      : [],
  );
  const { passage } = ship;
  const flight =
    passage && passage.target !== NONE
      ? link("course", ship.id, passage.target, passage.closing ? "closing" : "pulling away")
      : [];
  return [...holds, ...arcs, ...flight];
}

/** The slots that have been used this round, and those that someone is left to use. */
export function stages(state: State, sight: Sight): Stage[] {
  const { turn, round, rolled } = state;
  if (rolled === 0 || (round === 1 && !turn && rolled < state.ships.length))
    return [{ label: "Initiative", status: "now" }];
  const waitingOn = (ship: Ship): number =>
    countOf(placesStanding(ship), (place) => needsSlot(state, ship, characterAt(ship, place), place));
  const waiting = state.sides.map(() => 0);
  for (const ship of state.ships.filter((each) => !leaderOf(state, each)))
    waiting[ship.side] = at(waiting, ship.side) + waitingOn(ship);
  const next = turn ? turn.slot : state.slots.findIndex(({ status }) => status === "open");
  return state.slots.flatMap((slot, index): Stage[] => {
    const { side } = shipOf(state, slot.ship);
    if (slot.status === "skipped") return [];
    if (turn?.slot === index)
      return [{ label: personName(shipOf(state, turn.ship), turn.place, sight), status: "now", side }];
    if (slot.status === "open") {
      if (at(waiting, side) === 0 && index !== next) return [];
      waiting[side] = Math.max(0, at(waiting, side) - 1);
    }
    return [
      {
        label: sight.sideName(side),
        status: index === next ? "now" : slot.status === "taken" ? "done" : "to come",
        side,
      },
    ];
  });
}

const FLYING = ["Close in, pull away or change speed", "Weave with Evasive Maneuvers, or Stay on Target"];
const GUNNERY = ["Aim, then fire a weapon", "Spend your Advantage on critical hits and extra hits"];
const ENGINEERING = ["Repair system strain, the hull or a critical hit", "Angle or boost the shields"];
const COMMAND = ["Give the gunners Boost dice with Fire Discipline", "Scan, jam or slice an enemy"];

const DUTIES: Record<Character["role"], string[]> = {
  astromech: [
    "Watch Your Back or Target Lock",
    "Increase Power",
    "Damage Control",
    "Angle or boost the shields",
  ],
  pilot: FLYING,
  copilot: ["Ease the pilot's next check", "Take the ship's second maneuver, or a gun"],
  gunner: GUNNERY,
  engineer: ENGINEERING,
  commander: COMMAND,
  crew: [...GUNNERY, ...ENGINEERING],
};

export function duties(ship: Ship, crew: number | undefined): string[] {
  if (crew === undefined) return [...FLYING, ...GUNNERY, ...ENGINEERING];
  const work = openTasks(ship).map((place) => at(ship.tasks, place).name);
  const own = [...DUTIES[crew === pilotOf(ship) ? "pilot" : at(ship.crew, crew).role], ...work];
  return ship.crew.length === 1 ? [...new Set([...own, ...GUNNERY])] : own;
}
