import { at } from "../../../base/lists.js";
import { capitalized, plural, signed } from "../../../base/words.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import type { Card, Effect, Link, Stage } from "../../../engine/view/presenter.js";
import type { Sight } from "../../../engine/view/sight.js";
import { isLargeEnoughToHug, rangeBetween } from "../position.js";
import { isReady } from "../round/stations.js";
import { canManeuver, canUsePower, hitPointsLeft, isBattered, isFighter, screenOver } from "../ship.js";
import type { Officer, Salvo, Ship, State } from "../state.js";
import {
  type Condition,
  hitPointsAt,
  LARGEST_SM,
  SECTIONS,
  type Section,
  type Skill,
  SMALLEST_SM,
} from "../tables.js";
import { batteryName, systemName } from "../weapons.js";
import { DUTIES } from "./help.js";
import { batteryNote, missilesText, SECTION_NAMES, sizeText } from "./phrases.js";

/** The grid of twenty systems. */
export interface Diagram {
  /** The force screen's DR as it stands, before any angling. */
  screen: number;
  sections: {
    name: Section;
    dr: number;
    /** The screen's DR over this section. */
    screen: number;
    /** Slot 7 is the core. `powered` is false only for a system that could run, but has no power. */
    slots: { slot: number; label: string; condition: Condition; powered: boolean }[];
  }[];
}

function diagramOf(ship: Ship): Diagram {
  return {
    screen: Math.max(0, ship.figures.screen - ship.screenLost),
    sections: SECTIONS.map((name) => ({
      name,
      dr: ship.figures.armor[name],
      screen: screenOver(ship, name),
      slots: ship.systems
        .filter(({ section }) => section === name)
        .map((system) => ({
          slot: system.slot,
          label: capitalized(systemName(ship, system)),
          condition: system.condition,
          powered: system.power > 0 || !canUsePower(ship, system),
        })),
    })),
  };
}

const MAIN_SKILLS: Record<Officer["role"], readonly Skill[]> = {
  pilot: ["piloting", "gunner", "artillery"],
  crew: ["piloting", "gunner", "artillery"],
  gunner: ["gunner", "artillery"],
  engineer: ["mechanic", "electrician"],
  robot: ["mechanic", "electrician"],
  commander: ["tactics", "leadership", "shiphandling"],
  navigator: ["navigation"],
};

export function officerNote({ role, skills, characterPoints }: Officer): string {
  const levels = MAIN_SKILLS[role].map((skill) => `${capitalized(skill)} ${skills[skill]}`);
  return [...levels, ...(characterPoints > 0 ? [plural(characterPoints, "character point")] : [])].join(
    " · ",
  );
}

export function card(ship: Ship, state: State, sight: Sight): Card {
  const bulk = (ship.sm - SMALLEST_SM) / (LARGEST_SM - SMALLEST_SM);
  const seen = isFighting(ship) ? plainToSee(ship) : [];
  if (!sight.knows(ship.id))
    return { summary: sizeText(ship), bulk, tracks: [], effects: seen, weapons: [], crew: [] };
  const { gravities, handling, screen } = ship.figures;
  const hitPoints = hitPointsAt(ship.sm);
  return {
    summary: `${sizeText(ship)} · ${gravities}G · Handling ${signed(handling)} · ${hitPointsLeft(ship)}/${hitPoints} HP`,
    bulk,
    tracks: [
      { label: "Damage", value: Math.min(ship.damage, hitPoints), max: hitPoints },
      ...(screen > 0
        ? [{ label: "Screen worn", value: Math.min(ship.screenLost, screen), max: screen }]
        : []),
    ],
    effects:
      isFighting(ship) || ship.status === "disabled" ? [...seen, ...effectsAboard(ship, state, sight)] : [],
    weapons: ship.batteries.map((battery) => ({
      label: capitalized(batteryName(battery)),
      note: batteryNote(ship, battery),
      ready: isReady(battery),
    })),
    crew: ship.crew.map((officer) => ({
      name: officer.name,
      role: officer.role,
      note: officerNote(officer),
    })),
    diagram: diagramOf(ship),
  };
}

