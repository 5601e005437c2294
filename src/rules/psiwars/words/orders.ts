// The prompt for a turn's tasks.
import { at } from "../../../base/lists.js";
import { capitalized, percent, signed } from "../../../base/words.js";
import { chanceOfVictory } from "../../../dice/gurps.js";
import { totalOf } from "../../../dice/roll.js";
import type { Value } from "../../../engine/question.js";
import { shipOf } from "../../../engine/state.js";
import type { OptionText, PromptText } from "../../../engine/view/presenter.js";
import type { Sight } from "../../../engine/view/sight.js";
import { commanderOf, engineerOf, navigatorOf, workload } from "../crew.js";
import { facingOf, isOnTail, leaderOf, rangeBetween } from "../position.js";
import { NOBODY, type Orders, type OrdersQuestion, type Part } from "../questions.js";
import { nextAdvantage } from "../round/closing.js";
import { collisionDice } from "../round/collisions.js";
import { commandTerms, isTactics } from "../round/command.js";
import { contestTerms, stuntBonus } from "../round/contests.js";
import { engineeringTerms } from "../round/engineering.js";
import {
  canPursue,
  enemyLeaders,
  escapeStunt,
  hidingTerms,
  isHelpless,
  pursuersOf,
} from "../round/escape.js";
import { jumpTerms } from "../round/navigation.js";
import { standingOrders, writeIn } from "../round/orders.js";
import { MANEUVER_OF } from "../round/piloting.js";
import { hasScenery, stuntTerms } from "../round/stunts.js";
import { isFighter } from "../ship.js";
import type { Ship, State } from "../state.js";
import { DECISIVE_MARGIN, hitPointsAt, stabilityAt } from "../tables.js";
import { bears, placedName } from "../weapons.js";
import { chanceOf, chanceToBeatAll, chanceToClose } from "./chances.js";
import { COMMAND_HELP, MOVE_HELP, POWER_HELP } from "./help.js";
import { damageText, SECTION_NAMES } from "./phrases.js";

interface Scene {
  state: State;
  ship: Ship;
  sight: Sight;
  orders: Orders;
  /** The pilot's multitasking penalty under these orders. */
  busy: number;
}

function closingOdds({ state, ship, sight, orders, busy }: Scene): Partial<OptionText> {
  if (MANEUVER_OF[orders.move] !== "close" || orders.target === NOBODY) return {};
  const target = shipOf(state, orders.target);
  if (isOnTail(state, target, ship)) return {};
  const chance = sight.ifKnown(target.leader, chanceToClose(state, ship, target, orders, busy));
  return { chance, chanceOf: rangeBetween(ship, target) === "neutral" ? "to engage" : "to win" };
}

function escapeOdds({ state, ship, sight, orders, busy }: Scene): Partial<OptionText> {
  const { move } = orders;
  if (move === "retreat") {
    const chance = chanceToBeatAll(
      state,
      contestTerms(state, ship, move, busy),
      enemyLeaders(state, ship).filter(canPursue),
      sight,
    );
    return { chance, chanceOf: "if all pursue" };
  }
  if (move === "hide") {
    const seekers = enemyLeaders(state, ship).filter((enemy) => !isHelpless(enemy));
    return {
      chance: chanceToBeatAll(state, hidingTerms(state, ship, busy), seekers, sight),
      chanceOf: "to hide",
    };
  }
  if (move === "stunt escape")
    return { chance: chanceOf(stuntTerms(ship, escapeStunt(orders), busy)), chanceOf: "to fly the stunt" };
  const pursuers = move === "evade" ? pursuersOf(state, ship) : [];
  if (move !== "evade" || pursuers.length + ship.holds.length === 0) return {};
  if (ship.holds.some((hold) => !sight.knows(hold.ship))) return { chance: null, chanceOf: "to break away" };
  const opponents = ship.hidden ? [] : pursuers.filter((enemy) => !isHelpless(enemy));
  const terms = contestTerms(state, ship, "evasive action", busy);
  return {
    chance: chanceToBeatAll(
      state,
      terms,
      opponents,
      sight,
      ship.holds.map(({ skill }) => skill),
    ),
    chanceOf: "to break away",
  };
}

function goalText(scene: Scene): OptionText {
  const { state, ship, sight, orders, busy } = scene;
  const { goal } = orders;
  const label = { advantage: "Advantage", hug: "Hug it", ram: "Ram it" }[goal];
  if (MANEUVER_OF[orders.move] !== "close" || orders.target === NOBODY)
    return { label, detail: "Only when closing" };
  const target = shipOf(state, orders.target);
  const range = rangeBetween(ship, target);
  const margin = range === "neutral" ? DECISIVE_MARGIN : 1;
  const odds = {
    chance: sight.ifKnown(target.leader, chanceToClose(state, ship, target, orders, busy, margin)),
    chanceOf: margin > 1 ? "to win by 10" : "to win",
  };
  if (goal === "hug")
    return range === "neutral"
      ? { label, detail: "Only from Engaged" }
      : { label, detail: "Point-blank range, both ways", ...odds };
  if (goal === "ram") {
    const dice = damageText(collisionDice(hitPointsAt(ship.sm), hitPointsAt(target.sm), range));
    return {
      label,
      detail: `Both ships take ${sight.recognizes(target.id) ? dice : "heavy damage"}`,
      ...odds,
    };
  }
  const { section, bonus } = nextAdvantage(state, ship, target);
  return {
    label,
    detail: bonus > 0 ? `+${bonus} to hit from its tail` : `Face its ${SECTION_NAMES[section]}`,
    ...odds,
  };
}

