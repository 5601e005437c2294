import { bestOf } from "../../../base/lists.js";
import { amount } from "../../../engine/question.js";
import { isFriend } from "../../../engine/stances.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import type { TestResult, TestRoll } from "../dice.js";
import type { Table } from "../game.js";
import { baseTarget, rollD6, skillRoll, testOf, toTest } from "../rolls.js";
import { sensorsOf } from "../ship.js";
import type { Ship, State } from "../state.js";
import { ORDINARY_TN } from "../tables.js";
import type { Stakes } from "../talents/fortune.js";
import { isUnaware } from "../targets.js";
import { type Contender, contend, improveInTurn, lead, tell, withResult } from "../tests.js";
import { trySystem } from "./faults.js";
import { takeGuidance } from "./guidance.js";
import { offerStunts } from "./stunts.js";

const JAMMING = testOf("computers", "electronic warfare");

function electronicWarfareTest(state: State, ship: Ship): TestRoll {
  const roll = skillRoll(state, JAMMING, { ship, crew: officerFor(ship, "sensors") })
    .add("Sensors", sensorsOf(ship))
    .subtract("Short-handed", ship.shortHanded)
    .needs(baseTarget(ORDINARY_TN));
  return toTest(state, "electronic warfare", roll, { dramatic: true });
}

/** The best roll of the battle wins, if it reaches the TN. A hidden ship keeps its sensors quiet, and an ambusher wins unopposed. */
export function electronicWarfare(state: State, table: Table): void {
  offerStunts(state, "electronic warfare", table);
  const ships = state.ships.filter((ship) => isFighting(ship) && !ship.hidden && !isUnaware(state, ship));
  for (const ship of ships) trySystem(state, ship, "sensors", table);
  const ambusher = bestOf(
    ships.filter(({ passing }) => passing.ambushing),
    sensorsOf,
  );
  if (ambusher) {
    table.log({ type: "electronic warfare won", ship: ambusher.id });
    splitBonus(state, ambusher, table);
    return;
  }

  const contenders = ships.map((ship) =>
    contend(state, table, takeGuidance(ship, electronicWarfareTest(state, ship))),
  );
  const losers = improveInTurn(state, table, contenders, (contender) =>
    stakesOf(state, contender, contenders),
  );
  const winner = winnerAmong(state, contenders);
  if (winner) table.log({ type: "electronic warfare won", ship: winner.id });
  else if (ships.length > 0) table.log({ type: "electronic warfare lost" });
  // Told after the outcome, whose line everyone sees and which must carry everyone's dice.
  for (const loser of losers) tell(loser, table);
  if (winner) splitBonus(state, winner, table);
}

function winnerAmong(state: State, contenders: readonly Contender[]): Ship | undefined {
  let best: Contender | undefined;
  let winner: Ship | undefined;
  for (const contender of contenders) {
    if (!contender.result.passed) continue;
    const ship = shipOf(state, contender.roll.ship);
    const ahead = best ? lead(contender, best) : 1;
    if (ahead > 0) {
      best = contender;
      winner = ship;
    } else if (ahead === 0 && winner && !isFriend(state, winner, ship)) {
      winner = undefined;
    }
  }
  return winner;
}

/** A ship has failed unless it or a friend is winning. */
function stakesOf(state: State, contender: Contender, contenders: readonly Contender[]): Stakes {
  const ship = shipOf(state, contender.roll.ship);
  const wins = (result: TestResult): boolean => {
    const winner = winnerAmong(
      state,
      result === contender.result
        ? contenders
        : contenders.map((each) => (each === contender ? withResult(each, result) : each)),
    );
    return winner !== undefined && isFriend(state, winner, ship);
  };
  return {
    hasFailed: (result) => !wins(result),
    gain: (result) => (wins(result) ? 1 : 0),
    rivals: contenders.map(({ roll }) => roll.ship),
  };
}

function splitBonus(state: State, ship: Ship, table: Table): void {
  const crew = officerFor(ship, "sensors");
  const points = Math.max(0, rollD6(state, { ship, crew }, "bonus die", table));
  const attack = table.choose({
    kind: "split",
    ship: ship.id,
    crew,
    input: amount("points for attack", 0, points),
  });
  ship.passing.ewAttack = attack;
  ship.passing.ewDefense = points - attack;
  table.log({ type: "bonus split", ship: ship.id, attack, defense: points - attack });
}
