// Every talent and attachment that the rules apply. What is not data here is code in this folder.
import { rowsByName } from "../../../base/rows.js";
import type { Unit } from "../../../dice/narrative/pool.js";
import { type RollKind, SKILLS, type Skill } from "../tables.js";

export const DESTINY_POINT = "Destiny Point";

export const FIGURES = ["speed", "handling", "armor", "hull", "strain", "fore"] as const;
export type Figures = Partial<Record<(typeof FIGURES)[number], number>>;

export interface TalentRule {
  help: string;
  /** The most ranks that count. One, unless given. */
  ranks?: number;
  /** What each rank puts on some rolls. */
  dice?: { value: number; unit?: Unit; rolls: readonly RollKind[]; incoming?: true };
  /** Its dice are a switch, at this price. */
  price?: Record<string, number>;
  /** How often it can be used in a battle. */
  uses?: number;
  /** What it adds to the ship's figures. */
  figures?(ranks: number): Figures;
  /** The skills whose checks it rolls again. */
  rerolls?: readonly Skill[];
  /** It counts only while its holder is at the controls. */
  pilotOnly?: true;
  /** It counts only on a ship small enough to be a Signature Vehicle. */
  signature?: true;
  /** The talent that it improves, which comes with it. */
  basis?: string;
}

const ranks = 5;
const pilotOnly = true;
const signature = true;
const FREE = {};

function dice(value: number, unit: Unit, ...rolls: RollKind[]): NonNullable<TalentRule["dice"]> {
  return { value, unit, rolls };
}

function natural(help: string, ...rerolls: Skill[]): TalentRule {
  return { help: `Once a battle, reroll ${help}`, uses: 1, rerolls };
}

