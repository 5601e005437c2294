// What a character may do next, and why not the rest.

import { gather, indexesOf } from "../../../base/lists.js";
import { rowsByName } from "../../../base/rows.js";
import { type Bar, forbidden, impossible, type Menu, pick, pickFrom } from "../../../engine/question.js";
import { idsOf, targetsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { characterAt, isDroid, isGunCrew, named } from "../crew.js";
import type { Actor, Intent } from "../game.js";
import type { ActivityName, TurnAnswer, TurnQuestion } from "../questions.js";
import { isCapital } from "../ship.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import { DROID_ACTIONS } from "../talents/astromech.js";
import { CREW_TALENTS } from "../talents/crew.js";
import { FLYING_TALENTS } from "../talents/flying.js";
import { canUse, holdsAny } from "../talents/held.js";
import { TALENTS } from "../talents/table.js";
import { CREW_ACTIONS, PILOT_ACTIONS } from "./actions.js";
import { type Activity, EFFORTS, type Effort } from "./activity.js";
import { barTo, barToOwnStrain, isGranted } from "./allowance.js";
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
const NO_ENEMY = impossible("there is no enemy in sight");
const NOT_THEIRS = impossible("it is no part of such a turn");
const UNARMED = impossible("the ship has no weapons");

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

const ACTIVITIES: Readonly<Record<ActivityName, Activity>> = {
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

/** What one kind of turn may hold. */
interface Repertoire {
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

const CONCESSIONS: readonly ActivityName[] = ["surrender", "flee", "jump"];
const NOTHING = [NONE];

function repertoireFor(actor: Actor, turn: Turn): Repertoire {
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

class ActivityMenu implements Menu<ActivityName> {
  readonly name = "activity";
  readonly concessions = CONCESSIONS;
  private readonly repertoire: Repertoire;

  constructor(
    private readonly actor: Actor,
    private readonly turn: Turn,
    private readonly targets: readonly Ship[],
  ) {
    this.repertoire = repertoireFor(actor, turn);
  }

  get candidates(): readonly ActivityName[] {
    return this.repertoire.names;
  }

  barTo(name: ActivityName): Bar | undefined {
    const activity = this.repertoire.activities.get(name);
    if (!activity) return NOT_THEIRS;
    return (
      barTo(activity.takes, this.actor, this.turn) ??
      barToActivity(activity, this.actor, this.turn, this.targets)
    );
  }

  /** The turn can always be ended, so one other activity makes a choice. */
  offersChoice(): boolean {
    const { actor, turn, targets } = this;
    for (const { takes, activities } of this.repertoire.byEffort) {
      if (barTo(takes, actor, turn)) continue;
      for (const activity of activities) if (!barToActivity(activity, actor, turn, targets)) return true;
    }
    return false;
  }
}

export function turnQuestion(actor: Actor, turn: Turn): TurnQuestion {
  const { state, ship, place } = actor;
  const targets = targetsOf(state, ship);
  return {
    kind: "turn",
    ship: ship.id,
    crew: named(ship, place),
    unforeseen: isGranted(turn) || (turn.freeManeuver && turn.acted),
    turn,
    input: {
      activity: pickFrom(new ActivityMenu(actor, turn, targets)),
      target: pick("target", targets.length > 0 ? idsOf(targets) : NOTHING),
      weapon: pick("weapon", ship.weapons.length > 0 ? indexesOf(ship.weapons) : NOTHING),
    },
  };
}

/** An activity is open if some target and weapon suit it. Otherwise the first objection stands for them all. */
function barToActivity(
  activity: Activity,
  actor: Actor,
  turn: Turn,
  inSight: readonly Ship[],
): Bar | undefined {
  const { ship } = actor;
  const outright = activity.bar?.(actor) ?? barToOwnStrain(actor, turn, activity);
  if (outright) return outright;
  if (activity.needsWeapon && ship.weapons.length === 0) return UNARMED;
  if (activity.needsTarget && inSight.length === 0) return NO_ENEMY;
  return activity.objection && objectionToAll(activity, actor, inSight);
}

function objectionToAll(
  activity: Activity,
  { state, ship, place }: Actor,
  inSight: readonly Ship[],
): Bar | undefined {
  const weapons = activity.needsWeapon ? indexesOf(ship.weapons) : NOTHING;
  const targets = activity.needsTarget ? inSight : [ship];
  let first: Bar | undefined;
  for (const weapon of weapons) {
    for (const target of targets) {
      const bar = activity.objection?.({ state, ship, place, target, weapon });
      if (!bar) return undefined;
      first ??= bar;
    }
  }
  return first;
}

export function intentOf(
  { ship: id, turn }: TurnQuestion,
  { activity, target, weapon }: TurnAnswer,
  state: State,
  { needsTarget, needsWeapon }: Activity = activityNamed(activity),
): Intent {
  const ship = shipOf(state, id);
  return {
    state,
    ship,
    place: turn.place,
    target: needsTarget && target !== NONE ? shipOf(state, target) : ship,
    weapon: needsWeapon ? weapon : NONE,
  };
}

export function objectionToTurn(question: TurnQuestion, answer: TurnAnswer, state: State): Bar | undefined {
  const activity = activityNamed(answer.activity);
  const intent = intentOf(question, answer, state);
  if (activity.needsWeapon && intent.weapon === NONE) return UNARMED;
  if (activity.needsTarget && intent.target === intent.ship) return NO_ENEMY;
  // The menu shows only an activity's first bar, and waiving that one must not get past an impossibility.
  const bar = activity.bar?.(intent);
  return bar && !bar.waivable ? bar : activity.objection?.(intent);
}
