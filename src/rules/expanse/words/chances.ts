// The exact odds that prompts show, worked out from the very rolls that the rules would make.
import { bestOf } from "../../../base/lists.js";
import { totalOf } from "../../../dice/roll.js";
import { foesOf, type ShipId, shipOf } from "../../../engine/state.js";
import type { OptionText } from "../../../engine/view/presenter.js";
import type { Sight } from "../../../engine/view/sight.js";
import { type TestRoll, testDice, usesCriticals } from "../dice.js";
import { chanceOfWinning, type HitOdds, oddsOfHit } from "../odds.js";
import { type Course, NOBODY } from "../questions.js";
import { canEvade, canShootDown, evasionTest, pointDefenseTest } from "../round/defenses.js";
import { lossesAvailable } from "../round/losses.js";
import { maneuverTest } from "../round/ranges.js";
import { nothingPassing } from "../setup.js";
import { bandBetween, hullOf, sizeUnderThrust } from "../ship.js";
import type { Attack, Ship, State } from "../state.js";

export function chanceOf(roll: TestRoll): number {
  return testDice.chance(roll) ?? 0;
}

export function chanceToLand(state: State, attack: Attack): number {
  const arrival = attack.arrives > state.round ? withoutPassingEffects(state, attack) : state;
  const shotDown = canShootDown(arrival, attack) ? chanceOf(pointDefenseTest(arrival, attack)) : 0;
  const evaded = canEvade(arrival, attack) ? chanceOf(evasionTest(arrival, attack)) : 0;
  return state.settings.oneTorpedoDefense ? 1 - Math.max(shotDown, evaded) : (1 - shotDown) * (1 - evaded);
}

/** This round's electronic warfare will have lapsed by the time that a slow torpedo arrives. */
function withoutPassingEffects(state: State, { attacker, target, arrives }: Attack): State {
  const ships = state.ships.map((ship) =>
    ship.id === attacker || ship.id === target ? { ...ship, passing: nothingPassing() } : ship,
  );
  return { ...state, round: arrives, ships };
}

export function hitOdds(state: State, attack: Attack): HitOdds {
  const target = shipOf(state, attack.target);
  const hull = hullOf(target, attack.type === "plasma torpedo");
  const hullBonus = target.hullPlating - target.losses.hull;
  return oddsOfHit(
    attack.dice,
    attack.bonus - attack.weaponsLoss,
    hull,
    hullBonus,
    attack.aim !== "damage",
    lossesAvailable(state, target),
  );
}

export function chanceOfCourse(
  state: State,
  ship: Ship,
  course: Course,
  burn: number,
  against: ShipId,
  sight: Sight,
): Partial<OptionText> {
  const foe =
    against === NOBODY
      ? bestOf(foesOf(state, ship), (other) => -bandBetween(ship, other))
      : shipOf(state, against);
  if (!foe || course === "drift" || course === "roll over") return {};
  const [mine, theirs] = [maneuverTest(state, ship, burn).modifiers, maneuverTest(state, foe, 0).modifiers];
  const edge = totalOf(mine) - totalOf(theirs) + sizeUnderThrust(state, foe) - sizeUnderThrust(state, ship);
  const abilityEdge = (mine[0]?.value ?? 0) - (theirs[0]?.value ?? 0);
  const criticals = usesCriticals(state);
  // A full tie changes nothing, which is a win for the ship that wants nothing changed.
  const chance =
    course === "hold"
      ? 1 - chanceOfWinning(-edge, -abilityEdge, criticals)
      : chanceOfWinning(edge, abilityEdge, criticals);
  return { chance: sight.ifKnown(foe.id, chance), chanceOf: "if opposed" };
}