// biome-ignore format: one talent to a line
const TALENT_ROWS = {
  Adversary: { ranks, pilotOnly, dice: { ...dice(1, "difficulty upgrade", "attack"), incoming: true }, help: "Each rank upgrades the difficulty of attacks at the ship they fly" },
  "Bad Motivator": { uses: 1, help: "Once a battle, Hard Mechanics knocks out a component of a ship at close range" },
  "Barrel Roll": { pilotOnly, help: "For 3 system strain, a small ship takes their Piloting ranks off one hit" },
  "Improved Barrel Roll": { pilotOnly, basis: "Barrel Roll", help: "A Barrel Roll softens every hit of the attack" },
  "Bolstered Armor": { ranks, signature, figures: (armor) => ({ armor }), help: "+1 armor a rank on their Signature Vehicle" },
  "Brilliant Evasion": { pilotOnly, uses: 1, help: "Once a battle, outfly an enemy so that it cannot attack the ship for Agility rounds" },
  Command: { ranks, dice: dice(1, "boost", "leadership"), help: "A Boost a rank on Leadership, and one on their shipmates' Discipline" },
  "Commanding Presence": { ranks, dice: dice(-1, "setback", "leadership", "cool"), help: "Each rank removes a Setback from Leadership and Cool" },
  "Corellian Sendoff": { pilotOnly, help: "Hard Cool lures two close enemies into a minor collision" },
  "Improved Corellian Sendoff": { pilotOnly, basis: "Corellian Sendoff", help: "The Sendoff's collision is a major one" },
  "Customized Cooling Unit": { ranks, signature, figures: (count) => ({ strain: 2 * count }), help: "+2 strain threshold a rank on their Signature Vehicle" },
  "Dead to Rights": { help: "A Destiny Point adds half their Agility to one hit" },
  "Improved Dead to Rights": { basis: "Dead to Rights", help: "A Destiny Point adds their whole Agility to one hit" },
  "Debilitating Shot": { help: "2 Advantage on a hit cost the target 1 top speed through the next round" },
  "Defensive Driving": { ranks, pilotOnly, help: "+1 defense a rank in every zone of the ship they fly" },
  "Exhaust Port": { dice: { value: 0, rolls: ["attack"] }, price: { [DESTINY_POINT]: 1 }, help: "One attack ignores the target's Massive" },
  "Field Commander": { help: "Average Leadership lets Presence allies each buy a maneuver now, for 1 strain" },
  "Improved Field Commander": { basis: "Field Commander", help: "Field Commander reaches twice as many, and a Triumph gives one an action" },
  "Fine Tuning": { ranks, help: "Their repairs remove 1 more system strain a rank" },
  "Fire Control": { help: "An action makes the ship's targets count as one silhouette larger for a round" },
  "Fire Support": { ranks, help: "When they hit, the next ally to act gets a Boost a rank" },
  "Fire When Ready": { basis: "On My Order", help: "As On My Order, but it can downgrade the gunners' difficulty" },
  "Form On Me": { help: "Close allies, one for each Leadership rank, share the advantage that they gain" },
  "Fortified Vacuum Seal": { ranks, signature, figures: (hull) => ({ hull }), help: "+1 hull threshold a rank on their Signature Vehicle" },
  "Full Stop": { pilotOnly, help: "A maneuver stops the ship dead, for 1 system strain a point of speed" },
  "Full Throttle": { pilotOnly, help: "Hard Piloting adds 1 to top speed for Cunning rounds" },
  "Improved Full Throttle": { pilotOnly, basis: "Full Throttle", help: "For 1 strain, Full Throttle is a maneuver and Average" },
  "Supreme Full Throttle": { pilotOnly, basis: "Full Throttle", help: "Full Throttle adds 2 to top speed" },
  "Galaxy Mapper": { ranks, dice: dice(-1, "setback", "astrogation"), help: "Each rank removes a Setback from Astrogation, and their jumps take half the time" },
  Gearhead: { ranks, dice: dice(-1, "setback", "mechanics"), help: "Each rank removes a Setback from Mechanics" },
  Grit: { ranks: 10, help: "+1 personal strain threshold a rank" },
  "High-G Training": { ranks, pilotOnly, help: "They can take system strain on themselves, 1 a rank each time" },
  "Hold Together": { help: "A Destiny Point turns one attack's hull trauma into system strain" },
  "Intense Focus": { help: "A maneuver and 1 strain upgrade their next check" },
  "Koiogran Turn": { pilotOnly, help: "At speed 4 or more, a maneuver and 2 strain shake off everyone who has the advantage" },
  "Let's Ride": { help: "They can take over the controls at once when nobody is flying" },
  "Master Pilot": { pilotOnly, help: "Once a round, a maneuver and 2 strain buy another action" },
  "Natural Athlete": natural("Athletics", "athletics"),
  "Natural Champion": natural("Leadership", "leadership"),
  "Natural Driver": natural("Piloting (in an atmosphere) or Gunnery", "piloting", "gunnery"),
  "Natural Hunter": natural("Perception or Vigilance", "perception", "vigilance"),
  "Natural Instructor": natural("Discipline or Leadership", "discipline", "leadership"),
  "Natural Leader": natural("Cool or Leadership", "cool", "leadership"),
  "Natural Operator": natural("Piloting", "piloting"),
  "Natural Pilot": natural("Piloting or Gunnery", "piloting", "gunnery"),
  "Natural Programmer": natural("Computers or Astrogation", "computers", "astrogation"),
  "Natural Tinkerer": natural("Mechanics", "mechanics"),
  "Natural Trooper": natural("Gunnery", "gunnery"),
  "Not Today": { signature, uses: 1, help: "Once a battle, a Destiny Point leaves their Signature Vehicle disabled, not destroyed" },
  "On My Order": { help: "Hard Leadership upgrades the next Gunnery check of Presence shipmates" },
  "Overwhelm Defenses": { ranks, help: "On a miss, 2 Advantage strip 1 defense from the zone, once a rank" },
  "Quick Strike": { ranks, help: "A Boost a rank on attacks at a ship that has yet to act in the battle" },
  "Rapid Reaction": { ranks, help: "Each strain, up to their ranks, buys a success on initiative" },
  "Second Chances": { ranks, uses: 1, help: "Once a battle, roll one positive die a rank again" },
  "Second Wind": { ranks, uses: 1, help: "Once a battle, recover 1 strain a rank" },
  "Sense Advantage": { uses: 1, dice: { ...dice(2, "setback", ...SKILLS), incoming: true }, price: FREE, help: "Once a battle, 2 Setback on an enemy's check against the ship" },
  "Sense Danger": { uses: 1, dice: dice(-2, "setback", ...SKILLS), price: FREE, help: "Once a battle, remove 2 Setback from a check" },
  Shortcut: { ranks, dice: dice(1, "boost", "chase"), help: "A Boost a rank on chase checks" },
  "Improved Shortcut": { help: "2 strain add a success for each Shortcut rank to a chase check" },
  Showboat: { dice: { value: 0, rolls: SKILLS }, price: { strain: 2 }, help: "A pass gains a Triumph, and a failure a Despair" },
  "Signature Vehicle": { signature, dice: dice(1, "upgrade", "mechanics"), help: "Upgrades their Mechanics aboard a ship of silhouette 3 or less" },
  "Skilled Jockey": { ranks, dice: dice(-1, "setback", "piloting"), help: "Each rank removes a Setback from Piloting" },
  "Sniper Shot": { ranks, help: "A maneuver adds a range band a rank to their next attack, each for a difficulty upgrade" },
  "Solid Repairs": { ranks, help: "Their repairs remove 1 more hull trauma a rank" },
  "This One Is Mine": { pilotOnly, uses: 1, help: "Once a battle, 2 Destiny Points shut all others out of a two-round duel with an equal" },
  "Touch of Fate": { uses: 1, dice: dice(2, "boost", ...SKILLS), price: FREE, help: "Once a battle, 2 Boost on a check" },
  "Tricky Target": { pilotOnly, help: "The ship they fly counts as one silhouette smaller when attacked" },
  "True Aim": { ranks, help: "Aiming also upgrades their attack, once a rank" },
  "Tuned Maneuvering Thrusters": { ranks, signature, figures: (handling) => ({ handling }), help: "+1 handling a rank on their Signature Vehicle" },
  "Uncanny Reactions": { ranks, dice: dice(1, "boost", "vigilance"), help: "A Boost a rank on Vigilance" },
  "Uncanny Senses": { ranks, dice: dice(1, "boost", "perception"), help: "A Boost a rank on Perception" },
} satisfies Record<string, TalentRule>;
export type TalentName = keyof typeof TALENT_ROWS;

