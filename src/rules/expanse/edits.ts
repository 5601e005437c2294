// What a game master may change.

import { capitalized } from "../../base/words.js";
import { addingTo } from "../../engine/edits/editable.js";
import { amount, pick, yesOrNo } from "../../engine/question.js";
import type { Editable } from "../../engine/ruleset.js";
import { hasUnnamedCrew } from "./crew.js";
import { endChaseIfOver } from "./round/chase.js";
import { loosenGrapples } from "./round/grapples.js";
import { BONUS_RANGE, MOST_DAMAGE_DICE } from "./spec.js";
import type { Ship, State } from "./state.js";
import {
  ARCS,
  CONDITIONS,
  MOST_FORTUNE,
  MOST_STACKS,
  REPAIR_THRESHOLD,
  SIZES,
  SKILLS,
  USUAL_HEALTH,
} from "./tables.js";
import { isMasterOfficer } from "./talents/names.js";

export function editable(ship: Ship): Editable[] {
  const values: Editable[] = [];
  const within = addingTo(values);

  const general = within("Ship");
  general("size", amount("Size (0 is Tiny, 7 Titanic)", 0, SIZES.length - 1));
  general("sensors", amount("Sensors", ...BONUS_RANGE));
  general("hullPlating", amount("Hull plating", 0, 20));
  general("competence", amount("Crew competence", ...BONUS_RANGE));
  general("shortHanded", amount("Short-handed penalty", 0, 14));

  const damage = within("Damage");
  for (const condition of CONDITIONS)
    within("Damage", "losses")(condition, amount(`${capitalized(condition)} losses`, 0, MOST_STACKS));
  damage("driveOffline", yesOrNo("Drive offline"));
  damage("repairProgress", amount("Repair progress", 0, 2 * REPAIR_THRESHOLD));
  if (hasUnnamedCrew(ship)) damage("unnamedHarm", amount("Unnamed crew's Health lost", 0, USUAL_HEALTH));
  ship.faults.forEach(({ system }, index) => {
    within("Damage", "faults", index)("condition", pick(`Faulty ${system}`, ["untried", "sound", "failed"]));
  });

  const round = within("This round", "passing");
  round("ewAttack", amount("Electronic warfare for attack", 0, 12));
  round("ewDefense", amount("Electronic warfare for defense", 0, 12));
  round("stuntPoints", amount("Stunt points", 0, 12));

  ship.weapons.forEach(({ name, type, ammo }, index) => {
    const weapon = within(capitalized(name), "weapons", index);
    weapon("condition", pick(`${capitalized(name)} condition`, ["working", "offline", "destroyed"]));
    if (ammo !== null) weapon("ammo", amount(`${capitalized(name)} ammunition`, 0, 1000));
    if (type === "rail gun") weapon("arc", pick(`${capitalized(name)} arc`, ARCS));
    if (type === "grappler") return;
    weapon("dice", amount(`${capitalized(name)} damage dice`, 1, MOST_DAMAGE_DICE));
    weapon("bonus", amount(`${capitalized(name)} damage bonus`, -20, 100));
  });

  ship.crew.forEach((member, index) => {
    const { name, health } = member;
    const officer = within(name, "crew", index);
    officer("harm", amount(`${name}'s Health lost`, 0, health));
    officer("fortune", amount(`${name}'s Fortune`, 0, MOST_FORTUNE));
    if (isMasterOfficer(member)) officer("hasSetDie", yesOrNo(`${name} has set a die as Officer`));
    officer("armor", amount(`${name}'s Armor`, 0, 100));
    for (const skill of SKILLS)
      within(
        name,
        "crew",
        index,
        "bonuses",
      )(skill, amount(`${name}'s ${capitalized(skill)}`, ...BONUS_RANGE));
  });
  return values;
}

export function afterEdit(state: State): void {
  loosenGrapples(state);
  if (!state.chase) endChaseIfOver(state);
}
