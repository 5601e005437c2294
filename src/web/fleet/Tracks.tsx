import type { JSX } from "react";
import { times } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import type { Track } from "../../engine/presenter.js";

const MOST_PIPS = 6;

/** Damage taken: pips where they can be counted at a glance, otherwise a bar. */
export function Tracks({ tracks }: { tracks: readonly Track[] }): JSX.Element {
  return (
    <ul className="tracks">
      {tracks.map(({ label, value, max }) => (
        <li key={label}>
          <span className="muted">{label}</span>
          {max <= MOST_PIPS ? (
            <span className="pips" aria-hidden>
              {times(max, (pip) => (
                <i key={pip} data-taken={pip < value || undefined} />
              ))}
            </span>
          ) : (
            <span className="track-bar" style={{ backgroundSize: `${clamp(value / max, 0, 1) * 100}%` }} />
          )}
          <span>
            {value}/{max}
          </span>
        </li>
      ))}
    </ul>
  );
}
