// Which activities a character's turn may hold, by their role, their ship's size and their talents.

import { gather } from "../../../base/lists.js";
import { characterAt, isDroid, isGunCrew, named } from "../crew.js";
import type { Actor } from "../game.js";
import type { ActivityName } from "../questions.js";
import { isCapital } from "../ship.js";
import type { Turn } from "../state.js";
import { DROID_ACTIONS } from "../talents/astromech.js";
import { FLYING_TALENTS } from "../talents/flying.js";
import { canUse, holdsAny } from "../talents/held.js";
import { TALENTS } from "../talents/table.js";
import { ACTIVITIES, activityNamed } from "./activities.js";
import { type Activity, EFFORTS, type Effort } from "./activity.js";
import { isGranted } from "./allowance.js";
import { BARRAGES } from "./barrages.js";
import { REPAIRS } from "./repairs.js";
import { SQUADRONS } from "./squadrons.js";

/** What one kind of turn may hold. */
export interface Repertoire {
  names: readonly ActivityName[];
  activities: ReadonlyMap<ActivityName, Activity>;
  /** All but ending the turn, by what they take, with the likeliest to be open first. */
  byEffort: readonly { takes: Effort; activities: readonly Activity[] }[];
  /** The same with one more activity, for those that have been wanted. */
  wider: { [Name in ActivityName]?: Repertoire };
}

function conditionsOn({ bar, objection, needsTarget }: Activity): number {
  return [bar, objection, needsTarget].filter(Boolean).length;
}

function repertoire(includes: (name: ActivityName, activity: Activity) => boolean): Repertoire {
  const names = (Object.keys(ACTIVITIES) as ActivityName[]).filter(
    (name) => name === "end turn" || includes(name, activityNamed(name)),
  );
  const activities = names.filter((name) => name !== "end turn").map(activityNamed);
  return {
    names,
    activities: new Map(names.map((name) => [name, activityNamed(name)])),
    byEffort: EFFORTS.map((takes) => ({
      takes,
      activities: activities
        .filter((each) => each.takes === takes)
        .sort((one, other) => conditionsOn(one) - conditionsOn(other)),
    })),
    wider: {},
  };
}

/** For anyone but a droid, before their talents. */
function common(includes: Parameters<typeof repertoire>[0]): Repertoire {
  return repertoire(
    (name, activity) => !activity.talent && !(name in DROID_ACTIONS) && includes(name, activity),
  );
}

const DROID_DUTIES: readonly ActivityName[] = [
  "angle shields",
  "boost shields",
  "plot course",
  "jump",
  "work",
  "surrender",
];
const TALENTED = (Object.keys(ACTIVITIES) as ActivityName[]).filter((name) => activityNamed(name).talent);
/** The activities that each talent may open, itself or by the talent that it improves. */
const OPENED_BY = new Map(
  [...TALENTS].flatMap(([held, { basis }]) => {
    const opened = TALENTED.filter((name) => [held, basis].includes(activityNamed(name).talent));
    return opened.length > 0 ? [[held, opened]] : [];
  }),
);

const OPENERS = new Set(OPENED_BY.keys());

/** They are a droid, or hold a talent that is a maneuver or an action. */
export function hasOwnActivities(actor: Actor): boolean {
  return holdsAny(actor, OPENERS) || isDroid(characterAt(actor.ship, actor.place));
}

const REPERTOIRES = {
  droid: repertoire((name) => name in DROID_ACTIONS || name in REPAIRS || DROID_DUTIES.includes(name)),
  granted: common((_, { takes }) => takes.endsWith("maneuver")),
  gunCrew: common(
    (name, { takes }) => !takes.startsWith("pilot") && name !== "surrender" && !(name in SQUADRONS),
  ),
  capital: common((name) => name !== "group fire" && !(name in SQUADRONS)),
  small: common((name) => name !== "group fire" && !(name in BARRAGES)),
};

export function repertoireFor(actor: Actor, turn: Turn): Repertoire {
  const usual = usualRepertoire(actor, turn);
  if (!actor.ship.talents || !holdsAny(actor, OPENERS)) return usual;
  const isDroids = usual === REPERTOIRES.droid;
  const holder = named(actor.ship, actor.place);
  const held = actor.ship.talents.filter((talent) => talent.holder === holder);
  const own = gather(held, ({ name }) => OPENED_BY.get(name) ?? []).filter((name) => {
    const { talent, takes } = activityNamed(name);
    const fits = !(isGranted(turn) && takes === "incidental") && !(isDroids && name in FLYING_TALENTS);
    return fits && talent && canUse(actor, talent);
  });
  return own.reduce(widened, usual);
}

function widened(base: Repertoire, more: ActivityName): Repertoire {
  base.wider[more] ??= repertoire((name) => name === more || base.activities.has(name));
  return base.wider[more];
}

function usualRepertoire({ ship, place }: Actor, turn: Turn): Repertoire {
  if (isDroid(characterAt(ship, place))) return REPERTOIRES.droid;
  if (isGranted(turn) && turn.acted) return REPERTOIRES.granted;
  if (isGunCrew(ship, place)) return REPERTOIRES.gunCrew;
  return isCapital(ship) ? REPERTOIRES.capital : REPERTOIRES.small;
}
