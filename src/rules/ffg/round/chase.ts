// A chase: each round opens with a Piloting check by every ship in it, and those checks alone change the range.

import type { SymbolTally } from "../../../dice/narrative/dice.js";
import { arrivalsNamed, shipsNamed } from "../../../engine/mission/names.js";
import { taskInTheWay } from "../../../engine/mission/tasks.js";
import { bandBetween } from "../../../engine/ranges.js";
import { isFighting } from "../../../engine/state.js";
import { pilotOf } from "../crew.js";
import { effectOn } from "../effects.js";
import type { Actor, Table } from "../game.js";
import { type Pursuit, pursuitsIn } from "../pursuit.js";
import { attempt, type CheckRoll, skillPool, toCheckRoll } from "../rolls.js";
import { getAway, moveToRange } from "../squadron.js";
import type { Ship, State } from "../state.js";
import { CLOSE, EXTREME } from "../tables.js";
import { barToControls } from "./allowance.js";
import { addTerrainDifficulty, isInTerrain, sufferTerrain } from "./terrain.js";

/** One ship's check, with its speed from before it. A ship that cannot fly has no result. */
interface ChaseCheck {
  speed: number;
  result: SymbolTally | undefined;
}

interface Outcome {
  pursuit: Pursuit;
  winner: "pursuer" | "quarry" | null;
  /** It may be past extreme. */
  band: number;
}

/** Simple in open space, and otherwise as the terrain. */
function chaseRoll(actor: Actor): CheckRoll {
  const pool = skillPool(actor, "piloting", { occasion: "chase" });
  if (isInTerrain(actor)) addTerrainDifficulty(pool, actor);
  return toCheckRoll(pool, "chase", "piloting");
}

function makeChaseCheck(state: State, ship: Ship, table: Table): ChaseCheck {
  const { speed } = ship;
  const place = pilotOf(ship);
  if (
    place === undefined ||
    speed === 0 ||
    effectOn(ship, "tractored") ||
    barToControls({ state, ship, place })
  )
    return { speed, result: undefined };
  const actor = { state, ship, place };
  const result = attempt(actor, chaseRoll(actor), table);
  if (isInTerrain(actor)) sufferTerrain(actor, result, table);
  else table.log({ type: "chase check", ship: ship.id, place, passed: result.success > 0 });
  return { speed, result };
}

/** Successes decide, then Triumphs, then Advantage. A failure beats nobody. */
function beats({ result: ours }: ChaseCheck, { result: theirs }: ChaseCheck): boolean {
  if (!ours || ours.success <= 0) return false;
  if (!theirs) return true;
  return (
    (ours.success - theirs.success || ours.triumph - theirs.triumph || ours.advantage - theirs.advantage) > 0
  );
}

/** One band, and one more for each point by which the winner is faster. */
function bandsWon(winner: ChaseCheck, loser: ChaseCheck): number {
  return 1 + Math.max(0, winner.speed - loser.speed);
}

function outcomeOf(pursuit: Pursuit, pursuer: ChaseCheck, quarry: ChaseCheck): Outcome {
  const band = bandBetween(pursuit.pursuer, pursuit.quarry);
  if (beats(pursuer, quarry))
    return { pursuit, winner: "pursuer", band: Math.max(CLOSE, band - bandsWon(pursuer, quarry)) };
  if (beats(quarry, pursuer)) return { pursuit, winner: "quarry", band: band + bandsWon(quarry, pursuer) };
  return { pursuit, winner: null, band };
}

export function isChaseDue(state: State): boolean {
  return state.chasedIn !== state.round && pursuitsIn(state).length > 0;
}

export function playChase(state: State, table: Table): void {
  state.chasedIn = state.round;
  const pursuits = pursuitsIn(state);
  const checks = new Map<Ship, ChaseCheck>();
  const checkBy = (ship: Ship): ChaseCheck => {
    const made = checks.get(ship) ?? makeChaseCheck(state, ship, table);
    checks.set(ship, made);
    return made;
  };
  const outcomes = pursuits
    .map((pursuit) => {
      const quarry = checkBy(pursuit.quarry);
      return outcomeOf(pursuit, checkBy(pursuit.pursuer), quarry);
    })
    .filter(({ pursuit: { pursuer, quarry } }) => isFighting(pursuer) && isFighting(quarry));

  changeRanges(state, outcomes);
  for (const { pursuit, winner } of outcomes) {
    const { pursuer, quarry } = pursuit;
    const band = bandBetween(pursuer, quarry);
    table.log({ type: "chased", ship: pursuer.id, target: quarry.id, winner, band });
  }
  for (const quarry of new Set(outcomes.map((outcome) => outcome.pursuit.quarry)))
    if (
      !taskInTheWay(quarry) &&
      outcomes.every((outcome) => outcome.pursuit.quarry !== quarry || outcome.band > EXTREME)
    )
      getAway(state, quarry, table);

  const caught = outcomes
    .map(({ pursuit }) => pursuit)
    .find(({ pursuer, quarry }) => bandBetween(pursuer, quarry) === CLOSE);
  if (caught) {
    state.chase = null;
    table.log({ type: "caught", ship: caught.pursuer.id, target: caught.quarry.id });
  }
  endSpentChase(state);
}

/** The pursuers move. Quarries that flew together but fared differently then part, by moving themselves. */
function changeRanges(state: State, outcomes: readonly Outcome[]): void {
  for (const { pursuit, band } of outcomes)
    moveToRange(state, pursuit.pursuer, pursuit.quarry, Math.min(EXTREME, band));
  for (const { pursuit, band } of outcomes)
    moveToRange(state, pursuit.quarry, pursuit.pursuer, Math.min(EXTREME, band));
}

/** A chase is over once it has no quarry left to run. */
export function endSpentChase(state: State): void {
  if (!state.chase) return;
  const { quarry } = state.chase;
  if (!shipsNamed(state, quarry).some(isFighting) && arrivalsNamed(state, quarry).length === 0)
    state.chase = null;
}
