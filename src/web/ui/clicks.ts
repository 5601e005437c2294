import type { MouseEvent } from "react";

/** The next prompt can be up before a double click's second half lands on it. */
export function onFirstClick(act: () => unknown): (event: MouseEvent) => void {
  return ({ detail }) => void (detail <= 1 && act());
}
