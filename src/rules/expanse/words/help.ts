// What each option does, in a few words.

import type { Course, LossChoice, Stunt, TermsChoice } from "../questions.js";
import type { Aim, Condition } from "../tables.js";
import { isSerious } from "../tables.js";

export const COURSE_HELP: Record<Course, [label: string, detail: string]> = {
  hold: ["Hold", "Resist any change of range"],
  close: ["Close", "One band nearer"],
  "close fast": ["Close two bands", "Takes a high-g burn"],
  open: ["Open", "One band farther"],
  "open fast": ["Open two bands", "Takes a high-g burn"],
  drift: ["Drift", "Let the enemy choose the range"],
  flee: ["Flee", "Leave the battle, unless an enemy keeps up"],
  "roll over": ["Roll over", "Surrender now"],
};

export const CONDITION_HELP: Record<Condition, string> = {
  collateral: "1d6 to the crew in one compartment",
  hull: "-1 to Hull totals",
  maneuverability: "-1 to Piloting",
  sensors: "-1 Sensors",
  weapons: "-1 to damage and to the TN to evade",
};

const TARGETED = "Against half the Hull; cannot take the ship out";

export const AIM_HELP: Record<Aim, string> = {
  damage: "An ordinary attack",
  collateral: TARGETED,
  hull: TARGETED,
  maneuverability: TARGETED,
  sensors: TARGETED,
  weapons: TARGETED,
  "drive offline": "Must beat half the Hull and a loss die",
  "weapon offline": "Must beat half the Hull and a loss die",
};

const LOSS_HELP: Record<LossChoice, [label: string, detail: string]> = {
  "chosen conditions": ["These conditions", "As chosen below"],
  "rolled conditions": ["Rolled conditions", "Roll each on the table"],
  "drive offline": ["Drive Offline", "No high-g, and -2 to evasion"],
  "weapon offline": ["Weapon Offline", "One weapon, picked at random"],
  "taken out": ["Be taken out", "The attacker decides the ship's fate"],
};

export function lossHelp(choice: LossChoice, losses: number): [label: string, detail: string] {
  const [label, detail] = LOSS_HELP[choice];
  return [
    label,
    losses === 1 && isSerious(choice) ? `Take a second loss, and no conditions · ${detail}` : detail,
  ];
}

export const TERMS_HELP: Record<TermsChoice, string> = {
  "fight on": "Take the damage",
  surrender: "Out of the battle, ship and crew intact",
  "abandon ship": "Out of the battle, the crew in its lifeboats",
  "play dead": "Out of the battle, dark and drifting",
  "self-destruct": "Destroys the ship and all aboard",
};

export const STUNT_HELP: Record<Exclude<Stunt, "none" | "guidance">, string> = {
  "blinding maneuver": "-1 a point to one enemy's Sensors",
  "multi-targeting": "PDCs attack and defend at no penalty",
  "on-target": "+1 for every 2 to the TN to evade you",
  tactics: "+1 for every 2 to an enemy's next command TN",
  "evasive action": "+1d6 Hull for every 3",
  "perceived weakness": "+1d6 damage on your next hit",
  "precise hit": "Your next hit causes an extra loss",
  "set-up": "Drive an enemy into a hazard, 1d6 for every 2",
};
