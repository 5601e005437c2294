// What lies between ships, the turn order, and each person's job.

import { at } from "../../../base/lists.js";
import { capitalized, plural } from "../../../base/words.js";
import type { Link, Stage } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { isFriend } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { isLargeEnoughToHug, rangeBetween } from "../ranges.js";
import { isFighter } from "../ship.js";
import type { Salvo, Ship, State } from "../state.js";
import { missilesText } from "./phrases.js";

function linksFrom(ship: Ship, state: State): Link[] {
  const { id: from, advantage, course, leader } = ship;
  const links: Link[] = [];
  if (leader !== from)
    links.push({ kind: "formation", from, to: leader, label: "in formation", threat: false });
  for (const other of state.ships) {
    if (isFriend(state, ship, other) || !isFighting(other)) continue;
    const range = rangeBetween(ship, other);
    // One link for each pair, drawn from the ship that is hugging, if either is.
    const isFrom =
      range === "hugging" && (isLargeEnoughToHug(other, ship) || isLargeEnoughToHug(ship, other))
        ? other.sm > ship.sm
        : other.id > from;
    if (range !== "neutral" && isFrom)
      links.push({ kind: range, from, to: other.id, label: range, threat: false });
  }
  if (advantage) {
    const label =
      advantage.section === "rear"
        ? `on its tail${advantage.bonus > 0 ? ` +${advantage.bonus}` : ""}`
        : "on its flank";
    links.push({ kind: "advantage", from, to: advantage.target, label, threat: true });
  }
  if (course.ramsFrom && course.target !== null)
    links.push({ kind: "collision", from, to: course.target, label: "collision course", threat: true });
  for (const hold of ship.holds)
    links.push({ kind: "tractor", from: hold.ship, to: from, label: "tractor beam", threat: false });
  return links;
}

const PROGRESS = { neutral: 0.3, engaged: 0.7, hugging: 0.9 };

function salvoLink({ owner, target, type, count, range, turnsLeft }: Salvo, sight: Sight): Link {
  const what = sight.knows(owner) ? missilesText(count, type) : plural(count, "missile");
  return {
    kind: "missile",
    from: owner,
    to: target,
    label: `${what} · ${plural(turnsLeft, "turn")} left`,
    note: capitalized(range),
    threat: true,
    progress: PROGRESS[range],
  };
}

export function links(state: State, sight: Sight): Link[] {
  return [
    ...state.ships.filter(isFighting).flatMap((ship) => linksFrom(ship, state)),
    ...state.salvos.filter(({ count }) => count > 0).map((salvo) => salvoLink(salvo, sight)),
  ];
}

/** One for each ship or formation in the turn order. */
export function stages(state: State, sight: Sight): Stage[] {
  return state.order
    .map((id) => shipOf(state, id))
    .filter(
      (ship) =>
        ship.leader === ship.id &&
        sight.detects(ship.id) &&
        (isFighting(ship) || state.acting.includes(ship.id)),
    )
    .map(({ id, side, actedIn }) => ({
      label: sight.name(id),
      status: state.acting.includes(id) ? "now" : actedIn >= state.round ? "done" : "to come",
      side,
    }));
}

const DUTIES = {
  pilot: ["Close, evade, hold course or retreat, with a stunt if you dare", "Dodge incoming fire"],
  gunner: [
    "Fire a battery, at the hull or at one system",
    "Lock on and launch missiles",
    "Wait for point defense",
  ],
  engineer: ["Angle the force screen", "Repair a disabled system", "Reroute or boost power and thrust"],
  commander: ["Outguess an enemy with Tactics", "Motivate the pilot, the gunners or the engineer"],
  navigator: ["Plot a jump to hyperspace, once nobody is Engaged with the ship"],
};

export function duties(ship: Ship, crew: number | undefined): string[] {
  if (crew === undefined) return Object.values(DUTIES).flat();
  const { role } = at(ship.crew, crew);
  if (crew === ship.pilot) return [...DUTIES.pilot, ...(isFighter(ship) ? DUTIES.gunner : [])];
  if (role === "crew") return ["Spend character points on Flesh Wounds and lucky breaks"];
  return DUTIES[role === "robot" ? "engineer" : role];
}
