import { listed } from "../../base/words.js";
import type { OrdersSpec } from "./spec.js";
import type { Objective } from "./state.js";

/** "Cripple the engines of Basilica by the end of round 12" */
export function objectiveText(objective: Objective): string {
  const { by, goal } = objective;
  return by === undefined
    ? goalText(objective)
    : `${goalText(objective)} ${goal === "protect" ? "until" : "by"} the end of round ${by}`;
}

function goalText({ goal, names, least, system, until }: Objective): string {
  const ships = least === undefined ? listed(names) : `at least ${least} of ${listed(names)}`;
  switch (goal) {
    case "defeat":
      return `Defeat ${ships}`;
    case "capture":
      return `Capture ${ships}`;
    case "cripple":
      return `Cripple the ${system} of ${ships}`;
    case "escape":
      return `Escape with ${ships}`;
    case "protect":
      return `Protect ${ships}`;
    case "survive":
      return `Hold out to the end of round ${until}${least === undefined ? "" : ` with at least ${least}`}`;
    case "task":
      return listed(names);
  }
}

/** "attack Pilgrim and flee" */
export function ordersText({ attack = [], guard = [], flee, holdFire, fight }: OrdersSpec): string {
  const parts = [
    attack.length > 0 && `attack ${listed(attack)}`,
    guard.length > 0 && `guard ${listed(guard)}`,
    flee && "flee",
    holdFire && "hold fire",
    fight && "fight",
  ];
  return listed(parts.filter((part) => typeof part === "string"));
}
