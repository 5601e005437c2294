// What talents and attachments put into an attack's pool, and whom they put out of its reach.
import type { Modifier } from "../../../dice/roll.js";
import { type Bar, forbidden } from "../../../engine/question.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { pilotOf } from "../crew.js";
import { effectOn, strengthOf } from "../effects.js";
import type { Intent } from "../game.js";
import type { PoolBuilder } from "../rolls.js";
import { unitSilhouette } from "../squadron.js";
import type { Character, Ship, State } from "../state.js";
import { attackDifficulty } from "../tables.js";
import { bandsOutOfRange, weaponAt } from "../weapons.js";
import { attachmentRanks, type Holder, pilotsRanks, ranksOf } from "./held.js";

const OUTFLOWN = forbidden("its Brilliant Evasion keeps it out of this ship's sights");
const DUEL = forbidden("two ships in a duel attack only each other, and nobody else attacks them");
const MOST_DECOYS = 2;

/** What makes a ship count as another size when it is attacked, in silhouettes. */
export function sizeChanges(ship: Ship, target: Ship): Modifier[] {
  return [
    { source: "Fire Control", value: strengthOf(ship, "fire control") },
    { source: "Tricky Target", value: 0 - pilotsRanks(target, "Tricky Target") },
    {
      source: "Electronic Countermeasures",
      value: 0 - Math.min(1, attachmentRanks(target, "Electronic Countermeasures")),
    },
  ];
}

/** Most attacks have nothing to change their target's size. */
export function mayChangeSize(ship: Ship, target: Ship): boolean {
  return (
    target.attachments !== undefined ||
    effectOn(ship, "fire control") !== undefined ||
    pilotsRanks(target, "Tricky Target") > 0
  );
}

/** `silhouette` is that of whatever attacks. */
export function addTargetsTalents(pool: PoolBuilder, intent: Intent, silhouette: number): void {
  const { state, ship, target } = intent;
  if ((!ship.talents && !target.talents && !target.attachments) || !mayChangeSize(ship, target)) return;
  let size = unitSilhouette(state, target);
  for (const { source, value } of sizeChanges(ship, target)) {
    const before = attackDifficulty(silhouette, size);
    size = Math.max(0, size + value);
    pool.addTheirs(source, attackDifficulty(silhouette, size) - before, "difficulty");
  }
  if (weaponAt(ship, intent.weapon).qualities.Guided === 0) return;
  const decoys = attachmentRanks(target, "Physical Countermeasures");
  pool
    .addTheirs("Physical Countermeasures", Math.min(MOST_DECOYS, decoys), "setback")
    .addTheirs("Physical Countermeasures", Number(decoys > MOST_DECOYS), "difficulty")
    .addTheirs(
      "Electronic Countermeasures",
      Number(attachmentRanks(target, "Electronic Countermeasures") > 1),
      "difficulty",
    );
}

export function bandsSniped({ ship, place }: Holder): number {
  return strengthOf(ship, "sniping", place);
}

function hasActed({ actedIn }: Character): boolean {
  return actedIn > 0;
}

export function addGunnersTalents(pool: PoolBuilder, intent: Intent): void {
  const { ship, place, target } = intent;
  const lock = strengthOf(ship, "target lock", target.id);
  if (lock > 0 && place === pilotOf(ship)) pool.add("Target Lock", lock, "boost");
  if (!ship.talents) return;
  if (effectOn(ship, "aim", place)) pool.add("True Aim", ranksOf(intent, "True Aim"), "upgrade");
  const beyond = bandsOutOfRange(ship, weaponAt(ship, intent.weapon), target);
  pool.add("Sniper Shot", Math.min(beyond, bandsSniped(intent)), "difficulty upgrade");
  if (!target.crew.some(hasActed) && !target.hands.some(hasActed))
    pool.add("Quick Strike", ranksOf(intent, "Quick Strike"), "boost");
}

/** A duel is over as soon as either ship is out of the fight. */
export function rivalOf(state: State, ship: Ship): Ship | undefined {
  const duel = effectOn(ship, "duel");
  const rival = duel && shipOf(state, duel.subject);
  return rival && isFighting(rival) && isFighting(ship) ? rival : undefined;
}

export function barToAttacking(
  { state, ship }: Pick<Intent, "state" | "ship">,
  target: Ship,
): Bar | undefined {
  if (effectOn(ship, "outflown", target.id)) return OUTFLOWN;
  return (rivalOf(state, ship) ?? target) === target && (rivalOf(state, target) ?? ship) === ship
    ? undefined
    : DUEL;
}
