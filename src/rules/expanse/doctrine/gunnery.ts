import { bestOf, sumOf } from "../../../base/lists.js";
import type { Suggestion } from "../../../engine/ruleset.js";
import { foesOf, type ShipId, shipOf } from "../../../engine/state.js";
import { oddsOfHit } from "../odds.js";
import type { AttackQuestion, SplitQuestion } from "../questions.js";
import { arrivingAt } from "../round/defenses.js";
import { canLose, roomFor } from "../round/losses.js";
import { areGrappled, bandBetween, canFire, hullOf, sensorsOf } from "../ship.js";
import type { Ship, State, Weapon } from "../state.js";
import { type Aim, CLOSE, givesPointDefense, isTorpedo, WEAPONS } from "../tables.js";
import { HOLD_FIRE, type Order, orders } from "./orders.js";
import type { Temper } from "./temper.js";
import {
  danger,
  firepower,
  type Guard,
  guardOf,
  isArmed,
  LOSS_WORTH,
  landing,
  severity,
  threatOf,
} from "./threat.js";

/** In a fleet action each ship weighs only a few of the enemies, and its neighbours weigh others. */
const MOST_CONSIDERED = 4;

function shortlist<T>(ship: Ship, candidates: readonly T[]): readonly T[] {
  if (candidates.length <= MOST_CONSIDERED) return candidates;
  const start = ship.id % (candidates.length - MOST_CONSIDERED + 1);
  return candidates.slice(start, start + MOST_CONSIDERED);
}

export function chooseTargets(
  question: AttackQuestion,
  state: State,
  temper: Temper,
): Suggestion<(ShipId | Aim)[]> {
  const ship = shipOf(state, question.ship);
  const assessed = new Map<ShipId, { guard: Guard; survives: number }>();
  const assess = (id: ShipId): { guard: Guard; survives: number } => {
    const assessment = assessed.get(id) ?? assessTarget(state, shipOf(state, id));
    assessed.set(id, assessment);
    return assessment;
  };
  const reserve = weaponInReserve(state, ship, temper);
  let reason = reserve ? "keeping one weapon back for point defense" : "firing where it does the most harm";

  const answer = orders(question, ship, (weapon, targets): Order => {
    if (weapon === reserve) return HOLD_FIRE;
    if (weapon.type === "grappler") {
      const prize = targets.find(
        (id) => !isArmed(state, shipOf(state, id)) && !areGrappled(state, ship.id, id),
      );
      return prize === undefined ? HOLD_FIRE : { target: prize, aim: "damage" };
    }
    const threatTo = (id: ShipId): number =>
      threatOf(ship, weapon, bandBetween(ship, shipOf(state, id)), assess(id).guard);
    const target = bestOf(
      shortlist(ship, targets),
      (id) => threatTo(id) * assess(id).survives * (isArmed(state, shipOf(state, id)) ? 1 : 0.3),
    );
    if (target === undefined) return HOLD_FIRE;
    assess(target).survives *= 1 - threatTo(target) / 2;
    const aim = bestAim(ship, weapon, shipOf(state, target));
    if (aim !== "damage") reason = "a plain hit would barely scratch that hull";
    return { target, aim };
  });
  return { answer, reason };
}

function assessTarget(state: State, target: Ship): { guard: Guard; survives: number } {
  const guard = guardOf(state, target);
  let survives = 1;
  for (const attack of state.attacks)
    if (attack.target === target.id) survives *= 1 - danger(attack, guard, 0) / 2;
  return { guard, survives };
}

/** Against a hull that shrugs off plain hits, it strips the hull first and then the guns. */
function bestAim(ship: Ship, weapon: Weapon, target: Ship): Aim {
  const hull = hullOf(target, weapon.type === "plasma torpedo");
  const aimed = oddsOfHit(
    weapon.dice,
    weapon.bonus - ship.losses.weapons,
    hull,
    target.hullPlating - target.losses.hull,
    true,
  );
  if (severity(weapon, ship.losses.weapons, target) >= 0.75 * LOSS_WORTH * aimed.through) return "damage";
  if (roomFor(target, "hull") > 0) return "hull";
  return canLose(target, "weapon offline") ? "weapon offline" : "damage";
}

/** The point-defense weapon that is worth more held back than fired, if there is one. */
function weaponInReserve(state: State, ship: Ship, temper: Temper): Weapon | undefined {
  const guns = ship.weapons.filter(
    (weapon) => givesPointDefense(weapon.type) && canFire(state, ship, weapon),
  );
  const foes = foesOf(state, ship);
  const foe = bestOf(foes, (other) => -bandBetween(ship, other));
  if (guns.length === 0 || !foe || ship.passing.multiTargeting) return undefined;
  const band = bandBetween(ship, foe);
  if (guns.some(({ type }) => WEAPONS[type].reach < band)) return undefined;

  const ready = guardOf(state, ship);
  const busy = { ...ready, pointDefense: sensorsOf(ship) - 2 };
  const { ewDefense } = ship.passing;
  let saved = sumOf(
    arrivingAt(state, ship),
    (attack) => danger(attack, busy, ewDefense) - danger(attack, ready, ewDefense),
  );
  if (band === CLOSE) saved += firepower(state, foe, band, busy) - firepower(state, foe, band, ready);

  const theirs = guardOf(state, foe);
  const weakest = bestOf(guns, (gun) => -threatOf(ship, gun, band, theirs));
  return weakest && saved * temper.caution > threatOf(ship, weakest, band, theirs) ? weakest : undefined;
}

/** Tries every split against what is arriving this round and what both sides can still fire. */
export function chooseSplit(question: SplitQuestion, state: State, temper: Temper): Suggestion<number> {
  const ship = shipOf(state, question.ship);
  const points = question.input.max;
  const foe = bestOf(foesOf(state, ship), (other) => -bandBetween(ship, other));
  const mine = guardOf(state, ship);
  const arriving = state.attacks.filter(
    ({ arrives, attacker, target }) => arrives <= state.round && (attacker === ship.id || target === ship.id),
  );
  const guards = arriving.map(({ target }) => guardOf(state, shipOf(state, target)));
  const theirs = foe && guardOf(state, foe);

  let answer = 0;
  let highest = Number.NEGATIVE_INFINITY;
  for (let attack = 0; attack <= points; attack++) {
    const defense = points - attack;
    let worth = theirs
      ? promptFire(state, ship, theirs, attack) -
        temper.caution * promptFire(state, theirs.ship, mine, -defense)
      : 0;
    arriving.forEach((shot, index) => {
      const guard = guards[index] ?? mine;
      worth +=
        shot.target === ship.id
          ? -temper.caution * danger(shot, guard, defense)
          : danger(shot, guard, -attack);
    });
    if (worth > highest) [answer, highest] = [attack, worth];
  }
  if (answer === points) return { answer, reason: "its own attacks have the most to gain" };
  return {
    answer,
    reason: answer === 0 ? "its defenses have the most to gain" : "both attack and defense can use it",
  };
}

/** The harm in the shots that a ship could fire and land this very round. */
function promptFire(state: State, ship: Ship, guard: Guard, edge: number): number {
  const band = bandBetween(ship, guard.ship);
  const { weapons: loss } = ship.losses;
  return sumOf(ship.weapons, (weapon) => {
    const reach = isTorpedo(weapon.type) ? CLOSE : WEAPONS[weapon.type].reach;
    if (band > reach || !canFire(state, ship, weapon)) return 0;
    return (
      landing(weapon.type, band, sensorsOf(ship) + edge, loss, guard) * severity(weapon, loss, guard.ship)
    );
  });
}
