// What a character may do next, and why not the rest.
import { LIMITS } from "../../../base/limits.js";
import { at, times } from "../../../base/lists.js";
import {
  type AnswerTo,
  type Bar,
  forbidden,
  impossible,
  type Menu,
  pick,
  pickFrom,
} from "../../../engine/question.js";
import { foeIds, type ShipId, shipOf } from "../../../engine/state.js";
import { isGunCrew, named } from "../crew.js";
import type { Actor, Plan } from "../game.js";
import type { ActivityName, TurnQuestion } from "../questions.js";
import { isCapital } from "../ship.js";
import { NONE, type State, type Turn } from "../state.js";
import { CREW_ACTIONS, PILOT_ACTIONS } from "./actions.js";
import { type Activity, EFFORTS, type Effort } from "./activity.js";
import { barTo, isGranted } from "./allowance.js";
import { ATTACKS } from "./attacks.js";
import { BARRAGES } from "./barrages.js";
import { FLIGHTS } from "./flight.js";
import { MANEUVERS } from "./maneuvers.js";
import { REPAIRS } from "./repairs.js";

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
  ...INCIDENTALS,
};

/** Activities are looked at for every answer, which is far quicker when they all have one shape. */
const BY_NAME = new Map(
  Object.entries(ACTIVITIES).map(
    ([name, { takes, needsTarget = false, needsWeapon = false, bar, objection, roll, perform }]) => [
      name,
      { takes, needsTarget, needsWeapon, bar, objection, roll, perform },
    ],
  ),
);

export function activityNamed(name: ActivityName): Activity {
  return BY_NAME.get(name) as Activity;
}

/** What one kind of turn may hold. */
interface Repertoire {
  names: readonly ActivityName[];
  activities: ReadonlyMap<ActivityName, Activity>;
  /** All but ending the turn, grouped so that a spent effort rules out its whole group. */
  byEffort: readonly { takes: Effort; activities: readonly Activity[] }[];
}

function repertoire(includes: (name: ActivityName, activity: Activity) => boolean): Repertoire {
  const names = (Object.keys(ACTIVITIES) as ActivityName[]).filter(
    (name) => name === "end turn" || includes(name, activityNamed(name)),
  );
  // Aim is tried first, being the likeliest to be open.
  const deeds = [...new Set(["aim", ...names] as const)]
    .filter((name) => name !== "end turn")
    .map(activityNamed);
  return {
    names,
    activities: new Map(names.map((name) => [name, activityNamed(name)])),
    byEffort: EFFORTS.map((takes) => ({ takes, activities: deeds.filter((deed) => deed.takes === takes) })),
  };
}

const REPERTOIRES = {
  granted: repertoire((_, { takes }) => takes === "maneuver" || takes === "pilot maneuver"),
  gunCrew: repertoire((name, { takes }) => !takes.startsWith("pilot") && name !== "surrender"),
  capital: repertoire((name) => name !== "group fire"),
  small: repertoire((name) => name !== "group fire" && !(name in BARRAGES)),
};

const CONCESSIONS: readonly ActivityName[] = ["surrender", "flee", "jump"];
const NOTHING = [NONE];
/** By the number of weapons. */
const WEAPON_FIELDS = times(LIMITS.weapons + 1, (count) =>
  pick("weapon", count > 0 ? times(count, (index) => index) : NOTHING),
);

function repertoireFor({ ship, place }: Actor, turn: Turn): Repertoire {
  if (isGranted(turn)) return REPERTOIRES.granted;
  if (isGunCrew(ship, place)) return REPERTOIRES.gunCrew;
  return isCapital(ship) ? REPERTOIRES.capital : REPERTOIRES.small;
}

class ActivityMenu implements Menu<ActivityName> {
  readonly #repertoire: Repertoire;
  /** Scratch paper, on which each target and weapon is tried. */
  readonly #plan: Plan;
  #hasChoice: boolean | undefined;

  constructor(
    actor: Actor,
    private readonly turn: Turn,
    private readonly foes: readonly ShipId[],
  ) {
    const { state, ship, place } = actor;
    this.#repertoire = repertoireFor(actor, turn);
    this.#plan = { state, ship, place, target: ship, weapon: NONE };
  }

  get name(): string {
    return "activity";
  }

  get candidates(): readonly ActivityName[] {
    return this.#repertoire.names;
  }

  get concessions(): readonly ActivityName[] {
    return CONCESSIONS;
  }

  barTo(name: ActivityName): Bar | undefined {
    const activity = this.#repertoire.activities.get(name);
    if (!activity) return NOT_THEIRS;
    return barTo(activity.takes, this.#plan, this.turn) ?? barToActivity(activity, this.#plan, this.foes);
  }

  /** The turn can always be ended, so one other activity makes a choice. */
  offersChoice(): boolean {
    this.#hasChoice ??= isAnyOpen(this.#repertoire, this.#plan, this.turn, this.foes);
    return this.#hasChoice;
  }
}

export function turnQuestion(actor: Actor, turn: Turn): TurnQuestion {
  const { state, ship, place } = actor;
  const foes = foeIds(state, ship);
  return {
    kind: "turn",
    ship: ship.id,
    crew: named(ship, place),
    turn,
    input: [
      pickFrom(new ActivityMenu(actor, turn, foes)),
      pick("target", foes.length > 0 ? foes : NOTHING),
      at(WEAPON_FIELDS, ship.weapons.length),
    ],
  };
}

function isAnyOpen({ byEffort }: Repertoire, plan: Plan, turn: Turn, foes: readonly ShipId[]): boolean {
  for (const { takes, activities } of byEffort) {
    if (barTo(takes, plan, turn)) continue;
    for (const activity of activities) if (!barToActivity(activity, plan, foes)) return true;
  }
  return false;
}

/** An activity is open if some target and weapon suit it. */
function barToActivity(activity: Activity, plan: Plan, foes: readonly ShipId[]): Bar | undefined {
  const { needsTarget, needsWeapon, objection } = activity;
  const outright = activity.bar?.(plan);
  if (outright) return outright;
  const targets = needsTarget ? foes.length : 1;
  const weapons = needsWeapon ? plan.ship.weapons.length : 1;
  if (weapons === 0) return UNARMED;
  if (targets === 0) return NO_ENEMY;
  if (!objection) return undefined;
  let first: Bar | undefined;
  for (plan.weapon = 0; plan.weapon < weapons; plan.weapon++) {
    for (let index = 0; index < targets; index++) {
      plan.target = shipOf(plan.state, foes[index] ?? plan.ship.id);
      const bar = objection(plan);
      if (!bar) return undefined;
      first ??= bar;
    }
  }
  return first;
}

type TurnAnswer = AnswerTo<TurnQuestion["input"]>;

export function planOf(
  { ship: id, turn }: TurnQuestion,
  [name, target, weapon]: TurnAnswer,
  state: State,
): Plan {
  const { needsTarget, needsWeapon } = activityNamed(name);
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
  const activity = activityNamed(answer[0]);
  const plan = planOf(question, answer, state);
  if (activity.needsWeapon && plan.weapon === NONE) return UNARMED;
  if (activity.needsTarget && plan.target === plan.ship) return NO_ENEMY;
  // The menu shows only an activity's first bar, and waiving that one must not get past an impossibility.
  const bar = activity.bar?.(plan);
  return bar && !bar.waivable ? bar : activity.objection?.(plan);
}
