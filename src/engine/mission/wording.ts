import { listed } from "../../base/words.js";
import type { Ship } from "../state.js";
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

const FATES = {
  fighting: "fought on",
  fled: "got away",
  surrendered: "surrendered",
  disabled: "was disabled",
  destroyed: "was destroyed",
};
const NAME_AND_FATE = new RegExp(`(^| and )(.+?) (${Object.values(FATES).join("|")})(?= and |$)`, "g");

/** "Mule got away and Ann was disabled", for one or two ships. */
export function fatesText(ships: readonly Ship[]): string {
  return listed(ships.map(({ name, status }) => `${name} ${FATES[status]}`));
}

/** Why an objective failed, with each ship in it under the name that `nameOf` gives. */
export function renamedCause(cause: string, nameOf: (old: string) => string): string {
  return cause.replace(NAME_AND_FATE, (_, lead, name, fate) => `${lead}${nameOf(name)} ${fate}`);
}
