import { sumOf } from "../../base/lists.js";
import { contestRoll, successRoll } from "../../dice/gurps.js";
import { sum } from "../../dice/sum.js";
import type { Ruleset, ShipReport } from "../../engine/ruleset.js";
import { checks } from "./checks.js";
import { doctrines } from "./doctrine/index.js";
import { afterEdit, editable } from "./edits.js";
import { format } from "./format.js";
import type { PsiWars } from "./game.js";
import { migrations } from "./migrations.js";
import { oddsOfRoll } from "./odds.js";
import { isIdle } from "./plans/gunnery.js";
import { plans } from "./plans/index.js";
import { correctRange } from "./ranges.js";
import { rolls } from "./rolls.js";
import { currentTurn, perilUntil, step } from "./round/index.js";
import { objectionToOrders } from "./round/maneuvers.js";
import { objectionToGunnery } from "./round/stations.js";
import { conceal, disguise } from "./secrets.js";
import { addShip, setUp } from "./setup.js";
import { isCrippled } from "./ship.js";
import { psiWarsState, type Ship } from "./state.js";
import { CONDITIONS, hitPointsAt } from "./tables.js";
import { batteryName } from "./weapons.js";
import { duties, links, stages } from "./words/board.js";
import { card } from "./words/card.js";
import { conditions } from "./words/conditions.js";
import { deeds } from "./words/deeds.js";
import { narration } from "./words/narration.js";
import { prompts } from "./words/prompts.js";

/** These rules hurt ships and not people, so a named character is down only with the ship. */
function report(ship: Ship): ShipReport {
  const down = ship.status === "destroyed";
  const hull = ship.damage / hitPointsAt(ship.sm);
  const systems = sumOf(ship.systems, ({ condition }) => CONDITIONS.indexOf(condition)) / ship.systems.length;
  return {
    condition: down || ship.status === "disabled" ? 0 : Math.max(0.05, 1 - Math.max(hull, systems)),
    crew: ship.crew.map(({ name }) => ({ name, harm: 0, down })),
    weapons: ship.batteries.map((battery) => ({ name: batteryName(battery), damage: battery.damageDealt })),
  };
}

export const psiwars: Ruleset<PsiWars> = {
  id: "psiwars",
  name: "Psi-Wars",
  format,
  stateSchema: psiWarsState,
  migrations,
  setUp,
  addShip,
  step,
  perilUntil,
  isCrippled,
  checks,
  turn: currentTurn,
  rolls,
  objections: { orders: objectionToOrders, gunnery: objectionToGunnery },
  mechanics: [successRoll, contestRoll, sum],
  doctrines,
  plans,
  isIdle,
  disguise,
  conceal,
  setRange: correctRange,
  editable,
  afterEdit,
  presenter: { narration, deeds, prompts, card, links, conditions, stages, duties },
  report,
  harmUnit: "HP",
  odds: oddsOfRoll,
};
