import { at, sumOf } from "../../../base/lists.js";
import { openTasks } from "../../../engine/mission/tasks.js";
import { pick } from "../../../engine/question.js";
import { isFighting, shipOf } from "../../../engine/state.js";
import { isBusy, officerFor } from "../crew.js";
import type { TestRoll } from "../dice.js";
import type { Table } from "../game.js";
import type { RepairJob, TaskJob } from "../questions.js";
import { baseTarget, skillRoll, testOf, toTest } from "../rolls.js";
import type { Ship, State, Weapon } from "../state.js";
import { isSerious, ORDINARY_TN, REPAIR_PARTY, type SeriousLoss } from "../tables.js";
import { repairThreshold } from "../talents/benefits.js";
import { advancedTest, test } from "../tests.js";
import { takeGuidance } from "./guidance.js";
import { offerStuntsTo } from "./stunts.js";
import { isTaskJob, taskIn, work } from "./work.js";

const DAMAGE_CONTROL = testOf("engineering", "damage control");
const REPAIRABLE = ["maneuverability", "sensors", "weapons"] as const;
const JURY_RIG_TN = 13;

/** One ship's engineers at a time. Returns true once all have had their turn. */
export function nextDamageControl(state: State, table: Table): boolean {
  for (let id = state.nextShip; id < state.ships.length; id++) {
    const ship = shipOf(state, id);
    if (!isFighting(ship) || isBusy(ship, REPAIR_PARTY)) continue;
    const repairs = repairsNeeded(ship);
    if (repairs.length === 0 && !state.settings.readySpares) ship.repairProgress = 0;
    const mayReadySpares = repairs.length === 0 && canReadySpares(state, ship);
    const jobs: (RepairJob | TaskJob)[] = repairs;
    if (state.settings.seriousRepairs) jobs.push(...rigsNeeded(state, ship));
    if (jobs.length > 0) offerStuntsTo(state, ship, "damage control", table);
    for (const task of openTasks(ship)) jobs.push(`task ${task}`);
    if (mayReadySpares) jobs.push("ready spares");
    if (jobs.length === 0) continue;

    jobs.push("nothing");
    const crew = officerFor(ship, "engineer");
    const job = table.choose({ kind: "repair", ship: ship.id, crew, input: pick("job", jobs) });
    if (isTaskJob(job)) work(state, ship, taskIn(job), crew, table);
    else if (isSerious(job)) juryRig(state, ship, job, table);
    else if (job === "ready spares") readySpares(state, ship, table);
    else if (job !== "nothing") repair(state, ship, job, table);
    state.nextShip = ship.id + 1;
    return false;
  }
  return true;
}

function repairsNeeded(ship: Ship): RepairJob[] {
  const { maneuverability, sensors, weapons } = ship.losses;
  const jobs: RepairJob[] = [];
  if (maneuverability > 0) jobs.push("maneuverability");
  if (sensors > 0) jobs.push("sensors");
  if (weapons > 0) jobs.push("weapons");
  for (const { system, condition } of ship.faults) if (condition === "failed") jobs.push(`faulty ${system}`);
  return jobs;
}

function weaponToRig({ round }: State, { weapons }: Ship): Weapon | undefined {
  return weapons.find(({ condition, riggedUntil }) => condition === "offline" && riggedUntil <= round);
}

function rigsNeeded(state: State, ship: Ship): SeriousLoss[] {
  const jobs: SeriousLoss[] = [];
  if (ship.driveOffline && ship.driveRiggedUntil <= state.round) jobs.push("drive offline");
  if (weaponToRig(state, ship)) jobs.push("weapon offline");
  return jobs;
}

export function repairTest(state: State, ship: Ship, job: RepairJob): TestRoll {
  const roll = skillRoll(state, DAMAGE_CONTROL, { ship, crew: officerFor(ship, "engineer") })
    .subtract("Short-handed", ship.shortHanded)
    .needs(baseTarget(isSerious(job) ? JURY_RIG_TN : ORDINARY_TN));
  return toTest(state, "damage control", roll, { dramatic: true });
}

/** An advanced test: each pass adds its Drama Die, and every five points, or a talent's fewer, clear one loss. */
function repair(state: State, ship: Ship, firstJob: RepairJob, table: Table): void {
  const gained = advancedTest(state, table, takeGuidance(ship, repairTest(state, ship, firstJob)));
  const threshold = repairThreshold(ship);
  ship.repairProgress += gained;

  const repaired: RepairJob[] = [];
  while (ship.repairProgress >= threshold && repairsNeeded(ship).length > 0) {
    const job = repaired.length === 0 ? firstJob : nextRepair(ship, table);
    ship.repairProgress -= threshold;
    mend(ship, job);
    repaired.push(job);
  }
  if (repairsNeeded(ship).length === 0 && !state.settings.readySpares) ship.repairProgress = 0;
  table.log({
    type: "damage control",
    ship: ship.id,
    passed: gained > 0,
    progress: ship.repairProgress,
    threshold,
    repaired,
  });
}

/** The engineer is not asked if the points will clear all that is left. */
function nextRepair(ship: Ship, table: Table): RepairJob {
  const jobs = repairsNeeded(ship);
  const losses = sumOf(jobs, (job) => (isRepairable(job) ? ship.losses[job] : 1));
  if (ship.repairProgress >= losses * repairThreshold(ship)) return at(jobs, 0);
  const crew = officerFor(ship, "engineer");
  return table.choose({ kind: "next repair", ship: ship.id, crew, input: pick("job", jobs) });
}

function isRepairable(job: RepairJob): job is (typeof REPAIRABLE)[number] {
  return REPAIRABLE.some((condition) => condition === job);
}

/** Enough to clear two losses. */
export function mostSpares(ship: Ship): number {
  return 2 * repairThreshold(ship);
}

function canReadySpares(state: State, ship: Ship): boolean {
  if (!state.settings.readySpares) return false;
  return officerFor(ship, "engineer") !== undefined && ship.repairProgress < mostSpares(ship);
}

/** The usual test, made ahead of the damage. Its points count toward the next repair. */
function readySpares(state: State, ship: Ship, table: Table): void {
  const gained = advancedTest(state, table, repairTest(state, ship, "ready spares"));
  ship.repairProgress = Math.min(mostSpares(ship), ship.repairProgress + gained);
  table.log({ type: "spares readied", ship: ship.id, passed: gained > 0, progress: ship.repairProgress });
}

function mend(ship: Ship, job: RepairJob): void {
  if (isRepairable(job)) ship.losses[job]--;
  for (const fault of ship.faults) if (`faulty ${fault.system}` === job) fault.condition = "sound";
}

function juryRig(state: State, ship: Ship, job: SeriousLoss, table: Table): void {
  const { passed, drama } = test(state, table, takeGuidance(ship, repairTest(state, ship, job)));
  const until = passed ? state.round + drama : null;
  const weapon = job === "weapon offline" ? weaponToRig(state, ship) : undefined;
  if (until && weapon) weapon.riggedUntil = until;
  else if (until) ship.driveRiggedUntil = until;
  table.log({ type: "jury-rig", ship: ship.id, weapon: weapon?.name ?? null, until });
}

export function isRepair(job: RepairJob | TaskJob): job is RepairJob {
  return job !== "nothing" && job !== "ready spares" && !isTaskJob(job);
}
