import { capitalized, listed, listedFew, plural } from "../../../base/words.js";
import type { Presenter } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import type { ShipId } from "../../../engine/state.js";
import type { PsiWars } from "../game.js";
import type { ManeuverChoice } from "../questions.js";
import type { MissileType } from "../tables.js";
import { aboard, aimText, missilesText, SECTION_NAMES } from "./phrases.js";

const MOVES: Record<ManeuverChoice, string> = {
  close: "closes on",
  "dedicated close": "closes all out on",
  ambush: "springs an ambush on",
  evade: "takes Evasive Action",
  "stunt escape": "tries a stunt escape",
  hide: "tries to hide",
  "hold course": "holds course",
  retreat: "tries to retreat",
  "controlled drift": "drifts",
  "uncontrolled drift": "lets go of the controls",
  rejoin: "rejoins its formation",
  surrender: "surrenders",
};

const STUNT_RESULTS = {
  done: "pulls off",
  "too hard": "cannot even attempt",
  drift: "loses control in",
  wreck: "wrecks its engines in",
};

const DEBRIS_RESULTS = {
  clear: "threads the debris",
  grazed: "flies into a spray of fragments",
  collision: "finds a rock in its path",
};

const EXITS = { retreat: "gets away", hiding: "slips away unseen", hyperspace: "jumps to hyperspace" };
const FATES = { disabled: "is disabled", destroyed: "is destroyed", exploded: "blows up" };
const MAGAZINE = { safe: "missiles do not go off", lit: "missiles are burning" };
const ANTIMATTER = { safe: "antimatter stays contained", lit: "antimatter is escaping" };
const MOST_NAMED = 8;

function names(ids: readonly ShipId[], sight: Sight): string {
  const seen = ids.filter((id) => sight.detects(id)).map((id) => sight.name(id));
  return listedFew(seen, MOST_NAMED, "others") || "someone unseen";
}

function whoever(ship: ShipId, crew: number | undefined, sight: Sight): string {
  return crew === undefined ? sight.name(ship) : sight.crewName(ship, crew);
}

function weaponOf(ship: ShipId, weapon: string, sight: Sight): string {
  return `${sight.name(ship)}'s ${sight.knows(ship) ? weapon : "weapon"}`;
}

/** "Grey One's light torpedo" or "Bastion's salvo of 10 light missiles": singular either way. */
function salvoOf(
  { ship, missile, count }: { ship: ShipId; missile: MissileType; count: number },
  sight: Sight,
): string {
  if (!sight.knows(ship)) return `${sight.name(ship)}'s ${count === 1 ? "missile" : "salvo"}`;
  return `${sight.name(ship)}'s ${count === 1 ? missile : `salvo of ${missilesText(count, missile)}`}`;
}

