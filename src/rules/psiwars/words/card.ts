// A ship at a glance.
import { capitalized, dotted, plural, signed } from "../../../base/words.js";
import type { Badge, Card } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { isFighting } from "../../../engine/state.js";
import { isReady } from "../round/stations.js";
import { canManeuver, canUsePower, hitPointsLeft, isBattered, screenOver } from "../ship.js";
import type { Officer, Ship, State } from "../state.js";
import {
  hitPointsAt,
  type Maneuver,
  SECTIONS,
  type Section,
  type Skill,
  SMALLEST_SM,
  type SystemCondition,
} from "../tables.js";
import { aceBonus, isDaring } from "../talents/piloting.js";
import { batteryName, systemName } from "../weapons.js";
import { batteryNote, SECTION_NAMES, sizeText } from "./phrases.js";
import { shapeOf } from "./shape.js";
import { talentViews } from "./talents.js";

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
    slots: { slot: number; label: string; condition: SystemCondition; powered: boolean }[];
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

export function officerNote({ role, skills, characterPoints, serendipity }: Officer): string {
  const levels = MAIN_SKILLS[role].map((skill) => `${capitalized(skill)} ${skills[skill]}`);
  return dotted(
    ...levels,
    characterPoints > 0 && plural(characterPoints, "character point"),
    serendipity > 0 && plural(serendipity, "free lucky break"),
  );
}

/** No ship is drawn larger than one of this size. */
const FULL_BULK_SM = 15;

export function card(ship: Ship, state: State, sight: Sight): Card {
  const bulk = Math.min(1, (ship.sm - SMALLEST_SM) / (FULL_BULK_SM - SMALLEST_SM));
  const seen = isFighting(ship) ? plainToSee(ship) : [];
  const shape = shapeOf(ship, sight.knows(ship.id));
  if (!sight.knows(ship.id))
    return { summary: sizeText(ship), bulk, shape, tracks: [], effects: seen, weapons: [], crew: [] };
  const { gravities, handling, screen } = ship.figures;
  const hitPoints = hitPointsAt(ship.sm);
  return {
    summary: `${sizeText(ship)} · ${gravities}G · Handling ${signed(handling)} · ${hitPointsLeft(ship)}/${hitPoints} HP`,
    bulk,
    shape,
    tracks: [
      { label: "Damage", value: ship.damage, max: hitPoints },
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
      talents: talentViews(officer.talents),
    })),
    talents: talentViews(ship.talents),
    diagram: diagramOf(ship),
  };
}

const NEXT_TURN = "its next turn";

const COURSES: Record<Maneuver, Badge> = {
  close: { label: "Closing", tone: "neutral" },
  "hold course": { label: "Holding course", tone: "neutral" },
  "evasive action": { label: "Evasive Action: +1 dodge", tone: "good" },
  retreat: { label: "Retreating", tone: "neutral" },
  "controlled drift": { label: "Controlled drift: no dodge", tone: "bad" },
  "uncontrolled drift": { label: "Uncontrolled drift: no dodge", tone: "bad" },
};
const DEDICATED: Badge = { label: "Dedicated close: no dodge", tone: "bad" };
const HELD: Badge = { label: "Held by a tractor beam", tone: "bad", ends: "a won Evasive Action" };

const SURPRISES = { startled: "Startled: -4", frozen: "Caught cold: no dodge and no turn" };

function plainToSee({ course, holds, surprise }: Ship): Badge[] {
  const flying = { ...(course.dedicated ? DEDICATED : COURSES[course.maneuver]), ends: NEXT_TURN };
  const effects: Badge[] = holds.length > 0 ? [flying, HELD] : [flying];
  if (surprise !== "none")
    effects.push({ label: SURPRISES[surprise], tone: "bad", ends: "the end of its next turn" });
  return effects;
}

function effectsAboard(ship: Ship, state: State, sight: Sight): Badge[] {
  const { screenAngle, boost, motivation, tactics } = ship;
  const effects: Badge[] = [];
  const add = (label: string | false | null, tone: Badge["tone"], ends: string | null = NEXT_TURN): void => {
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
  add(isDaring(ship, ship.pilot) && "Daredevil: +1 to the pilot's skills", "good");
  add(aceBonus(ship) > 0 && "Ace Pilot: +1 to the next dodge", "good");
  add(ship.course.lurking && "Ready to ambush", "good");
  add(ship.batteries.some(({ guard }) => guard && guard.shots > 0) && "Waiting for point defense", "good");
  add(ship.cloaked && "Cloaking device", "good", null);
  add(ship.jammed && "Communications jammed", "bad", null);
  return effects;
}