const NEXT_TURN = "its next turn";

function plainToSee({ course, holds }: Ship): Effect[] {
  const { maneuver, dedicated } = course;
  const effects: Effect[] = [];
  if (dedicated) effects.push({ label: "Dedicated close: no dodge", tone: "bad", ends: NEXT_TURN });
  else if (maneuver === "evasive action")
    effects.push({ label: "Evasive Action: +1 dodge", tone: "good", ends: NEXT_TURN });
  else if (maneuver.endsWith("drift"))
    effects.push({ label: `${capitalized(maneuver)}: no dodge`, tone: "bad", ends: NEXT_TURN });
  else
    effects.push({
      label: { close: "Closing", retreat: "Retreating" }[maneuver as string] ?? "Holding course",
      tone: "neutral",
      ends: NEXT_TURN,
    });
  if (holds.length > 0)
    effects.push({ label: "Held by a tractor beam", tone: "bad", ends: "a won Evasive Action" });
  return effects;
}

function effectsAboard(ship: Ship, state: State, sight: Sight): Effect[] {
  const { screenAngle, boost, motivation, tactics } = ship;
  const effects: Effect[] = [];
  const add = (label: string | false | null, tone: Effect["tone"], ends: string | null = NEXT_TURN): void => {
    if (label) effects.push({ label, tone, ends: ends ?? undefined });
  };
  const isNow = ship.fuse === "burning" && state.acting.includes(ship.id);
  add(
    ship.fuse !== "none" && "About to explode",
    "bad",
    isNow ? "the end of this turn" : "the end of its next turn",
  );
  add(isBattered(ship) && "0 HP or less: -2 Handling and beams", "bad", null);
  add(!canManeuver(ship) && "No thrust: it can only drift", "bad", null);
  add(ship.jumping && "Jump plotted", "neutral");
  add(
    screenAngle !== "even" && ship.figures.screen > 0 && `Screen to the ${SECTION_NAMES[screenAngle]}`,
    "neutral",
    null,
  );
  add(ship.busy > 0 && `Pilot multitasking -${ship.busy}`, "neutral");
  add(boost !== "none" && capitalized(boost), boost === "half power" ? "bad" : "good");
  add(ship.overstrained && "Overstrained", "bad");
  add(ship.inspired && "+1 morale and self-control", "good");
  add(
    motivation && `${signed(motivation.bonus)} to ${motivation.task}`,
    motivation && motivation.bonus > 0 ? "good" : "bad",
    "the end of this turn",
  );
  add(
    tactics &&
      sight.detects(tactics.foe) &&
      `${tactics.offensive ? "Offensive" : "Defensive"} tactics against ${sight.name(tactics.foe)}`,
    "good",
  );
  add(ship.course.lurking && "Ready to ambush", "good");
  add(ship.batteries.some(({ guard }) => guard && guard.shots > 0) && "Waiting for point defense", "good");
  add(ship.jammed && "Communications jammed", "bad", null);
  return effects;
}

function linksFrom(ship: Ship, state: State): Link[] {
  const { id: from, advantage, course, leader } = ship;
  const links: Link[] = [];
  if (leader !== from)
    links.push({ kind: "formation", from, to: leader, label: "in formation", threat: false });
  for (const other of state.ships) {
    if (other.side === ship.side || !isFighting(other)) continue;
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

export function duties(ship: Ship, crew: number | undefined): string[] {
  if (crew === undefined) return Object.values(DUTIES).flat();
  const { role } = at(ship.crew, crew);
  if (crew === ship.pilot) return [...DUTIES.pilot, ...(isFighter(ship) ? DUTIES.gunner : [])];
  if (role === "crew") return ["Spend character points on Flesh Wounds and lucky breaks"];
  return DUTIES[role === "robot" ? "engineer" : role];
}
