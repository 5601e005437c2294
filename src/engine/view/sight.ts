import { type Ship, type ShipId, type SideId, type State, shipOf } from "../state.js";

/** Who is looking. A spectator who is on no side is "onlooker". */
export type Viewer = "game master" | "onlooker" | SideId;

/** What one viewer may be told. All wording goes through it. */
export class Sight {
  constructor(
    private readonly state: State,
    readonly viewer: Viewer,
  ) {}

  /** The ship is the viewer's own, or the viewer is the game master. */
  owns(id: ShipId): boolean {
    return this.viewer === "game master" || shipOf(this.state, id).side === this.viewer;
  }

  /** The viewer knows that the ship is there. */
  detects(id: ShipId): boolean {
    return this.owns(id) || !shipOf(this.state, id).hidden;
  }

  /** The viewer can make out its name, its size and what it visibly does. */
  recognizes(id: ShipId): boolean {
    return this.owns(id) || (this.detects(id) && shipOf(this.state, id).visibility !== "contact");
  }

  /** The viewer knows its numbers, its damage and its crew. */
  knows(id: ShipId): boolean {
    return this.owns(id) || (this.detects(id) && shipOf(this.state, id).visibility === "known");
  }

  name(id: ShipId): string {
    if (this.recognizes(id)) return shipOf(this.state, id).name;
    if (!this.detects(id)) return "an unseen ship";
    const isContact = (ship: Ship): boolean =>
      ship.id <= id && this.detects(ship.id) && !this.recognizes(ship.id);
    return `Contact ${this.state.ships.filter(isContact).length}`;
  }

  /** A crew member's name, or the ship's where there is no such person or the viewer does not know them. */
  crewName(id: ShipId, crew: number | null | undefined): string {
    const member = typeof crew === "number" && this.knows(id) ? shipOf(this.state, id).crew[crew] : undefined;
    return member?.name ?? this.name(id);
  }

  sideName(side: SideId): string {
    return this.state.sides[side]?.name ?? "";
  }

  /** A figure that depends on a ship's numbers, or null (shown as unknown) if the viewer lacks them. */
  ifKnown<T>(id: ShipId, figure: T): T | null {
    return this.knows(id) ? figure : null;
  }
}
