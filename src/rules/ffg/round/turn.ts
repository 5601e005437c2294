// One character's turn: a maneuver or an action at a time, until they are done.
import { LIMITS } from "../../../base/limits.js";
import { at, clamp, times } from "../../../base/lists.js";
import type { AnswerTo } from "../../../engine/question.js";
import { type Bar, forbidden, impossible, pick } from "../../../engine/question.js";
import { foesOf, shipOf } from "../../../engine/state.js";
import { characterAt, characterId, isGunCrew, isStanding, named, pilotOf } from "../crew.js";
import { attempt, checkRoll } from "../dice.js";
import { addEdge, effectOn, endEffect, lapseAt, thisTurnsEnd } from "../effects.js";
import type { Actor, Plan, Table } from "../game.js";
import type { ActivityName, TurnQuestion } from "../questions.js";
import { isCapital } from "../ship.js";
import { NONE, type Ship, type State, type Turn } from "../state.js";
import { EASY, FORMIDABLE } from "../tables.js";
import { CREW_ACTIONS, PILOT_ACTIONS } from "./actions.js";
import type { Activity, Effort } from "./activity.js";
import { barTo, exert, isGranted, MOST_MANEUVERS } from "./allowance.js";
import { ATTACKS } from "./attacks.js";
import { BARRAGES } from "./barrages.js";
import { checkOf } from "./check.js";
import { FLIGHTS } from "./flight.js";
import { canTakeTurn } from "./initiative.js";
import { MANEUVERS } from "./maneuvers.js";
import { REPAIRS } from "./repairs.js";
import { spendSymbols } from "./spending.js";

const TURN_BEGUN = forbidden("a ship surrenders at the start of a turn");
const NO_ENEMY = impossible("there is no enemy in sight");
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

/** The menu is gone through for every answer, which is far quicker when all its items have one shape. */
interface Item extends Activity {
  name: ActivityName;
}

const ITEMS = Object.entries(ACTIVITIES).map(
  ([name, { takes, needsTarget = false, needsWeapon = false, bar, objection, roll, perform }]) =>
    ({ name, takes, needsTarget, needsWeapon, bar, objection, roll, perform }) as Item,
);
const BY_NAME = new Map(ITEMS.map((item) => [item.name, item]));

export function activityNamed(name: ActivityName): Activity {
  return BY_NAME.get(name) as Activity;
}

function menuOf(includes: (item: Item) => boolean | undefined): readonly Item[] {
  return ITEMS.filter((item) => item.name === "end turn" || includes(item));
}

const MENUS = {
  granted: menuOf(({ takes }) => takes === "maneuver" || takes === "pilot maneuver"),
  gunCrew: menuOf(({ name, needsWeapon }) => needsWeapon || name === "aim"),
  capital: menuOf(({ name }) => name !== "group fire"),
  small: menuOf(({ name }) => name !== "group fire" && !(name in BARRAGES)),
};

const CONCESSIONS: readonly ActivityName[] = ["surrender", "flee", "jump"];
const NOTHING = [NONE];
/** By the number of weapons. */
const WEAPON_FIELDS = times(LIMITS.weapons + 1, (count) =>
  pick("weapon", count > 0 ? times(count, (index) => index) : NOTHING),
);
const idOf = ({ id }: Ship): number => id;

function menuFor({ ship, place }: Actor, turn: Turn): readonly Item[] {
  if (isGranted(turn)) return MENUS.granted;
  if (isGunCrew(ship, place)) return MENUS.gunCrew;
  return isCapital(ship) ? MENUS.capital : MENUS.small;
}

export function beginTurn(actor: Actor, slot: number, table: Table): void {
  const { state, ship, place } = actor;
  characterAt(ship, place).actedIn = state.round;
  state.turn = { ship: ship.id, place, slot, maneuvers: 0, acted: false, freeManeuver: false };
  lapseAt(state, "turn start", characterId(ship, place));

  const favor = ship.hidden ? 0 : at(state.favors, ship.side);
  if (favor > 0) {
    addEdge(ship, "assisted", place, favor);
    state.favors[ship.side] = 0;
  }
  if (effectOn(ship, "off course") && place === pilotOf(ship) && ship.status === "fighting")
    regainControl(actor, table);
}

