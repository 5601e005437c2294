import type { JSX } from "react";
import { sideColor, sideMark } from "../ui/sides.js";

export function SideName({ side, name }: { side: number; name?: string }): JSX.Element {
  return (
    <span style={{ color: sideColor(side) }}>
      <span aria-hidden="true">{sideMark(side)}</span> {name}
    </span>
  );
}
