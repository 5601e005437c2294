import { at, placesOf } from "../base/lists.js";
import type { CommonEvent } from "./events.js";
import type { Objective } from "./mission/state.js";
import { renamedCause } from "./mission/wording.js";
import { stanceBetween } from "./stances.js";
import { type Arrival, rollsInSecret, type ShipId, type SideId, type State, shipOf } from "./state.js";

/** Who is looking. A spectator who is on no side is "onlooker". */
export type Viewer = "game master" | "onlooker" | SideId;

/** What one viewer may be told. All wording goes through it. */
export class Sight {
  #ids: number[] | undefined;
  #sides: number[] | undefined;

  constructor(
    private readonly state: State,
    readonly viewer: Viewer,
  ) {}

  /** The ship is the viewer's own, or the viewer is the game master. */
  owns(id: ShipId): boolean {
    return this.viewer === "game master" || shipOf(this.state, id).side === this.viewer;
  }

  /** The viewer is told all that this side knows: it is the side itself, an ally or the game master. */
  sharesWith(side: SideId): boolean {
    const { viewer } = this;
    return typeof viewer === "number"
      ? stanceBetween(this.state, viewer, side) === "friend"
      : viewer === "game master";
  }

  /** The viewer is the game master, and what only this side is told is kept from every players' side. */
  mustKeep(side: SideId): boolean {
    if (this.viewer !== "game master") return false;
    const theirs = placesOf(this.state.sides, ({ players }) => players);
    return (
      theirs.length > 0 && theirs.every((players) => stanceBetween(this.state, players, side) !== "friend")
    );
  }

  /** For the game master: what the whole table may be told, if any side is the players'. */
  ofPlayers(): Sight | undefined {
    if (this.viewer !== "game master") return undefined;
    const [first, ...others] = placesOf(this.state.sides, ({ players }) => players);
    if (first === undefined) return undefined;
    const isOneCamp = others.every((side) => stanceBetween(this.state, first, side) === "friend");
    return new Sight(this.state, isOneCamp ? first : "onlooker");
  }

  /** The ship keeps no secrets from the viewer. */
  trusts(id: ShipId): boolean {
    return this.sharesWith(shipOf(this.state, id).side);
  }

  /** The viewer knows that the ship is there. */
  detects(id: ShipId): boolean {
    const { hidden, side } = shipOf(this.state, id);
    return !hidden || this.sharesWith(side);
  }

  /** The viewer can make out its name, its size and what it visibly does. */
  recognizes(id: ShipId): boolean {
    const { hidden, visibility, side } = shipOf(this.state, id);
    return (!hidden && visibility !== "contact") || this.sharesWith(side);
  }

  /** The viewer knows its numbers, its damage and its crew. */
  knows(id: ShipId): boolean {
    const { hidden, visibility, side } = shipOf(this.state, id);
    return (!hidden && visibility === "known") || this.sharesWith(side);
  }

  /** The id that this viewer is given for a ship. They run on with no gap where a hidden ship would be. */
  idOf(id: ShipId): number {
    this.#ids ??= runningCount(this.state.ships, (ship) => this.detects(ship.id));
    return at(this.#ids, id);
  }

  /** The viewer may see the dice of a roll by this ship. `secret` says that it was kept from others when made. */
  seesDice(id: ShipId, secret: boolean | undefined): boolean {
    return secret || rollsInSecret(this.state, shipOf(this.state, id)) ? this.trusts(id) : true;
  }

  name(id: ShipId): string {
    if (this.recognizes(id)) return shipOf(this.state, id).name;
    if (!this.detects(id)) return "an unseen ship";
    return `Contact ${this.state.contacts.indexOf(id) + 1}`;
  }

  /** A crew member's name, or the ship's where there is no such person or the viewer does not know them. */
  crewName(id: ShipId, crew: number | null | undefined): string {
    const member = typeof crew === "number" && this.knows(id) ? shipOf(this.state, id).crew[crew] : undefined;
    return member?.name ?? this.name(id);
  }

  sideName(side: SideId): string {
    return this.knowsOfSide(side) ? (this.state.sides[side]?.name ?? "") : "an unseen side";
  }

  /** A side whose ships are all hidden or unannounced is itself a secret. */
  knowsOfSide(side: SideId): boolean {
    const { ships, arrivals, outcome } = this.state;
    return (
      this.sharesWith(side) ||
      outcome?.winners.includes(side) ||
      ships.some((ship) => ship.side === side && !ship.hidden) ||
      arrivals.some((arrival) => arrival.side === side && arrival.announced)
    );
  }

  /** The number that this viewer is given for a side. As with `idOf`, they leave no gap. */
  numberOfSide(side: SideId): number {
    this.#sides ??= runningCount([...this.state.sides.keys()], (each) => this.knowsOfSide(each));
    return at(this.#sides, side);
  }

  expects({ side, announced }: Arrival): boolean {
    return announced || this.sharesWith(side);
  }

  /** Another side's objective is kept back if it is secret, or if it would give away a ship. */
  knowsObjective({ side, secret, goal, names }: Objective): boolean {
    if (this.sharesWith(side)) return true;
    if (secret || !this.knowsOfSide(side)) return false;
    if (goal !== "task") return names.every((name) => this.hasHeardOf(name));
    return this.state.ships.some(
      (ship) =>
        ship.tasks.some(({ name }) => names.includes(name)) &&
        stanceBetween(this.state, side, ship.side) === "friend" &&
        this.knows(ship.id),
    );
  }

  /** A logged objective, under the names that its ships have now. The viewer may not know all of them. */
  asNowNamed({ objective, named = [] }: Extract<CommonEvent, { type: "objective" }>): Objective {
    const { ships, sides } = this.state;
    const nameOf = (old: string): string =>
      ships[named.find(({ name }) => name === old)?.id ?? -1]?.name ?? old;
    const isOfGroup = (word: string): boolean =>
      sides.some(({ name }) => name === word) ||
      ships.some(({ name, stem }) => stem === word && name !== word);
    const { goal, names, cause } = objective;
    return {
      ...objective,
      names: names.map((word) => (goal === "task" || isOfGroup(word) ? word : nameOf(word))),
      cause: cause && renamedCause(cause, nameOf),
    };
  }

  /** Why an objective failed, unless that would name a ship that the viewer cannot. */
  causeOf({ cause = "" }: Objective): string {
    return this.state.ships.some(({ id, name }) => !this.recognizes(id) && cause.includes(name)) ? "" : cause;
  }

  /** Whether a name from a mission means anything to the viewer. */
  hasHeardOf(name: string): boolean {
    const { ships, sides, arrivals } = this.state;
    return (
      ships.some((ship) => (ship.name === name || ship.stem === name) && this.recognizes(ship.id)) ||
      sides.some((each, side) => each.name === name && this.knowsOfSide(side)) ||
      arrivals.some((arrival) => (arrival.name === name || arrival.stem === name) && this.expects(arrival))
    );
  }

  /** A figure that depends on a ship's numbers, or null (shown as unknown) if the viewer lacks them. */
  ifKnown<T>(id: ShipId, figure: T): T | null {
    return this.knows(id) ? figure : null;
  }
}

/** For each item, how many before it count. */
function runningCount<T>(items: readonly T[], counts: (item: T) => boolean): number[] {
  let count = 0;
  return items.map((item) => (counts(item) ? count++ : count));
}
