// What each option does, in a few words.
import type { Command, ManeuverChoice, POWER_TASKS } from "../questions.js";

export const MOVE_HELP: Record<ManeuverChoice, [label: string, detail: string]> = {
  close: ["Close", "Win to engage, and then for Advantage, a hug or a ram; shows your front"],
  "dedicated close": ["Close, dedicated", "+3, but no dodging until your next turn"],
  ambush: ["Close from ambush", "A bonus for having lain in wait"],
  evade: ["Evasive Action", "Win to get back to Neutral; +1 to dodge, shows your rear, ends your Advantage"],
  "stunt escape": ["Stunt escape", "Evasive Action that loses whoever does not match the stunt"],
  hide: ["Hide", "Win to leave or lie in wait; lose, and an enemy closing on you engages"],
  "hold course": ["Hold Course", "Ranges stay as they are; turn any section to the target"],
  retreat: ["Retreat", "Leave the battle, unless a pursuer keeps up"],
  "controlled drift": ["Controlled drift", "Show any section; no dodging, and no resisting a closing ship"],
  "uncontrolled drift": [
    "Uncontrolled drift",
    "Frees the pilot's hands; a random section shows, and no dodging",
  ],
  rejoin: ["Rejoin the formation", "Takes up its ranges and its course"],
  surrender: ["Surrender", "Out of the battle, ship and crew intact"],
};

export const COMMAND_HELP: Record<Command, [label: string, detail: string]> = {
  none: ["No command", ""],
  "offensive tactics": ["Offensive tactics", "The rival dodges you at -2 until your next turn"],
  "defensive tactics": ["Defensive tactics", "You dodge the rival at +1 until your next turn"],
  "motivate piloting": ["Motivate the pilot", "+1 this turn, or -1 on a failure"],
  "motivate gunnery": ["Motivate the gunners", "+1 this turn, or -1 on a failure"],
  "motivate engineering": ["Motivate the engineer", "+1 this turn, or -1 on a failure"],
  lead: ["Lead", "+1 to the crew's morale and self-control rolls"],
};

export const POWER_HELP: Record<(typeof POWER_TASKS)[number], string> = {
  "allocate power": "Choose which systems run, with no roll",
  "increase power": "+1 Power Point until your next turn; a critical failure halves them",
  "emergency power": "Double power until your next turn; on a failure a reactor then breaks",
  "emergency thrust": "Double thrust until your next turn; on a failure an engine then breaks",
};