const NO_EFFECT = { help: "It changes nothing in a battle" };

/** Ranks after the first are the attachment's mods. */
// biome-ignore format: one attachment to a line
const ATTACHMENT_ROWS = {
  "Advanced Targeting Array": { ranks: 2, dice: dice(1, "upgrade", "gunnery"), help: "Upgrades Gunnery, once a rank" },
  "Carbon-Durasteel Armor": { figures: () => ({ armor: 1, handling: -1 }), help: "+1 armor, -1 handling" },
  "Droid Socket": { help: "A place for someone whose role is astromech" },
  "Electronic Countermeasures": { ranks: 2, help: "One silhouette smaller when attacked; at rank 2, Guided attacks are one step harder" },
  "Hardened Circuits": { ranks: 2, figures: (count) => ({ strain: 2 * count }), help: "+2 strain threshold a rank" },
  "High-Output Ion Turbine": { figures: () => ({ speed: 1, strain: -1 }), help: "+1 speed, -1 strain threshold" },
  "Hull Reinforcement": { ranks: 2, figures: (count) => ({ hull: 2 * count }), help: "+2 hull threshold a rank" },
  "Hydraulic Control Circuits": { ranks: 3, figures: (count) => ({ handling: -1, strain: count < 2 ? -1 : 0 }), help: "Halves Ion damage, for -1 handling and, below rank 2, -1 strain threshold; at rank 3 the pilot picks the component of a critical hit" },
  "Hyperdrive Generator": NO_EFFECT,
  "Physical Countermeasures": { ranks: 3, help: "A Setback on Guided attacks, two at rank 2; at rank 3 they are one step harder too" },
  "Reinforced Shield Generator": { ranks: 3, figures: (fore) => ({ fore }), help: "+1 fore defense a rank" },
  "Retrofitted Hangar Bay": NO_EFFECT,
  "Smuggling Compartments": NO_EFFECT,
  "Upgraded Comms Array": NO_EFFECT,
} satisfies Record<string, TalentRule>;
export type AttachmentName = keyof typeof ATTACHMENT_ROWS;

export type TalentRules = ReadonlyMap<string, TalentRule>;

export const TALENTS: TalentRules = rowsByName<string, TalentRule>(TALENT_ROWS);
export const ATTACHMENTS: TalentRules = rowsByName<string, TalentRule>(ATTACHMENT_ROWS);
