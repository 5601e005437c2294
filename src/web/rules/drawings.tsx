// What each rule set draws of its own, from the plain data in a card's `diagram`.
import type { JSX } from "react";
import type { ShipView } from "../../engine/view/board.js";
import { SystemGrid } from "./psiwars/SystemGrid.js";

type Drawing = (props: { diagram: never }) => JSX.Element;

/** `card` is on an open ship card, `marker` behind each ship on the plot, and `focus` behind the middle one. */
type Place = "card" | "marker" | "focus";

const DRAWINGS: Record<string, Partial<Record<Place, Drawing>>> = {
  psiwars: { card: SystemGrid },
};

export function Drawn({
  rules,
  place,
  ship,
}: {
  rules: string;
  place: Place;
  ship: ShipView;
}): JSX.Element | null {
  const Drawing = DRAWINGS[rules]?.[place];
  return Drawing && ship.diagram ? <Drawing diagram={ship.diagram as never} /> : null;
}