export const narration: Presenter<PsiWars>["narration"] = {
  "turn order": ({ others }, sight) => `Turn order: ${names(others, sight)}.`,

  search: ({ ship, searcher, found }, sight) =>
    `${sight.name(ship)} ${found ? "is picked up by" : "stays hidden from"} the sensors of ${sight.name(searcher)}.`,
  surprised: ({ ship, frozen }, sight) =>
    `${sight.name(ship)} ${frozen ? "is caught cold: it cannot dodge, and loses its next turn" : "is startled: -4 until its next turn is over"}.`,
  debris: ({ ship, result }, sight) => `${sight.name(ship)} ${DEBRIS_RESULTS[result]}.`,
  "chase over": () => "The chase is over.",

  leadership: ({ ship, passed }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)}'s commander ${passed ? "steadies the crew: +1 to morale and self-control" : "fails to rally the crew"}.`,
    ),
  motivation: ({ ship, task, passed }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)}'s commander ${passed ? "spurs the crew on: +1" : "only flusters the crew: -1"} to ${task}.`,
    ),
  tactics({ ship, target, offensive, won }, sight) {
    const [name, foe] = [sight.name(ship), sight.name(target)];
    if (!won) return `${name} fails to outguess ${foe}.`;
    return offensive
      ? `${name} outguesses ${foe}, which will dodge it at -2.`
      : `${name} outguesses ${foe}, and will dodge it at +1.`;
  },

  "power allocated": ({ ship, unpowered }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)} reroutes its power${unpowered.length > 0 ? `, leaving none for: ${listed(unpowered)}` : ""}.`,
    ),
  "power increased"({ ship, passed, critical }, sight) {
    const result = passed
      ? "coaxes out one more Power Point"
      : critical
        ? "bungles its reactors, and is on half power"
        : "finds no more power";
    return aboard(ship, sight, `${sight.name(ship)} ${result}.`);
  },
  emergency: ({ ship, what, passed }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)} doubles its ${what}${passed ? "" : ", and something will break for it"}.`,
    ),
  breakdown: ({ ship, system }, sight) =>
    aboard(ship, sight, `${sight.name(ship)}'s overstrained ${system} is disabled.`),
  repair: ({ ship, system, passed }, sight) =>
    aboard(ship, sight, `${sight.name(ship)} ${passed ? "repairs" : "fails to repair"} its ${system}.`),
  "screen angled": ({ ship, angle }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)} ${angle === "even" ? "evens out its screen" : `angles its screen to the ${SECTION_NAMES[angle]}`}.`,
    ),
  "jump plotted": ({ ship, passed }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)} ${passed ? "plots a jump, and will be gone as its next turn begins" : "fails to plot a jump"}.`,
    ),

  maneuver({ ship, move, target, facing, wingmen }, sight) {
    const who = `${sight.name(ship)}${wingmen && move !== "surrender" ? ", leading its formation," : ""} ${MOVES[move]}`;
    if (move === "controlled drift") return `${who}, showing its ${SECTION_NAMES[facing]}.`;
    if (target === undefined) return `${who}.`;
    return move === "hold course"
      ? `${who}, with its ${SECTION_NAMES[facing]} to ${sight.name(target)}.`
      : `${who} ${sight.name(target)}.`;
  },
  "lucky break": ({ ship, crew, serendipity }, sight) =>
    aboard(
      ship,
      sight,
      `${whoever(ship, crew, sight)} ${serendipity ? "takes a free" : "spends a character point on a"} lucky break.`,
    ),
  luck: ({ ship, crew, purpose, isTheirs }, sight) =>
    aboard(
      ship,
      sight,
      `${whoever(ship, crew, sight)} uses Luck: the ${isTheirs ? "enemy's " : ""}${purpose} roll is the ${isTheirs ? "worst" : "best"} of three.`,
    ),
  daredevil: ({ ship, crew }, sight) =>
    aboard(ship, sight, `${whoever(ship, crew, sight)} is a Daredevil, and rerolls a critical failure.`),
  bought: ({ ship, crew, purpose, points, passed }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.crewName(ship, crew)} spends ${plural(points, "character point")} to make the ${purpose} roll a ${passed ? "success" : "plain failure"}.`,
    ),
  stunt({ ship, stunt, result }, sight) {
    const seen = result === "wreck" && !sight.knows(ship) ? "drift" : result;
    const text = `${sight.name(ship)} ${STUNT_RESULTS[seen]} a stunt at -${stunt}.`;
    return result === "too hard" ? aboard(ship, sight, text) : text;
  },
  tumbling: ({ ship, facing }, sight) =>
    `${sight.name(ship)} is in an uncontrolled drift, showing its ${SECTION_NAMES[facing]}.`,
  "left formation": ({ ship }, sight) => `${sight.name(ship)} breaks formation.`,
  closing({ ship, target, result, section, bonus }, sight) {
    const [name, foe] = [sight.name(ship), sight.name(target)];
    if (result === "lost") return `${name} gains nothing on ${foe}.`;
    if (result === "engaged") return `${name} is Engaged with ${foe}.`;
    if (result === "hugging") return `${name} is Hugging ${foe}.`;
    if (result === "collision course") return `${name} is on a collision course with ${foe}.`;
    if (section !== "rear") return `${name} is Advantaged, facing ${foe}'s ${SECTION_NAMES[section]}.`;
    return `${name} is Advantaged, on ${foe}'s tail${bonus > 0 ? `, at +${bonus} to hit` : ""}.`;
  },
  evasion: ({ ship, target, escaped }, sight) =>
    escaped
      ? `${sight.name(ship)} shakes off ${sight.name(target)}, back to Neutral.`
      : `${sight.name(ship)} cannot shake off ${sight.name(target)}.`,
  "missile evasion": ({ ship, target, escaped }, sight) =>
    `${sight.name(ship)} ${escaped ? "shakes off" : "cannot shake off"} a missile from ${sight.name(target)}.`,
  "tractor contest": ({ ship, target, escaped }, sight) =>
    `${sight.name(ship)} ${escaped ? "breaks free of" : "is still held by"} ${sight.name(target)}'s tractor beam.`,
  hiding: ({ ship, others }, sight) =>
    others.length === 0
      ? `${sight.name(ship)} drops out of sight.`
      : `${sight.name(ship)} is found and Engaged by ${names(others, sight)}.`,
  spotted: ({ ship, others }, sight) => `${sight.name(ship)} cannot hide from ${names(others, sight)}.`,
  "retreat cut off": ({ ship, others }, sight) =>
    `${sight.name(ship)} cannot outrun ${names(others, sight)}.`,
  left: ({ ship, how }, sight) => `${sight.name(ship)} ${EXITS[how]}.`,

  guarding: ({ ship, weapon }, sight) =>
    aboard(ship, sight, `${weaponOf(ship, weapon, sight)} waits for point defense.`),
  "no shot": ({ ship, target, weapon }, sight) =>
    aboard(
      ship,
      sight,
      `${weaponOf(ship, weapon, sight)} has no shot at ${sight.name(target)}: the effective skill is below 3.`,
    ),
  fired({ ship, target, weapon, range, aim, system, hits, critical }, sight) {
    const shots = sight.knows(target) ? `${plural(hits, "shot")} ` : "";
    const result = hits === 0 ? "a miss" : `${shots}on target${critical ? ", with a critical hit" : ""}`;
    return `${weaponOf(ship, weapon, sight)} fires at ${sight.name(target)} (${capitalized(range)})${sight.knows(ship) && sight.knows(target) ? aimText(aim, system) : ""}: ${result}.`;
  },
  misfire: ({ ship, weapon, lost }, sight) =>
    aboard(
      ship,
      sight,
      `${weaponOf(ship, weapon, sight)} ${lost === "all" ? "is disabled by" : `loses ${plural(lost, "weapon")} to`} a critical failure.`,
    ),
  lock({ ship, target, missile, count, aim, system, locked }, sight) {
    const [name, foe] = [sight.name(ship), sight.name(target)];
    if (!locked) return aboard(ship, sight, `${name} cannot get a lock on ${foe}.`);
    const launched = sight.knows(ship) ? missilesText(count, missile) : plural(count, "missile");
    return `${name} locks onto ${foe}${sight.knows(ship) && sight.knows(target) ? aimText(aim, system) : ""}, and launches ${launched}.`;
  },
  "missile chase": (event, sight) =>
    `${salvoOf(event, sight)} ${event.gained ? "is Engaged with" : "gains nothing on"} ${sight.name(event.target)}.`,
  "missile attack"(event, sight) {
    const { hits, count, target } = event;
    const result =
      hits === 0
        ? "misses, falling back to Neutral"
        : count === 1 || !sight.knows(target)
          ? "is on target"
          : `has ${hits} on target`;
    return `${salvoOf(event, sight)} reaches ${sight.name(target)} and ${result}.`;
  },
  "missile returns": (event, sight) =>
    `${salvoOf(event, sight)} falls back to Neutral, and comes round for ${sight.name(event.target)} again.`,
  "missile spent": (event, sight) =>
    `${salvoOf(event, sight)} burns out, short of ${sight.name(event.target)}.`,
  "missile lost": (event, sight) => `${salvoOf(event, sight)} loses its lock on ${sight.name(event.target)}.`,
  "point defense": ({ ship, weapon, killed, of }, sight) =>
    `${weaponOf(ship, weapon, sight)} ${of > 1 ? `shoots down ${killed} of ${of} missiles` : `${killed > 0 ? "shoots down" : "misses"} the missile`}.`,
  "sacrificial dodge": ({ ship, target, taken }, sight) =>
    taken > 0
      ? `${sight.name(ship)} takes ${sight.knows(target) ? plural(taken, "hit") : "the fire"} meant for ${sight.name(target)}.`
      : `${sight.name(ship)} is too slow to shield ${sight.name(target)}.`,
  dodge({ ship, dodged, left }, sight) {
    if (dodged === 0 || left === 0) return `${sight.name(ship)} ${left === 0 ? "dodges" : "fails to dodge"}.`;
    return `${sight.name(ship)} dodges ${sight.knows(ship) ? `${dodged} of ${dodged + left}` : "some of the"} hits.`;
  },
  held: ({ ship, target, held }, sight) =>
    held
      ? `${sight.name(ship)} holds ${sight.name(target)} in a tractor beam.`
      : `${sight.name(target)} is too large for ${sight.name(ship)} to hold.`,
  ram: ({ ship, target, struck }, sight) =>
    `${sight.name(ship)} ${struck ? "bears down to ram" : "tries to ram, and misses"} ${sight.name(target)}.`,
  rock: ({ ship, section, shattered }, sight) =>
    shattered
      ? `${sight.name(ship)} blasts apart the rock in its path.`
      : `${sight.name(ship)} strikes a rock with its ${SECTION_NAMES[section]}.`,

  damage({ ship, section, through, left, wounds }, sight) {
    const hit = `${sight.name(ship)} is hit on the ${SECTION_NAMES[section]}`;
    if (!sight.knows(ship)) return `${hit}.`;
    if (through === 0 && wounds.length === 0) return `${hit}, but nothing gets through.`;
    const systems = wounds.map(({ system, condition }) => `${system} ${condition}`).join(", ");
    return `${hit}${through > 0 ? ` for ${through}, leaving ${left} HP` : ""}${systems && `: ${systems}`}.`;
  },
  "flesh wound": ({ ship, crew, system, left }, sight) =>
    aboard(
      ship,
      sight,
      `Only a Flesh Wound: ${sight.crewName(ship, crew)} spends a character point, and ${sight.name(ship)} is left with ${left} HP and its ${system} disabled.`,
    ),
  spared: ({ ship }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)} survives a collision that should have destroyed it, with its engines disabled.`,
    ),
  "holds together": ({ ship, left }, sight) =>
    aboard(ship, sight, `${sight.name(ship)} holds together at ${left} HP.`),
  magazine: ({ ship, safe, isAntimatter }, sight) =>
    aboard(
      ship,
      sight,
      `${sight.name(ship)}'s ${(isAntimatter ? ANTIMATTER : MAGAZINE)[safe ? "safe" : "lit"]}${safe ? "" : ": it will blow up at the end of its next turn"}.`,
    ),
  out: ({ ship, fate }, sight) => `${sight.name(ship)} ${FATES[fate]}.`,
  "back in action": ({ ship }, sight) => `${sight.name(ship)} is back in the fight.`,
};
