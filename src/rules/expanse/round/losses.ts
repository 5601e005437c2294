import { countOf, sumOf, times } from "../../../base/lists.js";
import { type AnswerTo, type Bar, forbidden, impossible, pick } from "../../../engine/question.js";
import { shipOf } from "../../../engine/state.js";
import { officerFor } from "../crew.js";
import type { Table } from "../game.js";
import type { LossChoice, LossQuestion } from "../questions.js";
import { rollD6 } from "../rolls.js";
import { has } from "../ship.js";
import type { Ship, State } from "../state.js";
import {
  type Aim,
  CONDITIONS,
  type Condition,
  isSerious,
  MOST_STACKS,
  SERIOUS_LOSSES,
  type SeriousLoss,
} from "../tables.js";
import { oneAtRandom } from "./at-random.js";
import { sufferCollateral } from "./collateral.js";

const MOST_LOSSES = 2;
const EXTRA_LOSS: readonly LossChoice[] = ["chosen conditions", "rolled conditions"];
const ONE_LOSS: readonly LossChoice[] = [...EXTRA_LOSS, "taken out"];
const TWO_LOSSES: readonly LossChoice[] = [...EXTRA_LOSS, ...SERIOUS_LOSSES, "taken out"];

const FULL = impossible(`no condition can be taken more than ${MOST_STACKS} times`);
const UNARMED = impossible("the ship has no weapons");
const NO_ROOM = impossible("the ship has no room for that many conditions");
const MUST_ROLL = forbidden("conditions are always rolled at this table");
const ALREADY_LOST: Record<SeriousLoss, Bar> = {
  "drive offline": impossible("the drive is already offline"),
  "weapon offline": impossible("no weapon is left working"),
};

export function roomFor(ship: Ship, condition: Condition): number {
  return condition === "weapons" && ship.weapons.length === 0 ? 0 : MOST_STACKS - ship.losses[condition];
}

export function canLose(ship: Ship, loss: SeriousLoss): boolean {
  return loss === "drive offline"
    ? !ship.driveOffline
    : ship.weapons.some(({ condition }) => condition === "working");
}

function conditionsFor(ship: Ship, losses: number): number {
  return 2 * losses + Number(has(ship, "vulnerable systems"));
}

function hasRoomFor(ship: Ship, losses: number): boolean {
  return sumOf(CONDITIONS, (condition) => roomFor(ship, condition)) >= conditionsFor(ship, losses);
}

/** How many losses the ship could take against one more hit. */
export function lossesAvailable(state: State, ship: Ship): number {
  const allowed = MOST_LOSSES - (state.settings.lossesPerRound ? ship.passing.lossesTaken : 0);
  if (allowed >= 2 && (hasRoomFor(ship, 2) || SERIOUS_LOSSES.some((loss) => canLose(ship, loss)))) return 2;
  return allowed >= 1 && hasRoomFor(ship, 1) ? 1 : 0;
}

function rollLossDie(state: State, ship: Ship, table: Table): number {
  return rollD6(state, { ship }, "loss", table);
}

/** Each loss sheds a d6, one at a time. Returns whether the ship stays in the fight. */
export function absorbWithLosses(state: State, ship: Ship, damage: number, table: Table): boolean {
  const available = lossesAvailable(state, ship);
  const fewest = hasRoomFor(ship, 1) ? 1 : 2;
  let losses = 0;
  let remaining = damage;
  while (losses < available && (remaining > 0 || losses < fewest)) {
    remaining -= rollLossDie(state, ship, table);
    losses++;
  }
  table.log({ type: "losses absorb", ship: ship.id, losses, remaining: Math.max(0, remaining) });
  if (remaining > 0) return false;
  // A ship that needs only one loss may still take a second, and pay for both with a serious loss.
  const choice = payForLosses(state, ship, losses, available === 1 ? ONE_LOSS : TWO_LOSSES, table);
  ship.passing.lossesTaken += isSerious(choice) ? MOST_LOSSES : losses;
  return choice !== "taken out";
}

/** A Precise Hit's loss sheds nothing, and cannot take a ship out. */
export function takeExtraLoss(state: State, ship: Ship, table: Table): void {
  if (hasRoomFor(ship, 1)) payForLosses(state, ship, 1, EXTRA_LOSS, table);
}

