// Where ships go on the plot. The rules keep ranges, not positions, so only distance from the middle means anything.
import { at, clamp, sumOf } from "../../base/lists.js";
import type { ShipId } from "../../engine/state.js";
import type { Board, ShipView } from "../../engine/view/board.js";

export interface Point {
  x: number;
  y: number;
}

export interface Ring {
  band: string;
  across: number;
  down: number;
  /** Where its name goes. */
  label: Point;
}

export interface Layout {
  middle: Point;
  rings: Ring[];
  places: Map<ShipId, Point>;
  /** The room for one ship's name. */
  berth: number;
}

const ROW = 54;
const MARGIN = 34;
const COLUMN = 96;

export function layOut(board: Board, focus: ShipView, width: number, height: number): Layout {
  const bandOf = (ship: ShipView): number | null =>
    board.ranges[board.ships.indexOf(focus)]?.[board.ships.indexOf(ship)] ?? null;
  const others = board.ships.filter(
    (ship) =>
      ship !== focus && (ship.status === "fighting" || (ship.status !== "fled" && bandOf(ship) !== null)),
  );
  const alongside = others.filter(
    (ship) => bandOf(ship) === null || (bandOf(ship) === 0 && ship.side === focus.side),
  );
  const inBands = board.bands.map((_, band) =>
    others.filter((ship) => bandOf(ship) === band && !alongside.includes(ship)),
  );

  const reach = height / 2 - MARGIN;
  const rows = Math.max(1, Math.floor((2 * reach) / ROW) + 1);
  const astern = inColumns(alongside, rows);
  const ahead = inBands.map((ships, band) => inColumns(ships, band === 0 ? Math.max(1, rows - 2) : rows));

  // Each band is as wide as its columns of ships need. An empty one still shows.
  const shares = ahead.map((columns, band) => Math.max(columns.length, 0.6) + (band === 0 ? 0.55 : 0));
  const behind = astern.length + 0.75;
  const unit = (width - 8) / (behind + sumOf(shares, Number));
  const berth = Math.min(unit, COLUMN * 1.4);
  const middle = {
    x: Math.max(behind * berth, Math.min(width * 0.2, at(shares, 0) * unit * 0.8)),
    y: height / 2,
  };
  const stretch = (width - 8 - middle.x) / sumOf(shares, Number);
  const downAt = (across: number): number => Math.max(across * 1.15, reach * 0.85 + across * 0.55);
  const onEllipse = (across: number, rise: number): Point => ({
    x: middle.x + across * Math.sqrt(1 - clamp(rise / downAt(across), -0.95, 0.95) ** 2),
    y: middle.y + rise,
  });

  const places = new Map([[focus.id, middle]]);
  astern.forEach((column, place) => {
    spread(column, reach).forEach(([ship, rise]) => {
      places.set(ship.id, { x: middle.x - (place + 1.2) * berth, y: middle.y + rise });
    });
  });

  let edge = 0;
  const rings = board.bands.map((band, index) => {
    const depth = at(shares, index) * stretch;
    const columns = at(ahead, index);
    edge += depth;
    columns.forEach((column, place) => {
      const across = edge - (columns.length - place - 0.5) * stretch;
      // Lone ships are set off the axis by turns, so that lines to them do not run through one another.
      const shift = column.length === 1 ? (index % 2 ? -1 : 1) * reach * 0.3 : 0;
      for (const [ship, rise] of spread(column, Math.min(reach, downAt(across) * 0.7)))
        places.set(ship.id, onEllipse(across, rise + shift));
    });
    const top = Math.min(height / 2 - 16, downAt(edge) - 18);
    const label = index === 0 ? { x: middle.x, y: middle.y - top } : onEllipse(edge - depth / 2, -top);
    return { band, across: edge, down: downAt(edge), label };
  });
  return { middle, rings, places, berth };
}

function inColumns(ships: readonly ShipView[], rows: number): ShipView[][] {
  const count = Math.ceil(ships.length / rows);
  const each = Math.ceil(ships.length / count);
  return Array.from({ length: count }, (_, column) => ships.slice(column * each, (column + 1) * each));
}

/** Each ship with its height above or below the axis. */
function spread(column: readonly ShipView[], reach: number): [ShipView, number][] {
  const step = Math.min(ROW * 2.2, (2 * reach) / Math.max(1, column.length - 1));
  return column.map((ship, row) => [ship, (row - (column.length - 1) / 2) * step]);
}
