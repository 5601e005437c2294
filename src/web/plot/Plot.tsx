import type { JSX } from "react";
import type { ShipId } from "../../engine/state.js";
import type { Board } from "../../engine/view/board.js";

interface PlotProps {
  board: Board;
  selected: ShipId | null;
  onSelect(ship: ShipId): void;
}

export function Plot({ board, selected, onSelect }: PlotProps): JSX.Element {
  return (
    <div className="row">
      {board.ships.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          className="button"
          aria-pressed={id === selected}
          onClick={() => onSelect(id)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
