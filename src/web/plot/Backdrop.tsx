import "./backdrop.css";
import { type JSX, memo } from "react";
import { times } from "../../base/lists.js";
import type { Condition } from "../../engine/presenter.js";
import type { Layout, Size } from "./layout.js";

/** From 0 to 1, and the same each time, so that the sky holds still. */
function scatter(index: number, salt: number): number {
  return Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 43758.5453) % 1;
}

function rock(index: number, { width, height }: Size): string {
  const radius = (4 + scatter(index, 3) ** 3 * 20) * Math.max(0.6, width / 1000);
  const corners = times(8, (corner) => {
    const [angle, reach] = [(corner * Math.PI) / 4, radius * (0.7 + 0.4 * scatter(index, corner + 9))];
    return `${scatter(index, 4) * width + reach * Math.cos(angle)} ${scatter(index, 5) * height + reach * Math.sin(angle)}`;
  });
  return `M${corners.join(" ")}Z`;
}

type Terrain = Record<Exclude<Condition["kind"], "other">, boolean>;

const Sky = memo(function Sky({ rocks, cloud, hazard, chase, ...size }: Size & Terrain): JSX.Element {
  const strewn = (count: number, salt: number, mark: (index: number) => string): string =>
    times(
      count,
      (index) =>
        `M${scatter(index, salt) * size.width} ${scatter(index, salt + 1) * size.height}${mark(index)}`,
    ).join("");
  return (
    <svg className="plot-layer plot-sky" {...size} data-cloud={cloud || undefined} aria-hidden="true">
      <path className="stars" d={strewn(130, 1, (index) => `h${chase ? 40 * scatter(index, 6) : 0}`)} />
      <path className="stars bright" d={strewn(24, 20, () => "h0")} />
      {rocks && <path className="rocks" d={times(34, (index) => rock(index, size)).join("")} />}
      {hazard && <path className="hazards" d={strewn(22, 30, () => "l6-9 1 7 7-9")} />}
    </svg>
  );
});

export function Backdrop({
  layout,
  conditions,
}: {
  layout: Layout;
  conditions: readonly Condition[];
}): JSX.Element {
  const { width, height, bend, rings } = layout;
  const has = (kind: Condition["kind"]): boolean => conditions.some((condition) => condition.kind === kind);
  return (
    <div aria-hidden>
      <Sky
        width={width}
        height={height}
        rocks={has("rocks")}
        cloud={has("cloud")}
        hazard={has("hazard")}
        chase={has("chase")}
      />
      <svg className="plot-layer plot-rings" width={width} height={height} aria-hidden="true">
        {rings.map(({ band, edge }) => (
          <path
            key={band}
            d={`M-2-2H${edge - bend}Q${edge + bend} ${height / 2} ${edge - bend} ${height + 2}H-2Z`}
          />
        ))}
      </svg>
      {rings.map(({ band, label }) => (
        <span
          key={band}
          className="plot-label plot-band"
          style={{ left: label.x, top: label.y, width: label.width }}
        >
          <span className="plot-words">{band}</span>
        </span>
      ))}
    </div>
  );
}
