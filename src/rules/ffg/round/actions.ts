// Gain the Advantage, and the additional actions that are not repairs.

import { bestOf } from "../../../base/lists.js";
import { type Bar, forbidden, impossible } from "../../../engine/question.js";
import { bandBetween } from "../../../engine/ranges.js";
import { campOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { characterAt, isDroid, pilotOf } from "../crew.js";
import {
  addEffect,
  effectOn,
  endEffect,
  endOfRound,
  nextTurn,
  strengthOf,
  thisTurnsEnd,
  untilUndone,
} from "../effects.js";
import type { Actor, Intent } from "../game.js";
import { likelier } from "../odds.js";
import type { CrewAction, PilotAction } from "../questions.js";
import { checkRoll } from "../rolls.js";
import { hullThreshold, isCapital, isOut, scanBy, strainThreshold } from "../ship.js";
import { type Effect, NONE, type Ship } from "../state.js";
import { AVERAGE, advantageDifficulty, FORMIDABLE, HARD } from "../tables.js";
import { wingmenOf } from "../talents/flying.js";
import { labelOf } from "../talents/names.js";
import { strainSystems } from "./damage.js";
import { TOO_LARGE } from "./maneuvers.js";
import { onePlusHalfTheRest, skillActions } from "./skill-actions.js";
import { barToSystemStrain } from "./strain.js";
import { pickZone } from "./zones.js";

export const ADVANTAGE_SPEED = 4;

const TOO_SLOW = forbidden(`it takes speed ${ADVANTAGE_SPEED} or more`);
const NOT_HELD = impossible("no tractor beam holds the ship");
const NOT_JAMMED = impossible("nobody is jamming the ship");
const OPEN_SPACE = forbidden("there is no terrain to plot a course through");
const NOBODY_TO_HELP = impossible("nobody else is flying the ship");
const NO_SENSORS = forbidden("the sensors are out");
const NO_COMMS = forbidden("the comms are out");
const NO_SHIELDS = forbidden("the ship has no shields to boost");
const POWER_DIVERTED = forbidden("it cannot share a turn with Increase Power");
const NO_GUNS = forbidden("the ship has no weapons");
const OUT_OF_SIGHT = forbidden("it is beyond the sensors' reach");

export function barToDogfighting(ship: Ship): Bar | undefined {
  if (isCapital(ship)) return TOO_LARGE;
  return ship.speed < ADVANTAGE_SPEED ? TOO_SLOW : undefined;
}

/** Wresting the advantage back is harder by one for each time that either has gained it in this duel. */
function difficultyOfAdvantage({ ship, target }: Intent): number {
  const contested = strengthOf(target, "advantage", ship.id);
  return Math.min(FORMIDABLE, advantageDifficulty(ship.speed, target.speed) + contested);
}

export function strongestBeam({ effects }: Ship): Effect | undefined {
  return bestOf(
    effects.filter(({ kind }) => kind === "tractored"),
    ({ value }) => value,
  );
}

export const PILOT_ACTIONS = skillActions<PilotAction>({
  "gain the advantage": {
    takes: "pilot action",
    needsTarget: true,
    bar: ({ ship }) => barToDogfighting(ship),
    roll: (intent) => checkRoll(intent, "Gain the Advantage", "piloting", difficultyOfAdvantage(intent)),
    achieve(intent) {
      const { state, ship, target } = intent;
      const gained = strengthOf(ship, "advantage", target.id) + strengthOf(target, "advantage", ship.id) + 1;
      for (const each of [ship, ...wingmenOf(intent)]) {
        endEffect(target, "advantage", each.id);
        addEffect(each, "advantage", endOfRound(state.round + 1), gained, target.id);
      }
    },
  },

  "break free": {
    takes: "pilot action",
    bar: ({ ship }) => (effectOn(ship, "tractored") ? undefined : NOT_HELD),
    roll(intent) {
      const { state, ship } = intent;
      const strongest = strongestBeam(ship);
      const target = strongest ? shipOf(state, strongest.subject) : ship;
      return checkRoll({ ...intent, target }, "breaking free", "piloting", strongest?.value ?? 0);
    },
    achieve: ({ ship }) => endEffect(ship, "tractored"),
  },
});

export function barToSensors({ ship }: Actor): Bar | undefined {
  return ship.sensorRange === NONE || isOut(ship, "sensors") ? NO_SENSORS : undefined;
}

function barToComms({ ship }: Actor): Bar | undefined {
  return isOut(ship, "comms") ? NO_COMMS : undefined;
}

function barToBoosting(actor: Actor): Bar | undefined {
  const { ship, place } = actor;
  if (effectOn(ship, "power diverted", place)) return POWER_DIVERTED;
  return !ship.shields.some(Boolean) || isOut(ship, "shields") ? NO_SHIELDS : barToSystemStrain(actor);
}

export const CREW_ACTIONS = skillActions<CrewAction>({
  "plot course": {
    takes: "action",
    bar: (actor) => (actor.state.settings.terrain === 0 ? OPEN_SPACE : barToSensors(actor)),
    roll: (intent) =>
      likelier(
        checkRoll(intent, "Plot Course", "astrogation", AVERAGE),
        checkRoll(intent, "Plot Course", "perception", HARD),
      ),
    achieve: ({ state, ship }, setbacks) =>
      addEffect(ship, "course plotted", endOfRound(state.round + 1), setbacks),
  },

  copilot: {
    takes: "action",
    bar: ({ ship, place }) => ((pilotOf(ship) ?? place) === place ? NOBODY_TO_HELP : undefined),
    roll: (intent) => checkRoll(intent, "Copilot", "piloting", AVERAGE),
    achieve: ({ ship }, downgrades) => addEffect(ship, "copilot", untilUndone(), downgrades, pilotOf(ship)),
  },

  jam: {
    takes: "action",
    needsTarget: true,
    bar: barToComms,
    roll: (intent) => checkRoll(intent, "Jamming", "computers", AVERAGE),
    amount: (successes) => Math.min(FORMIDABLE, AVERAGE + Math.floor((successes - 1) / 2)),
    achieve: ({ target }, difficulty) => addEffect(target, "jammed", untilUndone(), difficulty),
  },

  "break jamming": {
    takes: "action",
    bar: ({ ship }) => (effectOn(ship, "jammed") ? undefined : NOT_JAMMED),
    roll: (intent) =>
      checkRoll(intent, "breaking the jamming", "computers", strengthOf(intent.ship, "jammed")),
    achieve: ({ ship }) => endEffect(ship, "jammed"),
  },

  "boost shields": {
    takes: "action",
    bar: barToBoosting,
    roll: (intent) => checkRoll(intent, "Boost Shields", "mechanics", HARD),
    onTrying(intent) {
      const { ship, place } = intent;
      if (isDroid(characterAt(ship, place)))
        addEffect(ship, "power diverted", thisTurnsEnd(intent), 1, place);
    },
    achieve(intent, rounds, table) {
      const { state, ship } = intent;
      strainSystems(state, ship, 1, table);
      const zone = pickZone(intent, "boost", table);
      addEffect(ship, "shields boosted", nextTurn(intent, "turn start", rounds - 1), 1, zone);
      table.log({ type: "boosted", ship: ship.id, zone });
    },
  },

  "fire discipline": {
    takes: "action",
    bar: ({ ship }) => (ship.weapons.length === 0 ? NO_GUNS : undefined),
    roll: (intent) =>
      likelier(
        checkRoll(intent, "Fire Discipline", "leadership", HARD),
        checkRoll(intent, "Fire Discipline", "discipline", HARD),
      ),
    amount: onePlusHalfTheRest,
    achieve: ({ ship }, gunners) => addEffect(ship, "fire discipline", untilUndone(), gunners),
  },

  scan: {
    takes: "action",
    needsTarget: true,
    bar: barToSensors,
    objection: ({ ship, target }) =>
      bandBetween(ship, target) > ship.sensorRange + 1 ? OUT_OF_SIGHT : undefined,
    roll: (intent) => checkRoll(intent, "Scan the Enemy", "perception", HARD),
    achieve({ state, ship, target }, _, table) {
      for (const side of campOf(state, ship.side))
        if (!scanBy(target, side)) target.scans.push({ side, damage: null });
      if (target.visibility === "contact" && !ship.hidden) target.visibility = "visible";
      table.log({
        type: "scanned",
        private: true,
        ship: ship.id,
        target: target.id,
        hull: hullThreshold(target),
        strain: strainThreshold(target),
        weapons: target.weapons.map(({ name }) => name),
        attachments: target.attachments?.map(labelOf),
      });
    },
  },

  slice: {
    takes: "action",
    needsTarget: true,
    bar: barToComms,
    roll: (intent) => checkRoll(intent, "Slice Enemy's Systems", "computers", HARD),
    achieve: (intent, rounds, table) =>
      addEffect(
        intent.target,
        "sliced",
        nextTurn(intent, "turn start", rounds - 1),
        1,
        pickZone(intent, "slice", table),
      ),
  },

  spoof: {
    takes: "action",
    roll: (intent) =>
      likelier(
        checkRoll(intent, "Spoof Missiles", "computers", AVERAGE),
        checkRoll(intent, "Spoof Missiles", "vigilance", HARD),
      ),
    achieve: (intent) => addEffect(intent.ship, "spoofing", nextTurn(intent, "turn start")),
  },
});