/** Pass or fail, the pilot has no maneuvers this turn. */
function regainControl(actor: Actor, table: Table): void {
  const { ship } = actor;
  const roll = checkRoll(actor, "regaining control", "piloting", clamp(ship.speed, EASY, FORMIDABLE));
  const tally = attempt(actor, roll, table);
  const offCourse = effectOn(ship, "off course");
  if (offCourse && tally.success > 0) offCourse.ends = thisTurnsEnd(actor);
  table.log({ type: "control", ship: ship.id, regained: tally.success > 0 });
  spendSymbols(checkOf({ ...actor, target: ship, weapon: NONE }, tally), table);
}

/** Plays the turn's next maneuver or action. Returns true if the turn is over. */
export function continueTurn(state: State, turn: Turn, table: Table): boolean {
  const ship = shipOf(state, turn.ship);
  const { place } = turn;
  if (!canTakeTurn(ship, place) || !isStanding(characterAt(ship, place))) return true;
  if (turn.acted && turn.maneuvers >= MOST_MANEUVERS) return true;

  const question = turnQuestion({ state, ship, place }, turn);
  if (question.input[0].options.length === 1) return true;
  const answer = table.choose(question);
  const [name] = answer;
  if (name === "end turn") return true;

  const activity = activityNamed(name);
  const plan = planOf(question, answer, state);
  if (name !== "aim" && !activity.needsWeapon) endEffect(ship, "aim", place);
  exert(plan, turn, activity.takes, table, () => activity.perform(plan, table));
  return isGranted(turn);
}

export function endTurn(state: State, { ship, place }: Turn): void {
  lapseAt(state, "turn end", characterId(shipOf(state, ship), place));
  state.turn = null;
}

export function turnQuestion(actor: Actor, turn: Turn): TurnQuestion {
  const { state, ship, place } = actor;
  const foes = foesOf(state, ship);
  const plan: Plan = { state, ship, place, target: ship, weapon: NONE };
  const options: ActivityName[] = [];
  const barred: { value: ActivityName; bar: Bar }[] = [];
  let effort: Effort | undefined;
  let barToEffort: Bar | undefined;
  for (const item of menuFor(actor, turn)) {
    if (item.takes !== effort) {
      effort = item.takes;
      barToEffort = barTo(effort, actor, turn);
    }
    const bar = barToEffort ?? item.bar?.(plan) ?? objectionToAll(item, plan, foes);
    if (bar) barred.push({ value: item.name, bar });
    else options.push(item.name);
  }
  return {
    kind: "turn",
    ship: ship.id,
    crew: named(ship, place),
    turn,
    input: [
      { type: "pick", name: "activity", options, barred, concessions: CONCESSIONS },
      pick("target", foes.length > 0 ? foes.map(idOf) : NOTHING),
      at(WEAPON_FIELDS, ship.weapons.length),
    ],
  };
}

/** An activity is open if some target and weapon suit it. `plan` is scratch paper. */
function objectionToAll(
  { needsTarget, needsWeapon, objection }: Item,
  plan: Plan,
  foes: readonly Ship[],
): Bar | undefined {
  const targets = needsTarget ? foes.length : 1;
  const weapons = needsWeapon ? plan.ship.weapons.length : 1;
  if (weapons === 0) return UNARMED;
  if (targets === 0) return NO_ENEMY;
  if (!objection) return undefined;
  let first: Bar | undefined;
  for (plan.weapon = 0; plan.weapon < weapons; plan.weapon++) {
    for (let index = 0; index < targets; index++) {
      plan.target = foes[index] ?? plan.ship;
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
