import type { WhoseTurn } from "../../../engine/journal.js";
import type { Table } from "../game.js";
import { nothingPassing } from "../setup.js";
import { type Ship, STAGES, type Stage, type State } from "../state.js";
import { canBeHit } from "../targets.js";
import { declareAttacks } from "./attacks.js";
import { disableUncrewedShips } from "./casualties.js";
import { endChaseIfOver } from "./chase.js";
import { command } from "./command.js";
import { sufferNextHit } from "./damage.js";
import { nextDamageControl } from "./damage-control.js";
import { declareEvasiveBurns, defendNextAttack } from "./defenses.js";
import { search } from "./detection.js";
import { electronicWarfare } from "./electronic-warfare.js";
import { loosenGrapples } from "./grapples.js";
import { maneuver } from "./maneuvers.js";
import { offerRollingOver } from "./rolling-over.js";
import { assignHands } from "./work.js";

/** Plays one step of the current stage, and says whether the stage is over. */
function playStage(state: State, table: Table): boolean {
  switch (state.stage) {
    case "command":
      command(state, table);
      return true;
    case "maneuvers":
      maneuver(state, table);
      return true;
    case "electronic warfare":
      electronicWarfare(state, table);
      search(state, table);
      return true;
    case "attacks":
      declareAttacks(state, table);
      return true;
    case "evasive burns":
      declareEvasiveBurns(state, table);
      return true;
    case "defenses":
      return defendNextAttack(state, table);
    case "rolling over":
      offerRollingOver(state, table);
      return true;
    case "damage":
      return sufferNextHit(state, table);
    case "damage control":
      return nextDamageControl(state, table);
  }
}

export function step(state: State, table: Table): boolean {
  disableUncrewedShips(state, table);
  const opening = state.settings.command ? "command" : "maneuvers";
  if (state.stage === opening) assignHands(state, table);
  if (!playStage(state, table)) return false;
  const next: Stage | undefined = STAGES[STAGES.indexOf(state.stage) + 1];
  state.stage = next ?? opening;
  if (next) return false;

  state.nextShip = 0;
  loosenGrapples(state, table);
  endChaseIfOver(state);
  for (const ship of state.ships) ship.passing = nothingPassing(ship.passing.busyNext);
  return true;
}

/** A torpedo keeps the battle going whether it chases the last side standing or a ship that has fled from it. */
export function perilUntil(state: State, ship: Ship): number {
  if (!canBeHit(ship)) return 0;
  return state.attacks.reduce(
    (last, { target, arrives }) => (target === ship.id ? Math.max(last, arrives) : last),
    0,
  );
}

/** A declaration is shown as part of the phase that it opens. */
export function phaseOf(stage: Stage): Stage {
  if (stage === "evasive burns") return "defenses";
  return stage === "rolling over" ? "damage" : stage;
}

export function currentTurn({ stage }: State): { id: string; whose: WhoseTurn } {
  return { id: stage, whose: { phase: phaseOf(stage) } };
}
