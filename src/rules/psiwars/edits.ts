// What a game master may change.

import { capitalized } from "../../base/words.js";
import { addingTo } from "../../engine/edits/editable.js";
import { amount, pick, yesOrNo } from "../../engine/question.js";
import type { Editable } from "../../engine/ruleset.js";
import { SKILL_NAMES } from "./rolls.js";
import { forgetLostTargets, standDown } from "./round/consequences.js";
import { addUpArmor, isFighter, refit } from "./ship.js";
import { HANDLING_RANGE, MOST_POINTS, SKILL_RANGE } from "./spec.js";
import type { Ship, State } from "./state.js";
import {
  BATTERIES,
  bayRoomAt,
  CERTAIN_DEATH,
  CONDITIONS,
  hitPointsAt,
  MANEUVERS,
  MISSILE_TYPES,
  MOST_TAIL_BONUS,
  missilesFor,
  SCREEN_ANGLES,
  SECTIONS,
  SKILLS,
} from "./tables.js";
import type { Talents } from "./talents/held.js";
import { batteryName, isBeam, placedName } from "./weapons.js";

const FORMATION_NAMES = ["", "Red", "Gold", "Blue", "Green"];

export function editable(ship: Ship): Editable[] {
  const values: Editable[] = [];
  const within = addingTo(values);

  const general = within("Ship");
  general("damage", amount("HP lost", 0, CERTAIN_DEATH * hitPointsAt(ship.sm)));
  general("handling", amount("Handling, with every engine", ...HANDLING_RANGE));
  general("competence", amount("Crew competence", ...SKILL_RANGE));
  general("hardened", yesOrNo("Hardened armor"));
  general("jammed", yesOrNo("Communications jammed"));
  general("cloaked", yesOrNo("Cloaking device"));
  general("surprise", pick("Surprise", ["none", "startled", "frozen"]));
  general("screenAngle", pick("Screen angle", SCREEN_ANGLES));
  general("screenLost", amount("Screen DR worn away", 0, 2 * hitPointsAt(ship.sm)));
  general(
    "fuse",
    pick("Fuse (lit explodes after its next turn, burning after this one)", ["none", "lit", "burning"]),
  );
  general("jumping", yesOrNo("Jump plotted"));

  const position = within("Position");
  position("formation", pick("Formation", [...new Set([ship.formation, ...FORMATION_NAMES])]));
  position("inFormation", yesOrNo("Keeping formation"));
  const course = within("Position", "course");
  course("maneuver", pick("Maneuver", MANEUVERS));
  course("facing", pick("Section shown", SECTIONS));
  course("dedicated", yesOrNo("Dedicated"));
  if (ship.advantage) {
    const advantage = within("Position", "advantage");
    advantage("section", pick("Advantaged, facing its", ["central", "rear"]));
    advantage("bonus", amount("Advantage bonus", 0, MOST_TAIL_BONUS));
  }

  ship.systems.forEach((system, place) => {
    const name = capitalized(placedName(ship, system));
    const edit = within(`${capitalized(system.section)} systems`, "systems", place);
    edit("condition", pick(name, CONDITIONS));
    if (system.need > 0) edit("allotted", amount(`${name}: Power Points allowed`, 0, system.need));
  });

  ship.batteries.forEach((battery, place) => {
    const name = `${capitalized(batteryName(battery))} (${battery.section})`;
    const { weapons } = BATTERIES[battery.class];
    if (weapons > 1)
      within("Weapons", "batteries", place)("burntOut", amount(`${name}: weapons burnt out`, 0, weapons));
    if (isBeam(battery)) return;
    missilesFor(ship.sm, battery.class).forEach((type) => {
      const field = isFighter(ship)
        ? amount(`${name}: ${type}`, 0, bayRoomAt(ship.sm))
        : amount(`${name}: carries the ${type}`, 0, 1);
      within("Weapons", "batteries", place, "load")(MISSILE_TYPES.indexOf(type), field);
    });
  });

  const uses = (talents: Talents | undefined, group: string, ...path: (string | number)[]): void => {
    if (!talents) return;
    const edit = within(group, ...path, "talents");
    edit("luck", amount(`${group}'s uses of Luck`, 0, MOST_POINTS));
    edit("luckyBreaks", amount(`${group}'s lucky breaks from traits`, 0, MOST_POINTS));
  };
  uses(ship.talents, "Unnamed crew");
  ship.crew.forEach(({ name, talents }, place) => {
    uses(talents, name, "crew", place);
    const officer = within(name, "crew", place);
    officer("characterPoints", amount(`${name}'s character points`, 0, MOST_POINTS));
    officer("serendipity", amount(`${name}'s Serendipity`, 0, MOST_POINTS));
    officer("combatReflexes", yesOrNo(`${name}'s Combat Reflexes`));
    for (const skill of SKILLS)
      within(name, "crew", place, "skills")(skill, amount(`${name}'s ${SKILL_NAMES[skill]}`, ...SKILL_RANGE));
  });
  return values;
}

export function afterEdit(state: State, ship: Ship): void {
  addUpArmor(ship);
  refit(ship);
  if (ship.formation === "") ship.inFormation = false;
  if (ship.removed) ship.fuse = "none";
  standDown(state, ship);
  forgetLostTargets(state);
}
