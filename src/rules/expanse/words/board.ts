import { at } from "../../../base/lists.js";
import { capitalized, dotted } from "../../../base/words.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import type { Badge, Card, Link, Stage } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import {
  canFire,
  canLand,
  hasUnnamedCrew,
  isOnline,
  isStanding,
  officerFor,
  sensorsOf,
  unnamedHealth,
} from "../ship.js";
import { type Attack, type Ship, STAGES, type State, type Weapon } from "../state.js";
import {
  CONDITIONS,
  isTorpedo,
  LONG,
  MOST_STACKS,
  REPAIR_PARTY,
  ROLES,
  type Role,
  SIZES,
  USUAL_HEALTH,
  WEAPONS,
  type WeaponType,
} from "../tables.js";
import { repairThreshold } from "../talents/benefits.js";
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

export function links(state: State, sight: Sight): Link[] {
  const shots = [...state.attacks, ...state.hits].filter(
    (attack) => attack.attacker !== attack.target && canLand(state, attack),
  );
  return [
    ...shots.map((attack) => attackLink(attack, state, sight)),
    ...state.grapples.map(({ ship, target }) => ({
      kind: "grapple",
      from: ship,
      to: target,
      label: "grappled",
      threat: false,
    })),
  ];
}

function attackLink(attack: Attack, state: State, sight: Sight): Link {
  const { attacker: from, target: to, type, launchedAt, arrives } = attack;
  const name = WEAPONS[type as WeaponType]?.name ?? type;
  if (!isTorpedo(type)) {
    return {
      kind: "attack",
      from,
      to,
      label: sight.knows(from) ? `${name} ${damageText(attack)}` : name,
      threat: true,
    };
  }
  return {
    kind: "torpedo",
    from,
    to,
    label: `${name} · arrives round ${arrives}`,
    note: launchedAt === LONG ? "cannot be evaded" : undefined,
    threat: true,
    progress: 1 - (arrives - state.round + 0.5) / (launchedAt + 1),
  };
}

/** A declaration is shown as part of the phase that it opens. */
export function phaseOf(stage: (typeof STAGES)[number]): (typeof STAGES)[number] {
  if (stage === "evasive burns") return "defenses";
  return stage === "rolling over" ? "damage" : stage;
}

const PHASES = STAGES.filter((stage) => phaseOf(stage) === stage);

export function stages(state: State): Stage[] {
  const shown = PHASES.filter((stage) => stage !== "command" || state.settings.command);
  const now = shown.findIndex((stage) => STAGES.indexOf(stage) >= STAGES.indexOf(state.stage));
  return shown.map((stage, index) => ({
    label: capitalized(stage),
    status: index < now ? "done" : index === now ? "now" : "to come",
  }));
}

const DUTIES = {
  captain: ["Choose the ship's losses when it is hit", "Roll over before the damage, if all is lost"],
  pilot: ["Close, hold or open the range, with a high-g burn if need be", "Evade incoming fire"],
  sensors: ["Win electronic warfare, and split its bonus between attack and defense"],
  gunner: [
    "Pick each weapon's target, or aim for one system",
    "Keep the PDCs or the lasers back to shoot down torpedoes",
  ],
  engineer: ["Repair losses to Maneuverability, Sensors and Weapons", "Vent a failing plasma cannon"],
};

/** Someone with no job of their own may answer for any that has no officer. */
export function duties(ship: Ship, crew: number | undefined): string[] {
  const role = crew === undefined ? "crew" : at(ship.crew, crew).role;
  const isTheirs = (job: Role): boolean => job === role || officerFor(ship, job) === crew;
  const isOpen = (job: Role): boolean => role === "crew" && officerFor(ship, job) === undefined;
  const jobs = ROLES.filter((job) => crew === undefined || isTheirs(job) || isOpen(job)).flatMap(
    (job) => DUTIES[job],
  );
  return [...jobs, ...openTasks(ship).map((task) => `Work at a task: ${at(ship.tasks, task).name}`)];
}
