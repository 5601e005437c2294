import { useState } from "react";
import type { ShipId } from "../../engine/state.js";

/** The ship that the screen is drawn around: the one in the spotlight, until someone picks another. */
export function useSelection(spotlight: ShipId | undefined): [ShipId, (ship: ShipId) => void] {
  const [selection, setSelection] = useState({ spotlight, ship: spotlight ?? 0 });
  if (spotlight !== selection.spotlight) setSelection({ spotlight, ship: spotlight ?? selection.ship });
  return [selection.ship, (ship) => setSelection({ spotlight, ship })];
}
