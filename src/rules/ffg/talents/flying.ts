// The maneuvers and actions that talents give a pilot.

import { type Bar, forbidden, impossible } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { isFoe, isSameSide } from "../../../engine/stances.js";
import { isFighting } from "../../../engine/state.js";
import { characterAt, characteristicFor, characteristicOf, pilotOf, ranksIn } from "../crew.js";
import { addEffect, effectOn, endEffect, endOfRound, forRounds, untilUndone } from "../effects.js";
import type { Actor, Intent } from "../game.js";
import type { FlyingTalent } from "../questions.js";
import { type CheckRoll, checkRoll, skillPool } from "../rolls.js";
import type { Activity } from "../round/activity.js";
import { chooseVictim, fairGame } from "../round/bystanders.js";
import { collide } from "../round/criticals.js";
import { strainSystems } from "../round/damage.js";
import { type SkillActionRule, skillActions } from "../round/skill-actions.js";
import { barToSystemStrain } from "../round/strain.js";
import { actAgainst } from "../round/surprise.js";
import { apparentSilhouette, isInTouch } from "../ship.js";
import type { Ship } from "../state.js";
import { AVERAGE, CLOSE, CUSHION, HARD } from "../tables.js";
import { rivalOf } from "./attacks.js";
import { flipDestiny, pointsFor } from "./destiny.js";
import { has, useUp } from "./held.js";
import { use } from "./offers.js";

const STUNT_STRAIN = 2;
const KOIOGRAN_SPEED = 4;
const DUEL_POINTS = 2;
const SENDOFF_SETBACKS = 2;

const FLAT_OUT = forbidden("the throttle is already wide open");
const STOPPED = impossible("the ship is at a standstill");
const TOO_SLOW = forbidden(`it takes speed ${KOIOGRAN_SPEED} or more`);
const NOT_TAILED = impossible("nobody has the advantage over the ship");
const ACTION_LEFT = impossible("it follows the action of their own turn");
const ONCE_A_ROUND = forbidden("it can be done once a round");
const MANNED = impossible("somebody is flying the ship");
const NO_PAIR = impossible("it takes two enemies at close range, neither of them larger than the ship");
const NO_POINTS = forbidden(`it takes ${DUEL_POINTS} Destiny Points`);
const UNEQUAL = forbidden("it takes a ship of the same silhouette");
const DUELLING = impossible("one of them is in a duel already");

function fullThrottle(
  takes: "pilot action" | "maneuver",
  difficulty: number,
  strain: number,
): SkillActionRule {
  return {
    takes,
    talent: strain > 0 ? "Improved Full Throttle" : "Full Throttle",
    strain,
    bar: ({ ship }) => (effectOn(ship, "full throttle") ? FLAT_OUT : undefined),
    roll: (intent) => checkRoll(intent, "Full Throttle", "piloting", difficulty),
    onTrying({ ship, place }) {
      characterAt(ship, place).strain += strain;
    },
    amount: (_, intent) => (has(intent, "Supreme Full Throttle") ? 2 : 1),
    achieve: ({ state, ship, place }, speed) =>
      addEffect(ship, "full throttle", forRounds(state, characteristicOf(ship, place, "cunning")), speed),
  };
}

/** The other pilot's dice are the difficulty. */
function opposedPiloting(intent: Intent): CheckRoll {
  const { target } = intent;
  const pilot = pilotOf(target);
  const [agility, ranks] =
    pilot === undefined
      ? [0, 0]
      : [characteristicFor(target, pilot, "piloting"), ranksIn(target, pilot, "piloting")];
  return skillPool(intent, "piloting")
    .addTheirs("Its Piloting", Math.min(agility, ranks), "challenge")
    .addTheirs("Its Piloting", Math.abs(agility - ranks), "difficulty")
    .toRoll("Brilliant Evasion", { skill: "piloting" as const });
}

function lurable(intent: Intent): Ship[] {
  const { ship } = intent;
  return fairGame(intent).filter(
    (foe) => bandBetween(ship, foe) === CLOSE && apparentSilhouette(foe) <= ship.silhouette,
  );
}

function pursuersOf({ state, ship }: Actor): Ship[] {
  return state.ships.filter(
    (foe) => !foe.hidden && isFoe(state, ship, foe) && effectOn(foe, "advantage", ship.id),
  );
}

function barToMasterPilot({ state, ship }: Actor): Bar | undefined {
  if (!state.turn?.acted || state.granted.length > 0) return ACTION_LEFT;
  return effectOn(ship, "master pilot") ? ONCE_A_ROUND : undefined;
}

