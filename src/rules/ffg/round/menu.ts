// What a character may do next, and why not the rest.

import { indexesOf } from "../../../base/lists.js";
import { type Bar, impossible, type Menu, pick, pickFrom } from "../../../engine/question.js";
import { idsOf, targetsOf } from "../../../engine/stances.js";
import { shipOf } from "../../../engine/state.js";
import { named } from "../crew.js";
import type { Actor, Intent } from "../game.js";
import type { ActivityName, TurnAnswer, TurnQuestion } from "../questions.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import { activityNamed } from "./activities.js";
import type { Activity } from "./activity.js";
import { barTo, barToOwnStrain, isGranted } from "./allowance.js";
import { type Repertoire, repertoireFor } from "./repertoire.js";

const NO_ENEMY = impossible("there is no enemy in sight");
const NOT_THEIRS = impossible("it is no part of such a turn");
const UNARMED = impossible("the ship has no weapons");

const CONCESSIONS: readonly ActivityName[] = ["surrender", "flee", "jump"];
const NOTHING = [NONE];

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
