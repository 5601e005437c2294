// What a mission asks of one ship. Each rule set's autopilot decides how to go about it.
import { gather, placesOf } from "../../base/lists.js";
import { friendsOf, isFriend, isNeutral, isOpponent, stanceBetween } from "../stances.js";
import { isFighting, type Ship, type Stance, type State } from "../state.js";
import { isQuarry, shipsNamed } from "./names.js";
import { decides, isAbout, isAgainstEnemies, shipsIn } from "./objectives.js";
import type { Objective, System } from "./state.js";
import { isDone } from "./tasks.js";

export interface Orders<S extends Ship> {
  /** Opponents to go for before any other, and why. */
  attack: readonly S[];
  whyAttack: string;
  /** Enemies that must be taken whole. */
  capture: readonly S[];
  /** Opponents that need only lose one system. */
  cripple: readonly { ship: S; system: System }[];
  /** Friends to keep from harm, by going for whoever threatens them. */
  guard: readonly S[];
  /** It is to leave the battle as soon as it can. */
  flee: boolean;
  /** Others are guarding it, so it keeps out of harm's way. */
  keepAway: boolean;
  /** Its side has only to last, so it takes no risks, and does not run. */
  holdOut: boolean;
  holdFire: boolean;
  /** It has no enemy. It holds its course, and neither fights nor runs. */
  standBy: boolean;
  /** The places of its tasks that the mission hangs on. Its other tasks are for idle hands. */
  tasks: readonly number[];
}

const NONE: Orders<never> = {
  attack: [],
  whyAttack: "",
  capture: [],
  cripple: [],
  guard: [],
  flee: false,
  keepAway: false,
  holdOut: false,
  holdFire: false,
  standBy: false,
  tasks: [],
};

const NOBODY: readonly never[] = [];
const STANDING_BY: Orders<never> = { ...NONE, holdFire: true, standBy: true };

type StateWith<S extends Ship> = State & { ships: S[] };

/** `state` is as the ship's side sees it, so the objectives in it are those that the side knows. */
export function ordersOf<S extends Ship>(
  state: StateWith<S>,
  ship: S,
  isCrippled: (ship: S, system: System) => boolean,
): Orders<S> {
  const { orders } = ship;
  if (isNeutral(state, ship.side) && !orders?.flee) return STANDING_BY;
  if (orders?.fight || (!orders && state.objectives.length === 0 && !state.chase)) return NONE;
  return new MissionOrders(state, ship, isCrippled);
}

/** Most callers want one part, so each is worked out when it is first read. Read it before the state moves on. */
class MissionOrders<S extends Ship> implements Orders<S> {
  readonly standBy = false;
  readonly #ours: Objective[];
  #priority: { ships: readonly S[]; why: string } | undefined;
  #toCapture: readonly S[] | undefined;
  #toCripple: Orders<S>["cripple"] | undefined;
  #toGuard: readonly S[] | undefined;
  #isToLeave: boolean | undefined;
  #hasEscort: boolean | undefined;

  constructor(
    private readonly state: StateWith<S>,
    private readonly ship: S,
    private readonly isCrippled: (ship: S, system: System) => boolean,
  ) {
    this.#ours = state.objectives.filter((objective) => this.#isHeldBy("friend", objective));
  }

  get attack(): readonly S[] {
    this.#priority ??= this.#firstPriority();
    return this.#priority.ships;
  }

  get whyAttack(): string {
    this.#priority ??= this.#firstPriority();
    return this.#priority.why;
  }

  get capture(): readonly S[] {
    this.#toCapture ??= this.#shipsOf(this.#ours, ({ goal }) => goal === "capture");
    return this.#toCapture;
  }

  get cripple(): Orders<S>["cripple"] {
    this.#toCripple ??= this.#systemsToCripple();
    return this.#toCripple;
  }

