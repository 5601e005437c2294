import { clamp } from "../../base/numbers.js";
import { narrative } from "../../dice/narrative/mechanic.js";
import { sum } from "../../dice/sum.js";
import type { Ruleset, ShipReport } from "../../engine/ruleset.js";
import { checks } from "./checks.js";
import { isStanding } from "./crew.js";
import { doctrines } from "./doctrine/index.js";
import { afterEdit, editable } from "./edits.js";
import { format } from "./format.js";
import type { Ffg } from "./game.js";
import { oddsOfRoll } from "./odds.js";
import { plans } from "./plans/index.js";
import { isIdle } from "./plans/turn.js";
import { rolls } from "./rolls.js";
import { objectionToSpending } from "./round/bill.js";
import { currentTurn, perilUntil, step } from "./round/index.js";
import { objectionToAngle } from "./round/maneuvers.js";
import { objectionToTurn } from "./round/menu.js";
import { conceal, disguise } from "./secrets.js";
import { addShip, setUp } from "./setup.js";
import { hullThreshold, isCrippled } from "./ship.js";
import { moveToRange } from "./squadron.js";
import { ffgState, type Ship } from "./state.js";
import { pools } from "./talents/destiny.js";
import { duties, links, stages } from "./words/board.js";
import { card } from "./words/card.js";
import { conditions } from "./words/conditions.js";
import { deeds } from "./words/deeds.js";
import { narration } from "./words/narration.js";
import { prompts } from "./words/prompts.js";

function report(ship: Ship): ShipReport {
  const isWreck = ship.status === "destroyed" || ship.overwhelmed === "hull";
  return {
    condition: isWreck ? 0 : clamp(1 - ship.hullTrauma / (hullThreshold(ship) + 1), 0, 1),
    crew: ship.crew.map((officer) => ({
      name: officer.name,
      harm: officer.strain,
      down: !isStanding(officer),
    })),
    weapons: ship.weapons.map(({ name, damageDealt }) => ({ name, damage: damageDealt })),
  };
}

export const ffg: Ruleset<Ffg> = {
  id: "ffg",
  name: "Star Wars FFG",
  format,
  stateSchema: ffgState,
  migrations: [],
  setUp,
  addShip,
  step,
  perilUntil,
  isCrippled,
  checks,
  turn: currentTurn,
  rolls,
  objections: {
    turn: objectionToTurn,
    angle: objectionToAngle,
    advantage: objectionToSpending,
    threat: objectionToSpending,
  },
  mechanics: [narrative, sum],
  doctrines,
  plans,
  isIdle,
  disguise,
  conceal,
  setRange: moveToRange,
  pools,
  editable,
  afterEdit,
  presenter: { narration, deeds, prompts, card, links, conditions, stages, duties },
  report,
  harmUnit: "strain",
  odds: oddsOfRoll,
};
