import { capitalized, percent, signed } from "../../../base/words.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import { totalOnly } from "../../../dice/terms.js";
import { shipOf } from "../../../engine/state.js";
import type { OptionText } from "../../../engine/view/presenter.js";
import type { Sight } from "../../../engine/view/sight.js";
import { facingOf, isOnTail, leaderOf, rangeBetween } from "../position.js";
import { NOBODY, type Orders, type Part } from "../questions.js";
import { nextAdvantage } from "../round/closing.js";
import { collisionDice } from "../round/collisions.js";
import { contestSkill, stuntBonus } from "../round/contests.js";
import {
  canPursue,
  enemyLeaders,
  escapeStunt,
  hidingTerms,
  isHelpless,
  pursuersOf,
} from "../round/escape.js";
import { MANEUVER_OF } from "../round/piloting.js";
import { hasScenery, stuntSkill } from "../round/stunts.js";
import type { Ship, State } from "../state.js";
import { DECISIVE_MARGIN, hitPointsAt, stabilityAt } from "../tables.js";
import { bears } from "../weapons.js";
import { chanceToBeatAll, chanceToClose } from "./chances.js";
import { MOVE_HELP } from "./help.js";
import { damageText, SECTION_NAMES } from "./phrases.js";

export interface Scene {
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
      contestSkill(state, ship, move, busy),
      enemyLeaders(state, ship).filter(canPursue),
      sight,
    );
    return { chance, chanceOf: "if all pursue" };
  }
  if (move === "hide") {
    const seekers = enemyLeaders(state, ship).filter((enemy) => !isHelpless(enemy));
    return {
      chance: chanceToBeatAll(state, hidingTerms(totalOnly(), state, ship, busy).total, seekers, sight),
      chanceOf: "to hide",
    };
  }
  if (move === "stunt escape")
    return {
      chance: chanceOfSuccess(stuntSkill(ship, escapeStunt(orders), busy)),
      chanceOf: "to fly the stunt",
    };
  const pursuers = move === "evade" ? pursuersOf(state, ship) : [];
  if (move !== "evade" || pursuers.length + ship.holds.length === 0) return {};
  if (ship.holds.some((hold) => !sight.knows(hold.ship))) return { chance: null, chanceOf: "to break away" };
  const opponents = ship.hidden ? [] : pursuers.filter((enemy) => !isHelpless(enemy));
  const skill = contestSkill(state, ship, "evasive action", busy);
  return {
    chance: chanceToBeatAll(
      state,
      skill,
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

function multitaskingText(penalty: number): string {
  return penalty === 0 ? "No multitasking penalty" : `Multitasking: -${penalty}`;
}

export const PILOTING_TEXTS = {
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
    const flown = percent(chanceOfSuccess(stuntSkill(ship, stunt, busy)));
    const detail = `${signed(stuntBonus(stunt))} to close or escape · ${flown} to fly it, or drift; failing by ${stabilityAt(ship.sm) + 1} wrecks the engines`;
    return { label: `Stunt at -${stunt}`, detail, ...closingOdds(scene) };
  },
  facing({ ship, orders: { facing } }) {
    const bearing = ship.batteries.filter((battery) => battery.guns > 0 && bears(battery, facing)).length;
    return {
      label: capitalized(SECTION_NAMES[facing]),
      detail: `DR ${ship.figures.armor[facing]} · batteries that bear: ${bearing}`,
    };
  },
} satisfies Partial<Record<Part, (scene: Scene) => OptionText>>;
