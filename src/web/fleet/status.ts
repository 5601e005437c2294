import type { ShipView } from "../../view/board.js";

export function statusWord({ status, hasEscaped }: Pick<ShipView, "status" | "hasEscaped">): string {
  return hasEscaped ? "escaped" : status;
}
