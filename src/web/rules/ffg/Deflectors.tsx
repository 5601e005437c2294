import "./ffg.css";
import type { JSX } from "react";
import { times } from "../../../base/lists.js";
import { capitalized } from "../../../base/words.js";
import type { Zone } from "../../../rules/ffg/tables.js";
import type { Diagram } from "../../../rules/ffg/words/card.js";

/** In degrees, for a ship whose bow points right. */
const BEARINGS: Record<Zone, number> = { fore: 0, starboard: 90, aft: 180, port: 270 };
const INNER_RADIUS = 16;
const RING_SPACING = 2.6;

function arc(radius: number, halfAngle: number): string {
  const [x, y] = [Math.cos, Math.sin].map((along) => radius * along((halfAngle * Math.PI) / 180));
  return `M${x} -${y}A${radius} ${radius} 0 0 1 ${x} ${y}`;
}

/** One ring for each point of defense, on the side of the ship that it covers. */
export function ShieldArcs({ diagram: { zones } }: { diagram: Diagram }): JSX.Element {
  const halfAngle = zones.length > 2 ? 36 : 55;
  return (
    <g className="shield-arcs">
      {zones.flatMap(({ zone, defense }) =>
        times(defense ?? 0, (ring) => (
          <path
            key={`${zone} ${ring}`}
            d={arc(INNER_RADIUS + ring * RING_SPACING, halfAngle)}
            transform={`rotate(${BEARINGS[zone]})`}
          />
        )),
      )}
    </g>
  );
}

/** The shields as they are angled, and the throttle. */
export function Deflectors({ diagram }: { diagram: Diagram }): JSX.Element {
  const { speed, topSpeed, zones } = diagram;
  return (
    <div className="deflectors">
      <svg viewBox="-27 -27 54 54" aria-hidden="true">
        <g transform="rotate(-90)">
          <circle r={INNER_RADIUS - RING_SPACING} />
          <path d="M9 0-7-6.5-4 0-7 6.5Z" />
          <ShieldArcs diagram={diagram} />
        </g>
      </svg>
      <dl>
        {zones.map(({ zone, defense }) => (
          <div key={zone}>
            <dt>{capitalized(zone)}</dt>
            <dd>{defense ?? "?"}</dd>
          </div>
        ))}
        <div className="throttle">
          <dt>Speed</dt>
          <dd>
            {times(Math.max(speed, topSpeed ?? 0), (notch) => (
              <i key={notch} data-on={notch < speed || undefined} />
            ))}
            {speed}
          </dd>
        </div>
      </dl>
    </div>
  );
}
