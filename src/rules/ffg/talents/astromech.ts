// What a droid in a ship's socket can do.
import { countOf } from "../../../base/lists.js";
import { clamp } from "../../../base/numbers.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import { isFighting } from "../../../engine/state.js";
import { characteristicOf } from "../crew.js";
import { addEffect, effectOn, forRounds, nextTurn, thisTurnsEnd } from "../effects.js";
import type { Actor, Intent } from "../game.js";
import type { DroidAction } from "../questions.js";
import { type PoolBuilder, skillPool } from "../rolls.js";
import type { Activity } from "../round/activity.js";
import { strainSystems } from "../round/damage.js";
import { onePlusHalfTheRest, skillActions } from "../round/skill-actions.js";
import { pickZone } from "../round/zones.js";
import { AVERAGE, attackDifficulty, MOST_DEFENSE, SMALL_CRAFT } from "../tables.js";

const POWER_STRAIN = 2;
const SHIPS_PER_SETBACK = 3;
const MOST_CLUTTER = 3;

const TOO_LARGE = forbidden(`only a ship of silhouette ${SMALL_CRAFT} or less can`);
const POWERED = forbidden("the power is already up");
const SHIELDS_BOOSTED = forbidden("it cannot share a turn with Boost Shields");
const LOCKED_OUT = forbidden("the last attempt's Threat has yet to clear");

/** A Computers check, with a Setback for every three ships after the first two. */
function computersInTheFray(intent: Intent): PoolBuilder {
  const ships = countOf(intent.state.ships, (ship) => isFighting(ship) && !ship.hidden);
  const clutter = clamp(Math.ceil((ships - 2) / SHIPS_PER_SETBACK), 0, MOST_CLUTTER);
  return skillPool(intent, "computers").add("A crowded battle", clutter, "setback");
}

function barToPower({ ship, place }: Actor): Bar | undefined {
  if (ship.silhouette > SMALL_CRAFT) return TOO_LARGE;
  if (effectOn(ship, "power up")) return POWERED;
  return effectOn(ship, "power diverted", place) && SHIELDS_BOOSTED;
}

export const DROID_ACTIONS: Record<DroidAction, Activity> = {
  "increase power": {
    takes: "maneuver",
    bar: barToPower,
    perform(intent, table) {
      const { state, ship, place } = intent;
      addEffect(ship, "power up", forRounds(state, characteristicOf(ship, place, "intellect")));
      addEffect(ship, "power diverted", thisTurnsEnd(intent), 1, place);
      table.log({ type: "talent", ship: ship.id, place, talent: "Increase Power", strain: 0 });
      strainSystems(state, ship, POWER_STRAIN, table);
    },
  },

  ...skillActions({
    "watch your back": {
      takes: "action",
      roll: (intent) =>
        computersInTheFray(intent)
          .add("Average", AVERAGE, "difficulty")
          .toRoll("Watch Your Back", { skill: "computers" as const }),
      amount: (successes) => Math.min(MOST_DEFENSE, successes),
      achieve: (intent, points, table) =>
        addEffect(
          intent.ship,
          "watched",
          nextTurn(intent, "turn start"),
          points,
          pickZone(intent, "boost", table),
        ),
    },

    "target lock": {
      takes: "action",
      needsTarget: true,
      bar: ({ ship, place }) => effectOn(ship, "lock lost", place) && LOCKED_OUT,
      roll: (intent) =>
        computersInTheFray(intent)
          .addTheirs(
            "Silhouettes",
            attackDifficulty(intent.ship.silhouette, intent.target.silhouette),
            "difficulty",
          )
          .toRoll("Target Lock", { skill: "computers" as const }),
      amount: onePlusHalfTheRest,
      onRolled(intent, { advantage }) {
        if (advantage < 0)
          addEffect(intent.ship, "lock lost", nextTurn(intent, "turn end", -advantage - 1), 1, intent.place);
      },
      achieve: (intent, boosts) =>
        addEffect(intent.ship, "target lock", nextTurn(intent, "turn start"), boosts, intent.target.id),
    },
  }),
};
