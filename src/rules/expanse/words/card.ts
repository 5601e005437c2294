// A ship at a glance.
import { at } from "../../../base/lists.js";
import { capitalized, dotted } from "../../../base/words.js";
import type { Badge, Card } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { hasUnnamedCrew, isStanding, unnamedHealth } from "../crew.js";
import { sensorsOf } from "../ship.js";
import type { Ship, State, Weapon } from "../state.js";
import { CONDITIONS, MOST_STACKS, REPAIR_PARTY, SIZES, USUAL_HEALTH } from "../tables.js";
import { repairThreshold } from "../talents/benefits.js";
import { canFire, isOnline } from "../weapons.js";
import { bandName, damageText, hullText, titled } from "./phrases.js";
import { shapeOf } from "./shape.js";
import { talentViews } from "./talents.js";

export function card(ship: Ship, state: State, sight: Sight): Card {
  const size = capitalized(at(SIZES, ship.size));
  const bulk = ship.size / (SIZES.length - 1);
  const shape = shapeOf(ship, sight.knows(ship.id));
  if (!sight.knows(ship.id))
    return { summary: size, bulk, shape, tracks: [], effects: [], weapons: [], crew: [] };
  return {
    summary: `${size} · Hull ${hullText(ship)} · Sensors ${sensorsOf(ship)}`,
    bulk,
    shape,
    tracks: CONDITIONS.map((condition) => ({
      label: titled(condition),
      value: ship.losses[condition],
      max: MOST_STACKS,
    })),
    effects: effectsOn(ship, state),
    weapons: ship.weapons.map((weapon) => ({
      label: capitalized(weapon.name),
      note: weaponNote(weapon, state),
      ready: canFire(state, ship, weapon),
    })),
    crew: ship.crew.map((officer) => ({
      name: officer.name,
      role: officer.role,
      note: dotted(
        isStanding(officer) ? `Health ${officer.health - officer.harm}/${officer.health}` : "Down",
        officer.fortune > 0 && `Fortune ${officer.fortune}`,
      ),
      talents: talentViews(officer),
    })),
    talents: talentViews(ship),
  };
}

export function weaponNote(weapon: Weapon, state?: State): string {
  const isOut = state ? !isOnline(state, weapon) : weapon.condition !== "working";
  return dotted(
    damageText(weapon),
    bandName(weapon.reach),
    weapon.type === "rail gun" && `${weapon.arc} arc`,
    weapon.ammo !== null && `${weapon.ammo} left`,
    isOut && weapon.condition,
  );
}

function effectsOn(ship: Ship, state: State): Badge[] {
  const { passing } = ship;
  const effects: Badge[] = [];
  const add = (
    applies: boolean | number,
    label: string,
    tone: Badge["tone"],
    until: number | null = state.round,
  ): void => {
    if (applies) effects.push({ label, tone, ends: until === null ? undefined : `end of round ${until}` });
  };

  const health = unnamedHealth(ship);
  add(
    hasUnnamedCrew(ship) && ship.unnamedHarm,
    `Unnamed crew ${health > 0 ? `${health}/${USUAL_HEALTH} Health` : "down"}`,
    health > USUAL_HEALTH / 2 ? "neutral" : "bad",
    null,
  );
  const isRigged = ship.driveRiggedUntil >= state.round;
  add(ship.driveOffline && !isRigged, "Drive offline", "bad", null);
  add(ship.driveOffline && isRigged, "Drive rigged", "neutral", ship.driveRiggedUntil);
  for (const { name, condition, riggedUntil } of ship.weapons) {
    add(
      condition === "offline" && riggedUntil >= state.round,
      `${capitalized(name)} rigged`,
      "neutral",
      riggedUntil,
    );
  }
  for (const { system, condition } of ship.faults)
    add(condition === "failed", `Faulty ${system} out`, "bad", null);
  add(ship.repairProgress, `Repair ${ship.repairProgress}/${repairThreshold(ship)}`, "neutral", null);
  add(passing.surprised, "Surprised", "bad");
  for (const crew of new Set(passing.busy))
    add(true, `${crew === REPAIR_PARTY ? "Damage control" : at(ship.crew, crew).name} busy`, "neutral");
  add(passing.ewAttack, `EW +${passing.ewAttack} attack`, "good");
  add(passing.ewDefense, `EW +${passing.ewDefense} defense`, "good");
  add(passing.evasiveBurn, `High-g +${passing.evasiveBurn}`, "neutral");
  add(passing.stuntPoints, `${passing.stuntPoints} SP`, "good");
  for (const { test, bonus } of passing.guidance) add(bonus, `Guidance +${bonus} ${test}`, "good");
  add(passing.blinded, `Blinded -${passing.blinded}`, "bad");
  add(passing.multiTargeting, "Multi-Targeting", "good");
  add(passing.onTarget, `On-Target +${passing.onTarget}`, "good");
  add(passing.extraHullDice, `Hull +${passing.extraHullDice}d6`, "good");
  add(passing.perceivedWeakness, "Perceived Weakness", "good");
  add(passing.preciseHit, "Precise Hit", "good");
  add(
    ship.outwitted,
    `Command TN +${ship.outwitted}`,
    "bad",
    state.stage === "command" ? state.round : state.round + 1,
  );
  return effects;
}
