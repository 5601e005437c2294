// A whole turn in a line, with its odds.
import { at, sumOf } from "../../../base/lists.js";
import { capitalized, dotted, listed, percent } from "../../../base/words.js";
import type { OptionText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import type { Actor } from "../game.js";
import type { ActivityName } from "../questions.js";
import { activityNamed, isAttack } from "../round/activities.js";
import { cannotFail } from "../round/barrages.js";
import { pastArmor, weaponAt } from "../weapons.js";
import { ACTIVITY_HELP } from "../words/help.js";
import { bandName } from "../words/phrases.js";
import { hasSecretOdds } from "../words/turn.js";
import { type DryRun, isAction, type Leg } from "./dry-run.js";

/** Where an activity's own name does not read as an order. A target's name follows. */
const VERBS: Partial<Record<ActivityName, string>> = {
  fire: "fire at",
  "auto-fire": "auto-fire at",
  "group fire": "fire as a group at",
  "concentrated barrage": "fire a Concentrated Barrage at",
  "overwhelming barrage": "fire an Overwhelming Barrage at",
  "blanket barrage": "lay a Blanket Barrage",
  "close in": "close in on",
  "pull away": "pull away from",
  reposition: "reposition on",
  evade: "evade",
  "angle shields": "angle the shields",
  "gain the advantage": "gain the advantage on",
  "repair strain": "repair system strain",
  "repair hull": "repair the hull",
  "repair critical": "repair a critical hit",
  "manual repairs": "patch the hull",
  restart: "restart the ship",
  copilot: "help the pilot",
  jam: "jam",
  "fire discipline": "direct the gunners",
  scan: "scan",
  slice: "slice",
  search: "sweep with the sensors",
  "attack formation": "take attack formation",
};

function verbFor({ activity }: Leg): string {
  const { talent, needsTarget } = activityNamed(activity);
  const [name] = ACTIVITY_HELP[activity];
  const plain = talent ? `use ${name}` : name.toLowerCase();
  return VERBS[activity] ?? (needsTarget ? `${plain} on` : plain);
}

function targetOf(leg: Leg): number | undefined {
  return activityNamed(leg.activity).needsTarget ? leg.target : undefined;
}

/** "Close in on Gnat and fire at it". A long move is said once. */
function labelOf(legs: readonly Leg[], sight: Sight): string {
  const distinct = legs.filter((leg, index) => {
    const last = legs[index - 1];
    return leg.activity !== last?.activity || targetOf(leg) !== targetOf(last);
  });
  const phrases = distinct.map((leg, index) => {
    const target = targetOf(leg);
    if (target === undefined)
      return legs[legs.indexOf(leg) + 1]?.activity === leg.activity ? `${verbFor(leg)} twice` : verbFor(leg);
    const last = distinct.slice(0, index).findLast((earlier) => targetOf(earlier) !== undefined);
    return `${verbFor(leg)} ${last?.target === target ? "it" : sight.name(target)}`;
  });
  return capitalized(listed(phrases));
}

function shotNote({ state, ship }: Actor, leg: Leg, sight: Sight): string {
  const weapon = weaponAt(ship, leg.weapon);
  const bite =
    sight.knows(leg.target) &&
    weapon.damage > 0 &&
    pastArmor(weapon, weapon.damage + 1, shipOf(state, leg.target));
  return dotted(capitalized(weapon.name), bite !== false && `${bite} or more past armor`);
}

function actionNote(actor: Actor, leg: Leg, sight: Sight): string {
  if (isAttack(leg.activity)) return shotNote(actor, leg, sight);
  const work = leg.events.find((event) => event.type === "headway");
  // A plan gives its whole cost in strain first.
  return work ? work.task.name : ACTIVITY_HELP[leg.activity][1].replace(/, for 1 system strain.*/, "");
}

/** Where the flying leaves the ship. */
function flightNote(legs: readonly Leg[]): string {
  const events = legs.flatMap((leg) => leg.events);
  const speed = events.findLast((event) => event.type === "speed");
  const flight = events.findLast((event) => event.type === "flew");
  return dotted(
    speed && `Speed ${speed.speed}`,
    flight && `${flight.owed > 0 ? "Part-way to" : "To"} ${bandName(flight.band)} range`,
  );
}

function costOf(legs: readonly Leg[], systemStrain: number): string | undefined {
  const events = legs.flatMap((leg) => leg.events);
  const strain = sumOf(events, (event) =>
    event.type === "strained" || event.type === "talent" ? event.strain : 0,
  );
  const givesUpAction = legs.some(({ choices }) => choices.some(({ answer }) => answer === "action"));
  const costs = dotted(
    givesUpAction && "Takes the action",
    systemStrain > 0 && `${systemStrain} system strain`,
    strain > 0 && `${strain} strain`,
  );
  return costs || undefined;
}

/** The odds are those of the action or, failing one, of the turn's first check. Any other check's are in the detail. */
export function planText(actor: Actor, { legs: all, systemStrain }: DryRun, sight: Sight): OptionText {
  const legs = all.filter(({ activity }) => activity !== "end turn");
  if (legs.length === 0) return { label: "End the turn", detail: "Do nothing more" };
  const action = legs.find(isAction);
  const main = action ?? legs.find(({ chance }) => chance !== undefined) ?? at(legs, 0);
  const oddsOf = (leg: Leg): number | null | undefined =>
    leg.chance !== undefined && hasSecretOdds(actor.ship, leg, sight) ? null : leg.chance;
  const otherOdds = legs.map((leg) => {
    const chance = leg === main ? undefined : oddsOf(leg);
    return typeof chance === "number" && `${ACTIVITY_HELP[leg.activity][0]} ${percent(chance)}`;
  });
  const chance = cannotFail(actor.state, main.activity) ? undefined : oddsOf(main);
  const flight = flightNote(legs);
  return {
    label: labelOf(legs, sight),
    cost: costOf(legs, systemStrain),
    detail: dotted(flight, (action || !flight) && actionNote(actor, main, sight), ...otherOdds),
    chance,
    chanceOf: chance === undefined ? undefined : isAttack(main.activity) ? "to hit" : "to pass",
    target: targetOf(main) ?? legs.map(targetOf).find((target) => target !== undefined),
  };
}
