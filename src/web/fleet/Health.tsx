import "./roster.css";
import type { JSX } from "react";
import { capitalized } from "../../base/words.js";
import type { ShipView } from "../../view/board.js";
import { sideColor } from "../ui/sides.js";
import { statusWord } from "./status.js";

/** A bar and its figure, or the fate of a ship that is out. */
export function Health({ ship }: { ship: ShipView }): JSX.Element {
  const { status, health, side } = ship;
  if (status !== "fighting") return <span className="health-figure">{capitalized(statusWord(ship))}</span>;
  return (
    <>
      <span
        className="health-bar"
        data-unknown={health === null || undefined}
        style={{ color: sideColor(side), backgroundSize: `${(health ?? 0) * 100}%` }}
      />
      <span className="health-figure">
        {health === null ? "?" : `${Math.round(health * 100)}%`}
        <span className="for-readers">{health === null ? " health unknown" : " sound"}</span>
      </span>
    </>
  );
}