function payForLosses(
  state: State,
  ship: Ship,
  losses: number,
  choices: readonly LossChoice[],
  table: Table,
): LossChoice {
  const count = conditionsFor(ship, losses);
  const hasRoom = hasRoomFor(ship, losses);
  const barTo = (choice: LossChoice): Bar | undefined => {
    if (choice === "taken out") return undefined;
    if (isSerious(choice)) return canLose(ship, choice) ? undefined : ALREADY_LOST[choice];
    if (!hasRoom) return NO_ROOM;
    return choice === "chosen conditions" && state.settings.randomConditions ? MUST_ROLL : undefined;
  };
  const condition = pick("condition", CONDITIONS, (candidate) => {
    if (roomFor(ship, candidate) > 0) return undefined;
    return ship.losses[candidate] < MOST_STACKS ? UNARMED : FULL;
  });
  const { choice, conditions } = table.choose<LossQuestion>({
    kind: "losses",
    ship: ship.id,
    crew: officerFor(ship, "captain"),
    losses,
    input: {
      choice: pick("losses", choices, barTo, ["taken out"]),
      conditions: times(hasRoom ? count : 0, () => condition),
    },
  });

  if (choice === "chosen conditions") takeConditions(state, ship, conditions.slice(), table);
  else if (choice === "rolled conditions")
    takeConditions(state, ship, rollConditions(state, ship, count, table), table);
  else if (isSerious(choice)) takeSeriousLoss(state, ship, choice, table);
  return choice;
}

export function objectionToLosses(
  question: LossQuestion,
  { choice, conditions }: AnswerTo<LossQuestion["input"]>,
  state: State,
): Bar | undefined {
  const ship = shipOf(state, question.ship);
  const overflows = (condition: Condition): boolean =>
    countOf(conditions, (taken) => taken === condition) > roomFor(ship, condition);
  return choice === "chosen conditions" && conditions.some(overflows) ? FULL : undefined;
}

function rollConditions(state: State, ship: Ship, count: number, table: Table): Condition[] {
  const rolled: Condition[] = [];
  while (rolled.length < count) {
    const condition = CONDITIONS[rollD6(state, { ship }, "loss condition", table) - 1];
    if (condition && countOf(rolled, (taken) => taken === condition) < roomFor(ship, condition))
      rolled.push(condition);
  }
  return rolled;
}

/** A targeted attack does what it aimed for and no more. A serious loss must outlast one loss die. */
export function inflictAimedLoss(
  state: State,
  ship: Ship,
  aim: Exclude<Aim, "damage">,
  damage: number,
  table: Table,
): void {
  let condition: Condition;
  if (isSerious(aim)) {
    if (canLose(ship, aim) && damage > rollLossDie(state, ship, table)) {
      takeSeriousLoss(state, ship, aim, table);
      return;
    }
    condition = aim === "drive offline" ? "maneuverability" : "weapons";
  } else {
    condition = aim;
  }
  takeConditions(
    state,
    ship,
    times(Math.min(2, roomFor(ship, condition)), () => condition),
    table,
  );
}

function takeConditions(state: State, ship: Ship, conditions: Condition[], table: Table): void {
  for (const condition of conditions) ship.losses[condition]++;
  const blasts = countOf(conditions, (condition) => condition === "collateral");
  const { named, unnamed } = sufferCollateral(state, ship, blasts, table);
  table.log({ type: "conditions", ship: ship.id, conditions, unnamed });
  for (const casualty of named) table.log({ type: "collateral", ship: ship.id, ...casualty });
}

function takeSeriousLoss(state: State, ship: Ship, loss: SeriousLoss, table: Table): void {
  const working = ship.weapons.filter(({ condition }) => condition === "working");
  const weapon =
    loss === "weapon offline" ? oneAtRandom(state, ship, "weapon struck", working, table) : undefined;
  if (weapon) weapon.condition = "offline";
  else ship.driveOffline = true;
  table.log({ type: "serious loss", ship: ship.id, loss, weapon: weapon?.name ?? null });
}
