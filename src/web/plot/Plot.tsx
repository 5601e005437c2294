import "./plot.css";
import { type JSX, useCallback, useState } from "react";
import type { ShipId } from "../../engine/state.js";
import type { Board, ShipView } from "../../engine/view/board.js";
import { Links } from "./Links.js";
import { layOut } from "./layout.js";
import { Marker } from "./Marker.js";

interface PlotProps {
  board: Board;
  selected: ShipId | undefined;
  onSelect(ship: ShipId): void;
}

interface Size {
  width: number;
  height: number;
}

/** Drawn at the size that it is shown, so that its words stay legible in a narrow window. */
export function Plot({ board, selected, onSelect }: PlotProps): JSX.Element {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const measure = useCallback((plot: HTMLElement) => {
    const watcher = new ResizeObserver(() => setSize({ width: plot.clientWidth, height: plot.clientHeight }));
    watcher.observe(plot);
    return () => watcher.disconnect();
  }, []);
  const focus = board.ships.find(({ id }) => id === selected) ?? board.ships[0];

  return (
    <section ref={measure} className="plot" aria-label="Plot">
      {focus && size.width > 0 && <Chart board={board} focus={focus} size={size} onSelect={onSelect} />}
    </section>
  );
}

interface ChartProps extends Pick<PlotProps, "board" | "onSelect"> {
  focus: ShipView;
  size: Size;
}

function Chart({ board, focus, size, onSelect }: ChartProps): JSX.Element {
  const { middle, rings, places, berth } = layOut(board, focus, size.width, size.height);
  const ranges = board.ranges[board.ships.indexOf(focus)];
  return (
    <>
      <svg {...size} role="img" aria-label={`Ranges from ${focus.name}`}>
        {rings.map(({ band, across, down, label }) => (
          <g key={band} className="plot-ring">
            <ellipse cx={middle.x} cy={middle.y} rx={across} ry={down} />
            <text {...label}>{band}</text>
          </g>
        ))}
        <Links board={board} places={places} focus={focus.id} />
      </svg>
      {board.ships.map((ship, index) => {
        const place = places.get(ship.id);
        return (
          place && (
            <Marker
              key={ship.id}
              ship={ship}
              rules={board.rules}
              place={place}
              berth={berth}
              band={board.bands[ranges?.[index] ?? -1]}
              isFocus={ship === focus}
              facesLeft={place.x > middle.x && ship.side !== focus.side}
              onSelect={onSelect}
            />
          )
        );
      })}
    </>
  );
}
