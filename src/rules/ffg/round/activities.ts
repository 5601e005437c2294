// Every maneuver, action and incidental, by name.

import { rowsByName } from "../../../base/rows.js";
import { forbidden } from "../../../engine/question.js";
import type { ActivityName } from "../questions.js";
import { DROID_ACTIONS } from "../talents/astromech.js";
import { CREW_TALENTS } from "../talents/crew.js";
import { FLYING_TALENTS } from "../talents/flying.js";
import { CREW_ACTIONS, PILOT_ACTIONS } from "./actions.js";
import type { Activity } from "./activity.js";
import { ATTACKS } from "./attacks.js";
import { BARRAGES } from "./barrages.js";
import { SEARCH } from "./detection.js";
import { FLIGHTS } from "./flight.js";
import { JUMP } from "./hyperspace.js";
import { MANEUVERS } from "./maneuvers.js";
import { REPAIRS } from "./repairs.js";
import { SQUADRONS } from "./squadrons.js";
import { WORK } from "./work.js";

const TURN_BEGUN = forbidden("a ship surrenders at the start of a turn");

const INCIDENTALS: Record<"end turn" | "surrender", Activity> = {
  "end turn": { takes: "incidental", perform() {} },
  surrender: {
    takes: "incidental",
    bar: ({ state: { turn } }) => (turn && (turn.acted || turn.maneuvers > 0) ? TURN_BEGUN : undefined),
    perform({ ship }, table) {
      ship.status = "surrendered";
      table.log({ type: "surrendered", ship: ship.id });
    },
  },
};

export const ACTIVITIES: Readonly<Record<ActivityName, Activity>> = {
  ...ATTACKS,
  ...BARRAGES,
  ...FLIGHTS,
  ...MANEUVERS,
  ...PILOT_ACTIONS,
  ...REPAIRS,
  ...CREW_ACTIONS,
  ...JUMP,
  ...SEARCH,
  work: WORK,
  ...SQUADRONS,
  ...FLYING_TALENTS,
  ...CREW_TALENTS,
  ...DROID_ACTIONS,
  ...INCIDENTALS,
};

const BY_NAME = rowsByName(ACTIVITIES);

export function activityNamed(name: ActivityName): Activity {
  return BY_NAME.get(name) as Activity;
}

/** It fires a weapon at a ship, which a Blanket Barrage does not. */
export function isAttack(name: ActivityName): boolean {
  const { needsTarget, needsWeapon } = activityNamed(name);
  return Boolean(needsTarget && needsWeapon);
}
