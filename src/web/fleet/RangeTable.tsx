import type { JSX } from "react";
import type { ShipId } from "../../engine/state.js";
import type { Board } from "../../engine/view/board.js";

interface RangeTableProps {
  board: Board;
  onChange?(ship: ShipId, other: ShipId, band: string): void;
}

export function RangeTable({ board, onChange }: RangeTableProps): JSX.Element {
  return (
    <table>
      <tbody>
        {board.ships.map((ship, row) => (
          <tr key={ship.id}>
            <th scope="row">{ship.name}</th>
            {board.ships.map((other, column) => {
              const band = board.bands[board.ranges[row]?.[column] ?? -1];
              return (
                <td key={other.id}>
                  {band && (
                    <select
                      aria-label={`${ship.name} to ${other.name}`}
                      value={band}
                      disabled={!onChange}
                      onChange={({ target }) => onChange?.(ship.id, other.id, target.value)}
                    >
                      {board.bands.map((name) => (
                        <option key={name}>{name}</option>
                      ))}
                    </select>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
