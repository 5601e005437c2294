// Turns a scenario's words into a battle's objectives and orders, and says why one could never be carried out.
import { InputError } from "../../base/errors.js";
import { at } from "../../base/lists.js";
import { findWord, listed, plural, quoted } from "../../base/words.js";
import type { Ruleset } from "../ruleset.js";
import { campOf, isNeutral, stanceBetween } from "../stances.js";
import type { SideId, Stance, State } from "../state.js";
import { arrivalsNamed, knownNames, shipsNamed } from "./names.js";
import { awaits, isAgainstEnemies, judgmentOf, progressOf, shipsIn } from "./objectives.js";
import type { ObjectiveSpec, OrdersSpec, ShipMission } from "./spec.js";
import { GOALS, type Objective } from "./state.js";

/** Throws an InputError if it names nothing, or could never be met. */
export function objectiveFrom(rules: Ruleset, state: State, side: SideId, spec: ObjectiveSpec): Objective {
  const [goal, ...others] = GOALS.filter((each) => spec[each] !== undefined);
  if (!goal || others.length > 0) throw new InputError(`an objective has just one of ${listed(GOALS, "or")}`);
  if ((goal === "cripple") !== (spec.system !== undefined))
    throw new InputError('"cripple" goes with a "system", and nothing else does');
  if (isNeutral(state, side)) throw new InputError("a neutral side cannot win, so it has no objectives");

  const { system, survive: until, least, by, optional = false, secret = false } = spec;
  const names =
    goal === "survive"
      ? []
      : goal === "task"
        ? [taskNamed(state, side, spec.task ?? "")]
        : knownNames(state, spec[goal] ?? []);
  const objective: Objective = {
    side,
    goal,
    names,
    system,
    until,
    least,
    by,
    optional,
    secret,
    status: "open",
  };
  if (goal !== "survive" && goal !== "task")
    requireStance(state, side, names, isAgainstEnemies(objective) ? "foe" : "friend", `to ${goal}`);
  const fault = whyHopeless(rules, state, objective);
  if (fault) throw new InputError(`it can never be met: ${fault}`);
  const [unarmed] = system ? shipsIn(state, objective).filter((ship) => rules.isCrippled(ship, system)) : [];
  if (unarmed) throw new InputError(`${unarmed.name} has no working ${system} to cripple`);
  return objective;
}

export function ordersFrom(state: State, side: SideId, spec: OrdersSpec): OrdersSpec {
  const [attack, guard] = [spec.attack, spec.guard].map((names) => names && knownNames(state, names));
  requireStance(state, side, attack ?? [], "foe", "to attack");
  requireStance(state, side, guard ?? [], "friend", "to guard");
  return { ...spec, attack, guard };
}

function requireStance(
  state: State,
  side: SideId,
  names: readonly string[],
  wanted: Stance,
  purpose: string,
): void {
  const stray = [...shipsNamed(state, names), ...arrivalsNamed(state, names)].find(
    (ship) => stanceBetween(state, side, ship.side) !== wanted,
  );
  if (!stray) return;
  const relation = wanted === "foe" ? "an enemy" : "a friend";
  throw new InputError(
    `${stray.name} would have to be ${relation} of ${at(state.sides, side).name}, for them ${purpose} it`,
  );
}

function taskNamed(state: State, side: SideId, typed: string): string {
  const camp = campOf(state, side);
  const ships = [
    ...state.ships,
    ...state.arrivals.map((arrival) => ({
      side: arrival.side,
      tasks: (arrival.spec as ShipMission).tasks ?? [],
    })),
  ];
  const names = ships.flatMap((ship) => (camp.includes(ship.side) ? ship.tasks.map(({ name }) => name) : []));
  const name = findWord(typed, names);
  if (name === undefined) throw new InputError(`no ship of theirs has a task called ${quoted(typed)}`);
  return name;
}

function whyHopeless(rules: Ruleset, state: State, objective: Objective): string | undefined {
  const { goal, until = 0, least = 0, by = Number.POSITIVE_INFINITY } = objective;
  const last = Math.min(by, until || by);
  if (last < state.round) return `round ${last} is over`;
  if (by < until) return `it is to survive round ${until}, and its time is up after round ${by}`;
  const coming = state.arrivals.filter((arrival) => awaits(state, objective, arrival));
  const { total, needed } = progressOf(rules, state, objective);
  const most = total + coming.filter(({ round }) => round === null).length;
  if (least > most) return `it needs ${plural(least, "ship")}, and names ${most}`;
  const late = coming.filter(({ round }) => (round ?? 0) > by);
  const areTooFew = goal === "task" ? most === 0 : goal !== "protect" && total - late.length < needed;
  if (late[0] && areTooFew) return `${late[0].name} arrives in round ${late[0].round}, after its time is up`;
  return judgmentOf(rules, state, objective).cause?.concat(" already");
}
