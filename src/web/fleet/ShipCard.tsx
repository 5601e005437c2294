import "./fleet.css";
import type { JSX, ReactNode } from "react";
import type { ShipId } from "../../engine/state.js";
import type { Board, ShipView } from "../../engine/view/board.js";

interface ShipCardProps {
  ship: ShipView;
  board: Board;
  expanded?: boolean;
  onSelect?(ship: ShipId): void;
  crewNote?(ship: ShipView, crew: number): ReactNode;
  children?: ReactNode;
}

export function ShipCard({ ship, expanded, onSelect, crewNote, children }: ShipCardProps): JSX.Element {
  return (
    <article className="ship-card" aria-label={ship.name}>
      <h3>
        <button type="button" className="button quiet small" onClick={() => onSelect?.(ship.id)}>
          {ship.name}
        </button>
      </h3>
      <p className="muted">{ship.summary}</p>
      {expanded &&
        ship.tracks.map(({ label, value, max }) => (
          <p key={label}>
            {label} {value}/{max}
          </p>
        ))}
      {expanded &&
        ship.crew.map(({ name, role }, crew) => (
          <p key={name}>
            {name} · {role} {crewNote?.(ship, crew)}
          </p>
        ))}
      {children}
    </article>
  );
}
