// Events as a screen draws them. Each tells no more than its sentence in narration.ts does.

import { capitalized } from "../../../base/words.js";
import type { Deed, Presenter } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import type { ShipId } from "../../../engine/state.js";
import type { ClosingResult } from "../events.js";
import type { PsiWars } from "../game.js";
import type { MissileType } from "../tables.js";
import { MOVE_HELP } from "./help.js";
import { aboard } from "./phrases.js";

const CLOSING_LABELS: Record<ClosingResult, string> = {
  lost: "Gains nothing",
  engaged: "Engaged",
  advantaged: "Advantaged",
  hugging: "Hugging",
  "collision course": "Collision course",
};

function weaponLabel(ship: ShipId, weapon: string, sight: Sight): string | undefined {
  return sight.knows(ship) ? capitalized(weapon) : undefined;
}

function missileLabel(ship: ShipId, missile: MissileType, sight: Sight): string {
  return weaponLabel(ship, missile, sight) ?? "Missile";
}

export const deeds: Presenter<PsiWars>["deeds"] = {
  leadership: ({ ship, passed }, sight) =>
    aboard(ship, sight, {
      action: "support",
      actor: ship,
      target: ship,
      succeeded: passed,
      label: "Leadership",
    }),
  motivation: ({ ship, task, passed }, sight) =>
    aboard(ship, sight, {
      action: "support",
      actor: ship,
      target: ship,
      succeeded: passed,
      label: `Motivate ${task}`,
    }),
  tactics: ({ ship, target, won }) => ({
    action: "hinder",
    actor: ship,
    target,
    succeeded: won,
    label: "Tactics",
  }),
  repair: ({ ship, system, passed }, sight) =>
    aboard(ship, sight, {
      action: "repair",
      actor: ship,
      target: ship,
      succeeded: passed,
      label: capitalized(system),
    }),
  breakdown: ({ ship, system }, sight) =>
    aboard(ship, sight, { action: "damage", target: ship, label: `${capitalized(system)} disabled` }),
  "back in action": ({ ship }) => ({
    action: "repair",
    actor: ship,
    target: ship,
    succeeded: true,
    label: "Back in the fight",
  }),

  maneuver: ({ ship, move, target }) =>
    move === "surrender"
      ? { action: "out", target: ship, fate: "surrendered", label: "Surrendered" }
      : { action: "move", actor: ship, target, label: MOVE_HELP[move][0] },
  stunt({ ship, result }, sight) {
    const deed: Deed = { action: "move", actor: ship, succeeded: result === "done", label: "Stunt" };
    return result === "too hard" ? aboard(ship, sight, deed) : deed;
  },
  closing: ({ ship, target, result }) => ({
    action: "move",
    actor: ship,
    target,
    succeeded: result !== "lost",
    label: CLOSING_LABELS[result],
  }),
  evasion: ({ ship, target, escaped }) => ({
    action: "move",
    actor: ship,
    target,
    succeeded: escaped,
    label: "Evasive Action",
  }),
  "missile evasion": ({ ship, target, escaped }) => ({
    action: "defend",
    actor: ship,
    target,
    succeeded: escaped,
    label: "Evasive Action",
  }),
  "tractor contest": ({ ship, target, escaped }) => ({
    action: "move",
    actor: ship,
    target,
    succeeded: escaped,
    label: "Break free",
  }),
  hiding: ({ ship, others }) => ({
    action: "move",
    actor: ship,
    succeeded: others.length === 0,
    label: "Hide",
  }),
  spotted: ({ ship }) => ({ action: "move", actor: ship, succeeded: false, label: "Hide" }),
  "retreat cut off": ({ ship }) => ({ action: "move", actor: ship, succeeded: false, label: "Retreat" }),
  left: ({ ship, how }) => ({
    action: "out",
    target: ship,
    fate: "fled",
    label: how === "hyperspace" ? "Jumped" : "Fled",
  }),

  fired: ({ ship, target, weapon, hits }, sight) => ({
    action: "attack",
    actor: ship,
    target,
    succeeded: hits > 0,
    label: weaponLabel(ship, weapon, sight),
  }),
  misfire: ({ ship }, sight) => aboard(ship, sight, { action: "damage", target: ship, label: "Misfire" }),
  lock({ ship, target, missile, locked }, sight) {
    const deed: Deed = {
      action: "launch",
      actor: ship,
      target,
      succeeded: locked,
      label: missileLabel(ship, missile, sight),
    };
    return locked ? deed : aboard(ship, sight, deed);
  },
  "missile attack": ({ ship, target, missile, hits }, sight) => ({
    action: "attack",
    actor: ship,
    target,
    succeeded: hits > 0,
    label: missileLabel(ship, missile, sight),
  }),
  ram: ({ ship, target, struck }) => ({
    action: "attack",
    actor: ship,
    target,
    succeeded: struck,
    label: "Ram",
  }),
  held: ({ ship, target, held }) => ({
    action: "hinder",
    actor: ship,
    target,
    succeeded: held,
    label: "Tractor beam",
  }),

  "point defense": ({ ship, killed }) => ({
    action: "defend",
    actor: ship,
    succeeded: killed > 0,
    label: "Point defense",
  }),
  "sacrificial dodge": ({ ship, target, taken }) => ({
    action: "support",
    actor: ship,
    target,
    succeeded: taken > 0,
    label: "Sacrificial dodge",
  }),
  dodge: ({ ship, left }) => ({ action: "defend", actor: ship, succeeded: left === 0, label: "Dodge" }),

  damage({ ship, through, wounds }, sight) {
    if (!sight.knows(ship)) return { action: "damage", target: ship };
    if (through === 0 && wounds.length === 0) return { action: "damage", target: ship, succeeded: false };
    const label = wounds.map(({ system, condition }) => `${system} ${condition}`).join(", ");
    return { action: "damage", target: ship, amount: through, label: capitalized(label) || undefined };
  },
  "flesh wound": ({ ship }, sight) =>
    aboard(ship, sight, {
      action: "repair",
      actor: ship,
      target: ship,
      succeeded: true,
      label: "Flesh Wound",
    }),
  out: ({ ship, fate }) => ({
    action: "out",
    target: ship,
    fate: fate === "disabled" ? fate : "destroyed",
    label: capitalized(fate),
  }),
};
