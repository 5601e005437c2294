// What a game master may change.

import { capitalized } from "../../base/words.js";
import { addingTo } from "../../engine/edits/editable.js";
import { amount, pick, yesOrNo } from "../../engine/question.js";
import type { Editable } from "../../engine/ruleset.js";
import { startEffects } from "./round/criticals.js";
import { addFault, limitSpeed, updateStatus } from "./round/faults.js";
import { addMissingSlots } from "./round/initiative.js";
import { mend } from "./round/repairs.js";
import { endBrokenTies } from "./round/ties.js";
import { hullThreshold, strainThreshold, strongestZone, zonesOf } from "./ship.js";
import { MOST } from "./spec.js";
import type { Ship, State } from "./state.js";
import {
  CHARACTERISTICS,
  CRITICAL_NAMES,
  EXTREME,
  FASTEST,
  MOST_DEFENSE,
  MOST_RANKS,
  MOST_RELOADS,
  SKILLS,
  ZONES,
} from "./tables.js";
import { fullLoad, sortIntoTypes } from "./weapons.js";

/** The others need a component to be named, or are a matter of the ship's status. */
const INFLICTABLE = CRITICAL_NAMES.filter(
  (name) => !["Component Hit", "Major System Failure", "Vaporized"].includes(name),
);

export function editable(ship: Ship): Editable[] {
  const values: Editable[] = [];
  const within = addingTo(values);

  const general = within("Ship");
  general("speed", amount("Speed", 0, FASTEST));
  general("topSpeed", amount("Top speed", 0, FASTEST));
  general("handling", amount("Handling", -MOST.handling, MOST.handling));
  general("armor", amount("Armor", 0, MOST.armor));
  general("hull", amount("Hull threshold", 1, MOST.threshold));
  general("strain", amount("Strain threshold", 1, MOST.threshold));
  for (const zone of zonesOf(ship))
    within("Defense", "shields")(zone, amount(`${capitalized(ZONES[zone] ?? "")} defense`, 0, MOST_DEFENSE));

  const damage = within("Damage");
  damage("hullTrauma", amount("Hull trauma", 0, Math.max(ship.hullTrauma, hullThreshold(ship) + 1)));
  damage("systemStrain", amount("System strain", 0, Math.max(ship.systemStrain, strainThreshold(ship) + 1)));
  damage("hullRepairTried", yesOrNo("Hull repair used"));
  damage("limping", yesOrNo("Limping after a restart"));
  if (ship.minions === 0)
    damage("newFault", pick("New critical hit", ["none", ...INFLICTABLE]), { isOrder: true });
  ship.faults.forEach(({ name }, index) => {
    within("Damage", "faults", index)("repaired", yesOrNo(`${name} repaired`), { isOrder: true });
  });

  if (ship.hands.length > 0) {
    const crew = within("Unnamed crew", "competence");
    crew("characteristic", amount("Crew characteristic", 1, MOST.characteristic));
    crew("ranks", amount("Crew skill ranks", 0, MOST_RANKS));
  }

  ship.weapons.forEach((weapon, index) => {
    const name = capitalized(weapon.name);
    const gun = within(name, "weapons", index);
    gun("damage", amount(`${name} damage`, 0, MOST.damage));
    gun("critical", amount(`${name} critical rating`, 0, 20));
    gun("range", amount(`${name} range (0 is close, 4 extreme)`, 0, EXTREME));
    if (fullLoad(weapon) > 0) {
      gun("ammo", amount(`${name} ammunition`, 0, fullLoad(weapon)));
      gun("reloads", amount(`${name} reloads`, 0, MOST_RELOADS));
    }
  });

  ship.crew.forEach(({ name, threshold }, index) => {
    within(name, "crew", index)("strain", amount(`${name}'s strain`, 0, threshold + 1));
    for (const key of CHARACTERISTICS)
      within(
        name,
        "crew",
        index,
        "characteristics",
      )(key, amount(`${name}'s ${capitalized(key)}`, 1, MOST.characteristic));
    for (const key of SKILLS)
      within(name, "crew", index, "ranks")(key, amount(`${name}'s ${capitalized(key)}`, 0, MOST_RANKS + 1));
  });
  return values;
}

export function afterEdit(state: State, ship: Ship): void {
  for (const fault of ship.faults.filter(({ repaired }) => repaired)) mend(ship, fault);
  if (ship.newFault !== "none") {
    addFault(ship, ship.newFault, state.round, strongestZone(ship), null);
    startEffects(state, ship, ship.newFault);
    ship.newFault = "none";
    limitSpeed(ship);
  }
  updateStatus(state, ship);
  endBrokenTies(state);
  sortIntoTypes(ship.weapons);
  addMissingSlots(state, ship);
}
