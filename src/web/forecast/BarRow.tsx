import type { JSX, ReactNode } from "react";
import type { BarCell } from "../../forecast/tables.js";
import { sideColor } from "../ui/sides.js";

interface BarRowProps extends BarCell {
  figure: ReactNode;
  /** Its label. */
  children: ReactNode;
}

export function BarRow({ share, interval, side, figure, children }: BarRowProps): JSX.Element {
  return (
    <li className="bar-row">
      <span>{children}</span>
      <b>{figure}</b>
      <div className="bar-track" aria-hidden="true">
        <i
          style={{ width: `${share * 100}%`, background: side === undefined ? undefined : sideColor(side) }}
        />
        {interval && <u style={{ left: `${interval[0] * 100}%`, right: `${100 - interval[1] * 100}%` }} />}
      </div>
    </li>
  );
}
