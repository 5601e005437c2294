import { capitalized, dotted, percent, signed } from "../../../base/words.js";
import { chanceOfSuccess } from "../../../dice/gurps.js";
import type { OptionText } from "../../../engine/presenter.js";
import { shipOf } from "../../../engine/state.js";
import { facingOf, isOnTail } from "../course.js";
import { leaderOf } from "../formation.js";
import { NOBODY, type Part } from "../questions.js";
import { rangeBetween } from "../ranges.js";
import { nextAdvantage } from "../round/closing.js";
import { collisionDice } from "../round/collisions.js";
import { maneuverRoll, stuntBonus } from "../round/contests.js";
import { debrisRoll, risksDebris } from "../round/debris.js";
import {
  canPursue,
  enemyLeaders,
  escapeStunt,
  hidingRoll,
  holdRoll,
  isHelpless,
  pursuersOf,
  seekersOf,
} from "../round/escape.js";
import { MANEUVER_OF, takesStunt } from "../round/maneuvers.js";
import { stuntSkill } from "../round/stunts.js";
import { hasScenery } from "../scenery.js";
import { DECISIVE_MARGIN, hitPointsAt, stabilityAt } from "../tables.js";
import { rerollFactor, withRisk } from "../talents/piloting.js";
import { bears } from "../weapons.js";
import { chanceToBeatAll, chanceToClose, chanceToStunt } from "./chances.js";
import { MOVE_HELP } from "./help.js";
import { damageText, SECTION_NAMES } from "./phrases.js";
import { afterTasks, type Scene } from "./scene.js";

function closingOdds(scene: Scene): Partial<OptionText> {
  const { state, ship, orders } = scene;
  if (MANEUVER_OF[orders.move] !== "close" || orders.target === NOBODY) return {};
  const target = shipOf(state, orders.target);
  if (isOnTail(state, target, ship)) return {};
  const isFar = rangeBetween(ship, target) === "neutral";
  const margin = isFar && state.settings.automaticEngagement ? 0 : 1;
  return {
    chance: afterTasks(scene, (ready) => chanceToClose(ready, target, margin)),
    chanceOf: isFar ? "to engage" : "to outfly it",
  };
}

function chanceToRetreat({ state, ship, sight, busy }: Scene): number | null {
  const pursuers = enemyLeaders(state, ship).filter(canPursue);
  return chanceToBeatAll(
    state,
    ship,
    maneuverRoll(state, ship, undefined, "retreat", busy).total,
    pursuers,
    sight,
  );
}

function chanceToHide({ state, ship, sight, busy }: Scene): number | null {
  const seekers = seekersOf(state, ship);
  return chanceToBeatAll(state, ship, hidingRoll(state, ship, busy).total, seekers, sight);
}

function chanceToBreakAway({ state, ship, sight, busy }: Scene): number | null {
  if (ship.holds.some((hold) => !sight.knows(hold.ship))) return null;
  const opponents = pursuersOf(state, ship).filter((enemy) => !isHelpless(enemy));
  const holds = ship.holds.map((hold) => holdRoll(state, ship, hold).total);
  return chanceToBeatAll(
    state,
    ship,
    maneuverRoll(state, ship, undefined, "evasive action", busy).total,
    opponents,
    sight,
    holds,
  );
}

function chanceToFly(scene: Scene, stunt: number): number {
  return (
    afterTasks(scene, ({ state, ship, busy }) => chanceToStunt(ship, stuntSkill(state, ship, stunt, busy))) ??
    0
  );
}

function escapeOdds(scene: Scene): Partial<OptionText> {
  const { state, ship, orders } = scene;
  switch (orders.move) {
    case "retreat":
      return { chance: afterTasks(scene, chanceToRetreat), chanceOf: "if all pursue" };
    case "hide":
      return { chance: afterTasks(scene, chanceToHide), chanceOf: "to hide" };
    case "stunt escape":
      return { chance: chanceToFly(scene, escapeStunt(orders)), chanceOf: "to fly the stunt" };
    case "evade":
      if (pursuersOf(state, ship).length + ship.holds.length === 0) return {};
      return { chance: afterTasks(scene, chanceToBreakAway), chanceOf: "to break away" };
    default:
      return {};
  }
}

function stuntText(scene: Scene): OptionText {
  const { ship, orders } = scene;
  const { stunt, move } = orders;
  const label = stunt === 0 ? "No stunt" : `Stunt at -${stunt}`;
  if (!takesStunt(orders)) return { label, detail: "Only when closing, or in a stunt escape" };
  const odds = { ...closingOdds(scene), ...escapeOdds(scene) };
  if (stunt === 0 && move !== "stunt escape") return { label, ...odds };
  if (stunt === 0) return { label: "The easiest", detail: "A stunt escape is at least -2", ...odds };
  const flown = chanceToFly(scene, stunt);
  if (flown === 0) return { label, detail: "Too hard to try, so the maneuver goes on without it", ...odds };
  const detail = `${signed(stuntBonus(stunt))} to the contest · ${percent(flown)} to fly it, or drift; failing by ${stabilityAt(ship.sm) + 1} wrecks the engines`;
  return { label, detail, ...odds };
}

function goalText(scene: Scene): OptionText {
  const { state, ship, sight, orders } = scene;
  const { goal } = orders;
  const label = { advantage: "Advantage", hug: "Hug it", ram: "Ram it" }[goal];
  if (MANEUVER_OF[orders.move] !== "close" || orders.target === NOBODY)
    return { label, detail: "Only when closing" };
  const target = shipOf(state, orders.target);
  const range = rangeBetween(ship, target);
  const margin = range === "neutral" ? DECISIVE_MARGIN : 1;
  const odds = {
    chance: afterTasks(scene, (ready) => chanceToClose(ready, target, margin)),
    chanceOf: margin > 1 ? "to outfly it by 10" : "to outfly it",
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

export function debrisText({ state, ship, orders, busy }: Scene): string | false {
  if (!risksDebris(state, MANEUVER_OF[orders.move])) return false;
  const { move, stunt } = orders;
  const isRisk = move === "dedicated close" || move === "stunt escape" || (takesStunt(orders) && stunt > 0);
  const skill = withRisk(debrisRoll(state, ship, busy), ship, isRisk).total;
  return `${percent(chanceOfSuccess(skill) * rerollFactor(ship, ship.pilot, skill, isRisk))} to clear the debris`;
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
      detail: dotted(help, costsLuck && "costs a lucky break", debrisText(scene)),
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
  stunt: stuntText,
  facing({ ship, orders: { facing } }) {
    const bearing = ship.batteries.filter((battery) => battery.guns > 0 && bears(battery, facing)).length;
    return {
      label: capitalized(SECTION_NAMES[facing]),
      detail: `DR ${ship.figures.armor[facing]} · batteries that bear: ${bearing}`,
    };
  },
} satisfies Partial<Record<Part, (scene: Scene) => OptionText>>;