  get guard(): readonly S[] {
    const { state, ship } = this;
    this.#toGuard ??= (
      ship.orders ? shipsNamed<S>(state, ship.orders.guard ?? NOBODY) : this.#charges()
    ).filter((other) => other.id !== ship.id && isFighting(other) && isFriend(state, ship, other));
    return this.#toGuard;
  }

  /** A ship that must leave stays, while its side has work that nobody else can do. */
  get flee(): boolean {
    return (
      this.#mustLeave() && (this.ship.orders !== null || !this.#ours.some(isWorkToDo) || this.#isEscorted())
    );
  }

  get keepAway(): boolean {
    const { ship } = this;
    return !ship.orders && (this.#isIn("protect", ship) || this.#isIn("task", ship)) && this.#isEscorted();
  }

  get holdOut(): boolean {
    const { ship } = this;
    return !ship.orders && this.#ours.some(({ goal, side }) => goal === "survive" && side === ship.side);
  }

  get holdFire(): boolean {
    return this.ship.orders?.holdFire ?? false;
  }

  get tasks(): readonly number[] {
    const isWanted = ({ name, unlocks }: S["tasks"][number]): boolean =>
      this.#ours.some(({ goal, names }) => goal === "task" && names.includes(name)) ||
      (unlocks === "escape" && this.#mustLeave());
    return placesOf(this.ship.tasks, (task) => !isDone(task) && isWanted(task));
  }

  #firstPriority(): { ships: readonly S[]; why: string } {
    const { state, ship } = this;
    if (ship.orders)
      return {
        ships: this.#opponentsAmong(shipsNamed<S>(state, ship.orders.attack ?? [])),
        why: "its orders",
      };

    const aims = this.#aimsOf(this.#ours.every(decides) ? this.#ours : this.#ours.filter(decides));
    if (aims.length > 0) return { ships: aims, why: "its objective" };
    const vital = this.#opponentsAmong(
      this.#shipsOf(state.objectives, (objective) => isVital(objective) && this.#isHeldBy("foe", objective)),
    );
    if (vital.length > 0) return { ships: vital, why: "the enemy's mission hangs on it" };
    const quarry = state.chase
      ? this.#opponentsAmong(state.ships).filter((other) => isQuarry(state, other))
      : NOBODY;
    if (quarry.length > 0) return { ships: quarry, why: "it is the quarry" };
    const lesser = this.#aimsOf(this.#ours);
    return { ships: lesser, why: lesser.length > 0 ? "its side's lesser objective" : "" };
  }

  #aimsOf(objectives: readonly Objective[]): readonly S[] {
    if (!objectives.some(isAgainstEnemies)) return NOBODY;
    const aims = this.#opponentsAmong(
      this.#shipsOf(objectives, ({ goal }) => goal === "defeat" || goal === "capture"),
    );
    for (const { ship } of this.cripple)
      if (
        objectives.some((objective) => objective.goal === "cripple" && isAbout(this.state, objective, ship))
      )
        aims.push(ship);
    return aims;
  }

  #systemsToCripple(): Orders<S>["cripple"] {
    const targets: { ship: S; system: System }[] = [];
    for (const { system, names } of this.#ours) {
      if (!system) continue;
      for (const ship of this.#opponentsAmong(shipsNamed<S>(this.state, names)))
        if (!this.isCrippled(ship, system)) targets.push({ ship, system });
    }
    return targets;
  }

  #mustLeave(): boolean {
    const { state, ship } = this;
    this.#isToLeave ??= ship.orders
      ? (ship.orders.flee ?? false)
      : isQuarry(state, ship) || this.#isIn("escape", ship);
    return this.#isToLeave;
  }

  /** A ship that has only a task to do is guarded by the rest, and can itself escort a ward. */
  #charges(): readonly S[] {
    if (!this.#ours.some(hasCharges) || this.#isWard(this.ship)) return NOBODY;
    const wards = this.#shipsOf(this.#ours, ({ goal }) => goal === "protect" || goal === "escape");
    if (this.#isIn("task", this.ship)) return wards;
    return wards.concat(this.#shipsOf(this.#ours, ({ goal }) => goal === "task"));
  }

  #isEscorted(): boolean {
    this.#hasEscort ??= friendsOf(this.state, this.ship).some(
      (friend) => !this.#isWard(friend) && (this.#isWard(this.ship) || !this.#isIn("task", friend)),
    );
    return this.#hasEscort;
  }

  #isWard(ship: Ship): boolean {
    return this.#isIn("protect", ship) || this.#isIn("escape", ship);
  }

  /** One of its side's objectives with this goal is about the ship. */
  #isIn(goal: Objective["goal"], ship: Ship): boolean {
    return this.#ours.some((objective) => objective.goal === goal && isAbout(this.state, objective, ship));
  }

  /** It is still in play, for a side with this stance toward the ship's. */
  #isHeldBy(stance: Stance, { status, settled, side }: Objective): boolean {
    return status !== "failed" && !settled && stanceBetween(this.state, this.ship.side, side) === stance;
  }

  #shipsOf(objectives: readonly Objective[], counts: (objective: Objective) => boolean): readonly S[] {
    if (!objectives.some(counts)) return NOBODY;
    return gather(objectives, (objective) =>
      counts(objective) ? shipsIn<S>(this.state, objective) : NOBODY,
    );
  }

  #opponentsAmong(ships: readonly S[]): S[] {
    return ships.filter((other) => isOpponent(this.state, this.ship, other));
  }
}

/** It names ships that its side must look after. */
function hasCharges({ goal }: Objective): boolean {
  return goal === "protect" || goal === "escape" || goal === "task";
}

function isVital(objective: Objective): boolean {
  return hasCharges(objective) && decides(objective);
}

function isWorkToDo(objective: Objective): boolean {
  const { goal, status } = objective;
  return (
    decides(objective) &&
    status === "open" &&
    (isAgainstEnemies(objective) || goal === "survive" || goal === "task")
  );
}
