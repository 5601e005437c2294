import type { CrewOrders, OrdersForm, OrdersQuestion, Part } from "../questions.js";
import { NOBODY } from "../questions.js";
import type { Ship } from "../state.js";

/** One ship's orders, with the multitasking penalty on each officer to whom they give a roll. */
export interface Declaration {
  ship: Ship;
  orders: CrewOrders;
  busy: { commander: number; engineer: number; navigator: number };
}

/** What a ship does about anything on which it is not asked. */
export function standingOrders(ship: Ship): CrewOrders {
  return {
    follows: true,
    move: "hold course",
    target: NOBODY,
    goal: "advantage",
    shoots: false,
    stunt: 0,
    facing: "front",
    command: "none",
    rival: NOBODY,
    engineering: "none",
    screen: ship.screenAngle,
    jump: false,
  };
}

/** It asks nothing yet. The parts are in the order in which they are asked. */
export function blankForm(): OrdersForm {
  return {
    move: undefined,
    target: undefined,
    goal: undefined,
    stunt: undefined,
    facing: undefined,
    follows: undefined,
    shoots: undefined,
    command: undefined,
    rival: undefined,
    screen: undefined,
    jump: undefined,
    engineering: undefined,
  };
}

export function partsOf({ input }: OrdersQuestion): Part[] {
  return (Object.keys(input) as Part[]).filter((part) => input[part]);
}

/** Fills in the parts that the question asked for. */
export function writeIn(
  orders: CrewOrders,
  { input }: OrdersQuestion,
  answer: Partial<CrewOrders>,
): CrewOrders {
  let part: Part;
  for (part in input) if (input[part]) writePart(orders, part, answer);
  return orders;
}

function writePart<P extends Part>(orders: CrewOrders, part: P, answer: Partial<CrewOrders>): void {
  orders[part] = answer[part] ?? orders[part];
}
