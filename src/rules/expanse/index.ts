import { countOf, sumOf } from "../../base/lists.js";
import { sum } from "../../dice/sum.js";
import type { Ruleset, ShipReport } from "../../engine/ruleset.js";
import { checks } from "./checks.js";
import { isStanding } from "./crew.js";
import { testDice } from "./dice.js";
import { doctrines } from "./doctrine/index.js";
import { afterEdit, editable } from "./edits.js";
import { format } from "./format.js";
import type { Expanse } from "./game.js";
import { migrations } from "./migrations.js";
import { oddsOfRoll } from "./odds.js";
import { plans } from "./plans/index.js";
import { correctRange } from "./ranges.js";
import { rolls } from "./rolls.js";
import { objectionToAttack } from "./round/attacks.js";
import { currentTurn, perilUntil, step } from "./round/index.js";
import { objectionToLosses } from "./round/losses.js";
import { objectionToManeuver } from "./round/maneuvers.js";
import { objectionToStunt } from "./round/stunts.js";
import { conceal, disguise } from "./secrets.js";
import { addShip, setUp } from "./setup.js";
import { isCrippled } from "./ship.js";
import { expanseState, type Ship } from "./state.js";
import { CONDITIONS } from "./tables.js";
import { duties, links, stages } from "./words/board.js";
import { card } from "./words/card.js";
import { conditions } from "./words/conditions.js";
import { deeds } from "./words/deeds.js";
import { narration } from "./words/narration.js";
import { prompts } from "./words/prompts.js";

/** There are no hit points, so wear is counted in conditions, a serious loss being worth four. */
const WORN_OUT = 24;

function report(ship: Ship): ShipReport {
  const serious =
    Number(ship.driveOffline) + countOf(ship.weapons, ({ condition }) => condition !== "working");
  const wear = sumOf(CONDITIONS, (condition) => ship.losses[condition]) + 4 * serious;
  const isWreck = ship.status === "disabled" || ship.status === "destroyed";
  return {
    condition: isWreck ? 0 : Math.max(0.05, 1 - wear / WORN_OUT),
    crew: ship.crew.map((officer) => ({
      name: officer.name,
      harm: officer.harm,
      down: !isStanding(officer),
    })),
    weapons: ship.weapons.map(({ name, damageDealt }) => ({ name, damage: damageDealt })),
  };
}

export const expanse: Ruleset<Expanse> = {
  id: "expanse",
  name: "Expanse",
  format,
  stateSchema: expanseState,
  migrations,
  setUp,
  addShip,
  step,
  perilUntil,
  isCrippled,
  checks,
  turn: currentTurn,
  rolls,
  objections: {
    maneuver: objectionToManeuver,
    attack: objectionToAttack,
    losses: objectionToLosses,
    stunt: objectionToStunt,
  },
  mechanics: [testDice, sum],
  doctrines,
  plans,
  disguise,
  conceal,
  setRange: correctRange,
  editable,
  afterEdit,
  presenter: { narration, deeds, prompts, card, links, conditions, stages, duties },
  report,
  harmUnit: "Health",
  odds: oddsOfRoll,
};
