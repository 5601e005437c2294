// Damage Control, Manual Repairs and the emergency restart.

import { at, placesOf } from "../../../base/lists.js";
import { type Bar, forbidden, impossible, pick } from "../../../engine/question.js";
import { named } from "../crew.js";
import { endEffect } from "../effects.js";
import type { Actor, Intent, Table } from "../game.js";
import type { Repair } from "../questions.js";
import { type CheckRoll, checkRoll } from "../rolls.js";
import { hullThreshold, strainThreshold } from "../ship.js";
import type { Fault, Ship } from "../state.js";
import { HARD, repairDifficulty, type Skill } from "../tables.js";
import { ranksOf } from "../talents/held.js";
import type { Activity } from "./activity.js";
import { checkThresholds } from "./criticals.js";
import { limitSpeed, removeFault, severityOf } from "./faults.js";
import { carryOut, onePlusHalfTheRest, type SkillActionRule, skillActions } from "./skill-actions.js";

const MINIONS = impossible("a minion group makes no repairs");
const NO_STRAIN = impossible("the ship has no system strain");
const NO_TRAUMA = impossible("the ship has no hull trauma");
const TRIED = forbidden("the hull gets one attempt at repair in an encounter");
const NO_CRITICAL = impossible("there is no critical hit that can be repaired");
const HULL_HOLDS = impossible("it is for a ship that is past its hull threshold");

/** A Shield Overload cannot be repaired in the encounter in which it happened. */
export function isRepairable({ name, round }: Fault): boolean {
  return name !== "Shield Overload" || round === 0;
}

function repairRoll(actor: Actor, purpose: string, skill: Skill, difficulty: number): CheckRoll {
  return checkRoll(actor, purpose, skill, difficulty, "repair");
}

function damageControl(actor: Actor, difficulty: number): CheckRoll {
  return repairRoll(actor, "Damage Control", "mechanics", difficulty);
}

export function criticalRepairRoll(actor: Actor, { name }: Fault): CheckRoll {
  return damageControl(actor, severityOf(name));
}

function barToRepairs({ minions }: Ship): Bar | undefined {
  return minions > 0 ? MINIONS : undefined;
}

function barToHullRepair({ ship }: Actor): Bar | undefined {
  if (ship.minions > 0) return MINIONS;
  if (ship.hullTrauma === 0) return NO_TRAUMA;
  return ship.hullRepairTried ? TRIED : undefined;
}

function hullRepair(roll: SkillActionRule["roll"], mended: (successes: number) => number): SkillActionRule {
  return {
    takes: "repair",
    bar: barToHullRepair,
    roll,
    onTrying({ ship }) {
      ship.hullRepairTried = true;
    },
    amount: (successes, intent) =>
      Math.min(intent.ship.hullTrauma, mended(successes) + ranksOf(intent, "Solid Repairs")),
    achieve({ state, ship }, trauma, table) {
      ship.hullTrauma -= trauma;
      checkThresholds(state, ship, table);
    },
  };
}

export function mend(ship: Ship, fault: Fault): void {
  if (fault.name === "Fire!") endEffect(ship, "burning");
  if (fault.name === "Knocked Off Course") endEffect(ship, "off course");
  removeFault(ship, fault);
}

function repairCritical(intent: Intent, table: Table): void {
  const { state, ship, place } = intent;
  const places = placesOf(ship.faults, isRepairable);
  const input = pick("critical hit", places);
  const fault = at(
    ship.faults,
    table.choose({ kind: "repair", ship: ship.id, crew: named(ship, place), place, input }),
  );
  const achieve = (): void => {
    table.log({ type: "repaired", ship: ship.id, fault: fault.name });
    mend(ship, fault);
    checkThresholds(state, ship, table);
  };
  carryOut("repair critical", { roll: () => criticalRepairRoll(intent, fault), achieve }, intent, table);
}

export const REPAIRS: Record<Repair, Activity> = {
  "repair critical": {
    takes: "repair",
    bar: ({ ship }) => barToRepairs(ship) ?? (ship.faults.some(isRepairable) ? undefined : NO_CRITICAL),
    perform: repairCritical,
  },
  ...skillActions<Exclude<Repair, "repair critical">>({
    "repair strain": {
      takes: "repair",
      bar: ({ ship }) => barToRepairs(ship) ?? (ship.systemStrain === 0 ? NO_STRAIN : undefined),
      roll: (intent) =>
        damageControl(intent, repairDifficulty(intent.ship.systemStrain, strainThreshold(intent.ship))),
      amount: (successes, intent) =>
        Math.min(intent.ship.systemStrain, successes + ranksOf(intent, "Fine Tuning")),
      achieve({ state, ship }, strain, table) {
        ship.systemStrain -= strain;
        checkThresholds(state, ship, table);
      },
    },

    "repair hull": hullRepair(
      (intent) => damageControl(intent, repairDifficulty(intent.ship.hullTrauma, hullThreshold(intent.ship))),
      (successes) => successes,
    ),

    "manual repairs": hullRepair(
      (intent) => repairRoll(intent, "Manual Repairs", "athletics", HARD),
      onePlusHalfTheRest,
    ),

    restart: {
      takes: "repair",
      bar: ({ ship }) => (ship.overwhelmed === "hull" && ship.minions === 0 ? undefined : HULL_HOLDS),
      roll: (intent) => repairRoll(intent, "emergency restart", "mechanics", HARD),
      achieve({ state, ship }, _, table) {
        ship.hullTrauma = hullThreshold(ship) - 1;
        ship.limping = true;
        ship.speed = 1;
        limitSpeed(ship);
        checkThresholds(state, ship, table);
      },
    },
  }),
};