function commandText({ state, ship, sight, orders }: Scene): OptionText {
  const { command } = orders;
  const [label, detail] = COMMAND_HELP[command];
  if (command === "none") return { label };
  const terms = commandTerms(ship, command, workload(ship, commanderOf(ship), orders));
  if (!isTactics(command)) return { label, detail, chance: chanceOf(terms) };
  const rival = shipOf(state, orders.rival);
  const edge = totalOf(terms) - totalOf(commandTerms(rival, command, 0));
  return { label, detail, chance: ship.hidden ? undefined : sight.ifKnown(rival.id, chanceOfVictory(edge)) };
}

function multitaskingText(penalty: number): string {
  return penalty === 0 ? "No multitasking penalty" : `Multitasking: -${penalty}`;
}

const OPTION_TEXTS: Record<Part, (scene: Scene) => OptionText> = {
  follows: ({ state, ship, sight, orders }) =>
    orders.follows
      ? {
          label: `Follow ${sight.name(leaderOf(state, ship).id)}`,
          detail: "Share its maneuver and its Advantage",
        }
      : { label: "Break formation", detail: "Take a turn of your own" },
  move(scene) {
    const { move } = scene.orders;
    const [label, help] = MOVE_HELP[move];
    const costsLuck = (move === "hide" || move === "stunt escape") && !hasScenery(scene.state);
    return {
      label,
      detail: costsLuck ? `${help} · costs a lucky break` : help,
      ...closingOdds(scene),
      ...escapeOdds(scene),
    };
  },
  target(scene) {
    const { state, ship, sight, orders } = scene;
    if (orders.target === NOBODY) return { label: "Nobody" };
    const target = shipOf(state, orders.target);
    const bearing = isOnTail(state, target, ship)
      ? "on your tail, so you cannot close on it"
      : `shows its ${SECTION_NAMES[facingOf(state, target, ship)]}`;
    return {
      label: sight.name(target.id),
      detail: `${capitalized(rangeBetween(ship, target))} · ${bearing}`,
      ...closingOdds(scene),
    };
  },
  goal: goalText,
  shoots: ({ orders, busy }) => ({
    label: orders.shoots ? "Fly and shoot" : "Only fly",
    detail: multitaskingText(busy),
  }),
  stunt(scene) {
    const { ship, orders, busy } = scene;
    const { stunt, move } = orders;
    if (stunt === 0)
      return {
        label: "No stunt",
        detail: move === "stunt escape" ? "A stunt escape is at least -2" : undefined,
        ...closingOdds(scene),
      };
    const flown = percent(chanceOf(stuntTerms(ship, stunt, busy)));
    const detail = `${signed(stuntBonus(stunt).value)} to close or escape · ${flown} to fly it, or drift; failing by ${stabilityAt(ship.sm) + 1} wrecks the engines`;
    return { label: `Stunt at -${stunt}`, detail, ...closingOdds(scene) };
  },
  facing({ ship, orders: { facing } }) {
    const bearing = ship.batteries.filter((battery) => battery.guns > 0 && bears(battery, facing)).length;
    return {
      label: capitalized(SECTION_NAMES[facing]),
      detail: `DR ${ship.figures.armor[facing]} · batteries that bear: ${bearing}`,
    };
  },
  command: commandText,
  rival: (scene) => ({
    label: scene.sight.name(scene.orders.rival),
    chance: isTactics(scene.orders.command) ? commandText(scene).chance : undefined,
  }),
  engineering({ ship, orders }) {
    const task = orders.engineering;
    if (task === "none") return { label: "Nothing" };
    const chance =
      task === "allocate power"
        ? undefined
        : chanceOf(engineeringTerms(ship, task, workload(ship, engineerOf(ship), orders)));
    if (typeof task === "number")
      return { label: `Repair the ${placedName(ship, at(ship.systems, task))}`, chance };
    return { label: capitalized(task), detail: POWER_HELP[task], chance };
  },
  screen({ ship, orders: { screen } }) {
    const dr = ship.figures.screen;
    const cover =
      screen === "even" ? `DR ${dr} all round` : `DR ${2 * dr} there, ${Math.floor(dr / 2)} elsewhere`;
    const label = screen === "even" ? "Even" : `To the ${SECTION_NAMES[screen]}`;
    return {
      label,
      detail: `${cover} · ${screen === ship.screenAngle ? "as it is" : "a task, with no roll"}`,
    };
  },
  jump: ({ ship, orders }) =>
    orders.jump
      ? {
          label: "Plot a jump",
          detail: "Leave as your next turn begins",
          chance: chanceOf(jumpTerms(ship, workload(ship, navigatorOf(ship), orders))),
        }
      : { label: "Stay" },
};

const HEADINGS: Partial<Record<Part, string>> = {
  goal: "What a win is for",
  shoots: "The pilot",
  facing: "Section to show, holding course or drifting",
  rival: "Rival, for tactics",
};

const PILOTS_MAIN: readonly Part[] = ["follows", "move", "target", "engineering"];

export function ordersPrompt(
  question: OrdersQuestion,
  state: State,
  sight: Sight,
): PromptText<readonly Value[]> {
  const { parts } = question;
  const ship = shipOf(state, question.ship);
  const isPilots = parts.includes("move") || parts.includes("follows");
  return {
    title: isPilots ? "Orders for the turn" : "Your task this turn",
    heading: (field, index) => HEADINGS[at(parts, index)] ?? capitalized(field.name),
    isMinor(index) {
      const part = at(parts, index);
      if (part === "shoots") return !isFighter(ship);
      return isPilots ? !PILOTS_MAIN.includes(part) : part === "rival";
    },
    option(value, index, draft) {
      const orders = writeIn(standingOrders(ship), question, draft.with(index, value));
      return OPTION_TEXTS[at(parts, index)]({
        state,
        ship,
        sight,
        orders,
        busy: workload(ship, ship.pilot, orders),
      });
    },
  };
}
