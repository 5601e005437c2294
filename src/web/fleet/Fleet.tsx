import "./fleet.css";
import type { JSX, ReactNode } from "react";
import type { ShipId } from "../../engine/state.js";
import type { Board, ShipView } from "../../engine/view/board.js";
import { sideColor, sideMark } from "../ui/sides.js";
import { ShipCard } from "./ShipCard.js";

interface FleetProps {
  board: Board;
  selected: ShipId | null;
  onSelect(ship: ShipId): void;
  actionsFor?(ship: ShipView): ReactNode;
  crewNote?(ship: ShipView, crew: number): ReactNode;
}

export function Fleet({ board, selected, onSelect, actionsFor, crewNote }: FleetProps): JSX.Element {
  return (
    <div className="fleet">
      {board.sides.map(({ name }, side) => (
        <section key={name} aria-label={name}>
          <h2 className="eyebrow" style={{ color: sideColor(side) }}>
            <span aria-hidden>{sideMark(side)}</span> {name}
          </h2>
          {board.ships
            .filter((ship) => ship.side === side)
            .map((ship) => (
              <ShipCard
                key={ship.id}
                ship={ship}
                board={board}
                expanded={ship.id === selected}
                onSelect={onSelect}
                crewNote={crewNote}
              >
                {ship.id === selected && actionsFor?.(ship)}
              </ShipCard>
            ))}
        </section>
      ))}
    </div>
  );
}