/** Those who fly with a pilot who has Form On Me. */
export function wingmenOf(actor: Actor): Ship[] {
  const { state, ship, place } = actor;
  if (!has(actor, "Form On Me") || !isInTouch(ship)) return [];
  const isBeside = (ally: Ship): boolean =>
    ally !== ship &&
    isSameSide(ship, ally) &&
    isFighting(ally) &&
    isInTouch(ally) &&
    bandBetween(ship, ally) === CLOSE;
  return state.ships.filter(isBeside).slice(0, ranksIn(ship, place, "leadership"));
}

export const FLYING_TALENTS: Record<FlyingTalent, Activity> = {
  ...skillActions({
    "full throttle": fullThrottle("pilot action", HARD, 0),
    "improved full throttle": fullThrottle("maneuver", AVERAGE, 1),

    "brilliant evasion": {
      takes: "pilot action",
      talent: "Brilliant Evasion",
      needsTarget: true,
      roll: opposedPiloting,
      onTrying: (intent) => useUp(intent, "Brilliant Evasion"),
      amount: (_, { ship, place }) => characteristicOf(ship, place, "agility"),
      achieve: ({ state, ship, target }, rounds) =>
        addEffect(target, "outflown", forRounds(state, rounds), 1, ship.id),
    },

    "corellian sendoff": {
      takes: "pilot action",
      talent: "Corellian Sendoff",
      needsTarget: true,
      objection: (intent) =>
        lurable(intent).includes(intent.target) && lurable(intent).length > 1 ? undefined : NO_PAIR,
      roll: (intent) => checkRoll(intent, "Corellian Sendoff", "cool", HARD),
      achieve(intent, _, table) {
        const { state, target } = intent;
        const others = lurable(intent).filter((foe) => foe !== target);
        const cushion = has(intent, "Improved Corellian Sendoff") ? CUSHION.major : CUSHION.minor;
        for (const victim of [target, chooseVictim(intent, others, "send off for good", table)]) {
          addEffect(victim, "sent off", untilUndone(), SENDOFF_SETBACKS);
          collide(state, victim, cushion, table);
        }
      },
    },
  }),

  "full stop": {
    takes: "pilot maneuver",
    talent: "Full Stop",
    bar: (actor) => (actor.ship.speed === 0 ? STOPPED : barToSystemStrain(actor)),
    perform({ state, ship }, table) {
      const { speed } = ship;
      ship.speed = 0;
      table.log({ type: "speed", ship: ship.id, speed: 0, how: "decelerate" });
      strainSystems(state, ship, speed, table);
    },
  },

  "koiogran turn": {
    takes: "pilot maneuver",
    talent: "Koiogran Turn",
    strain: STUNT_STRAIN,
    bar(actor) {
      if (pursuersOf(actor).length === 0) return NOT_TAILED;
      return actor.ship.speed < KOIOGRAN_SPEED ? TOO_SLOW : undefined;
    },
    perform(intent, table) {
      for (const foe of pursuersOf(intent)) endEffect(foe, "advantage", intent.ship.id);
      use(intent, "Koiogran Turn", table, STUNT_STRAIN);
    },
  },

  "master pilot": {
    takes: "maneuver",
    talent: "Master Pilot",
    strain: STUNT_STRAIN,
    bar: barToMasterPilot,
    perform(intent, table) {
      const { state, ship } = intent;
      if (state.turn) state.turn.acted = false;
      addEffect(ship, "master pilot", endOfRound(state.round));
      use(intent, "Master Pilot", table, STUNT_STRAIN);
    },
  },

  "let's ride": {
    takes: "incidental",
    talent: "Let's Ride",
    bar: ({ ship }) => (pilotOf(ship) === undefined ? undefined : MANNED),
    perform(intent, table) {
      const character = characterAt(intent.ship, intent.place);
      character.usualRole = character.role;
      character.role = "copilot";
      use(intent, "Let's Ride", table);
    },
  },

  "this one is mine": {
    takes: "incidental",
    talent: "This One Is Mine",
    needsTarget: true,
    bar: ({ state, ship }) => (pointsFor(state, ship) < DUEL_POINTS ? NO_POINTS : undefined),
    objection({ state, ship, target }) {
      if (rivalOf(state, ship) ?? rivalOf(state, target)) return DUELLING;
      return apparentSilhouette(target) === ship.silhouette ? undefined : UNEQUAL;
    },
    perform(intent, table) {
      const { state, ship, target } = intent;
      actAgainst(state, ship, target, table);
      flipDestiny(state, ship, DUEL_POINTS);
      for (const [one, other] of [
        [ship, target],
        [target, ship],
      ] as const) {
        endEffect(one, "duel");
        addEffect(one, "duel", forRounds(state, 2), 1, other.id);
      }
      use(intent, "This One Is Mine", table);
    },
  },
};
