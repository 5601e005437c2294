// Plans for a commander, an engineer or a navigator, who has no part in the flying.
import { capitalized, listed } from "../../../base/words.js";
import type { Sight } from "../../../engine/sight.js";
import { type ShipId, shipOf } from "../../../engine/state.js";
import type { CrewOrders, OrdersQuestion } from "../questions.js";
import { isTactics } from "../round/command.js";
import { standingOrders } from "../round/declaration.js";
import type { State } from "../state.js";
import { tasksIn } from "../words/orders.js";
import { sceneOf } from "../words/scene.js";
import { isLegal, type PlanFor, shortlist, suggestedOrders } from "./shortlist.js";

/** The single tasks on the form that are most often worth doing. */
function usualTasks({ input }: OrdersQuestion): Partial<CrewOrders>[] {
  const commands = [
    "offensive tactics",
    "motivate gunnery",
    "defensive tactics",
    "motivate piloting",
  ] as const;
  const repairs = input.engineering?.options.filter((task) => typeof task === "number") ?? [];
  return [
    ...(input.command ? commands.map((command) => ({ command })) : []),
    ...(input.jump ? [{ jump: true }] : []),
    ...repairs.map((engineering) => ({ engineering })),
    {},
    ...(input.screen ? (["even", "front", "rear"] as const).map((screen) => ({ screen })) : []),
  ];
}

export function officerPlans(
  question: OrdersQuestion,
  state: State,
  sight: Sight,
  aimAt?: ShipId,
): PlanFor<OrdersQuestion>[] {
  const ship = shipOf(state, question.ship);
  const suggested = suggestedOrders(state, ship, [question]);
  const idle = { ...standingOrders(ship), rival: aimAt ?? suggested.rival };
  const plans = [suggested, ...usualTasks(question).map((task) => ({ ...idle, ...task }))]
    .filter((orders) => isLegal(state, question, orders))
    .map((orders) => {
      const tasks = tasksIn(sceneOf(state, ship, sight, orders));
      const main = tasks.find(({ chance }) => chance !== undefined) ?? tasks[0];
      return {
        label: capitalized(listed(tasks.map(({ label }) => label))) || "Stand by",
        detail: main ? main.detail : "Leave everything as it is",
        chance: main?.chance,
        chanceOf: main?.chanceOf,
        target: isTactics(orders.command) ? orders.rival : undefined,
        answer: orders,
      };
    });
  return shortlist(plans.filter(({ target }) => aimAt === undefined || target === aimAt));
}
