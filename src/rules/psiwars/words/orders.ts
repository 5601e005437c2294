// The prompt for a turn's tasks.

import { at } from "../../../base/lists.js";
import { capitalized } from "../../../base/words.js";
import { chanceOfAtMost, chanceOfSuccess, chanceOfVictory } from "../../../dice/gurps.js";
import type { OptionText, PromptText } from "../../../engine/presenter.js";
import type { Sight } from "../../../engine/sight.js";
import { shipOf } from "../../../engine/state.js";
import { navigatorOf, workload } from "../crew.js";
import type { CrewOrders, OrdersForm, OrdersQuestion, Part } from "../questions.js";
import { commandRoll, isTactics } from "../round/command.js";
import { standingOrders, writeIn } from "../round/declaration.js";
import { MANEUVER_OF, takesStunt, takesTarget } from "../round/maneuvers.js";
import { jumpRoll } from "../round/navigation.js";
import { isFighter } from "../ship.js";
import type { State } from "../state.js";
import { placedName } from "../weapons.js";
import { COMMAND_HELP, POWER_HELP } from "./help.js";
import { SECTION_NAMES } from "./phrases.js";
import { PILOTING_TEXTS } from "./piloting.js";
import { afterCommand, commandSkill, engineeringSkill, type Scene, sceneOf } from "./scene.js";

function commandText(scene: Scene): OptionText {
  const { state, ship, sight, orders } = scene;
  const { command } = orders;
  const [label, detail] = COMMAND_HELP[command];
  if (command === "none") return { label };
  const skill = commandSkill(scene);
  if (!isTactics(command)) return { label, detail, chance: chanceOfSuccess(skill) };
  if (ship.hidden) return { label, detail, chance: sight.ifKnown(orders.rival, chanceOfAtMost(skill)) };
  const rival = shipOf(state, orders.rival);
  const edge = skill - commandRoll(state, rival, command, 0, ship).total;
  return { label, detail, chance: sight.ifKnown(rival.id, chanceOfVictory(edge)) };
}

const OPTION_TEXTS: Record<Part, (scene: Scene) => OptionText> = {
  ...PILOTING_TEXTS,
  command: commandText,
  rival: (scene) => ({
    label: scene.sight.name(scene.orders.rival),
    chance: isTactics(scene.orders.command) ? commandText(scene).chance : undefined,
  }),
  engineering(scene) {
    const { ship, orders } = scene;
    const task = orders.engineering;
    if (task === "none") return { label: "Nothing" };
    const chance =
      task === "allocate power"
        ? undefined
        : afterCommand(scene, (commanded) => chanceOfSuccess(engineeringSkill(commanded)));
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
  jump: ({ state, ship, orders }) =>
    orders.jump
      ? {
          label: "Plot a jump",
          detail: "Leave as your next turn begins",
          chance: chanceOfSuccess(jumpRoll(state, ship, workload(ship, navigatorOf(ship), orders)).total),
        }
      : { label: "Stay" },
};

/** What the orders ask of the crew besides flying and shooting. Each label is a phrase, to be joined to others. */
export function tasksIn(scene: Scene): OptionText[] {
  const { ship, sight, orders } = scene;
  const { command, rival, engineering, screen, jump } = orders;
  const phrased = (part: Part, ending = ""): OptionText => {
    const { label, ...text } = OPTION_TEXTS[part](scene);
    return {
      label: `${label.charAt(0).toLowerCase()}${label.slice(1)}${ending}`,
      chanceOf: "to succeed",
      ...text,
    };
  };
  const angling =
    screen === "even" ? "even out the screen" : `angle the screen to the ${SECTION_NAMES[screen]}`;
  return [
    command !== "none" && phrased("command", isTactics(command) ? ` against ${sight.name(rival)}` : ""),
    engineering !== "none" && phrased("engineering"),
    screen !== ship.screenAngle && { ...OPTION_TEXTS.screen(scene), label: angling },
    jump && phrased("jump"),
  ].filter((task) => task !== false);
}

const HEADINGS: Partial<Record<Part, string>> = {
  goal: "What a win is for",
  shoots: "The pilot",
  facing: "Section to show",
  rival: "Rival, for tactics",
};

/** The parts that count only with certain other orders. */
const COUNTS: Partial<Record<Part, (orders: CrewOrders) => boolean>> = {
  target: takesTarget,
  goal: ({ move }) => MANEUVER_OF[move] === "close",
  stunt: takesStunt,
  facing: ({ move }) => move === "hold course" || move === "controlled drift",
  rival: ({ command }) => isTactics(command),
};

/** A ship that breaks formation gives the rest of its orders on a turn of its own. */
function counts(part: Part, orders: CrewOrders): boolean {
  return orders.follows ? (COUNTS[part]?.(orders) ?? true) : part === "follows";
}

const PILOTS_MAIN: readonly Part[] = ["follows", "move", "target", "engineering"];

export function ordersPrompt(question: OrdersQuestion, state: State, sight: Sight): PromptText<OrdersForm> {
  const { input } = question;
  const ship = shipOf(state, question.ship);
  const isPilots = Boolean(input.move ?? input.follows);
  return {
    title: isPilots ? "Orders for the turn" : "Your task this turn",
    heading: ({ name }) => HEADINGS[name],
    isMinor({ name: part }) {
      if (part === "shoots") return !isFighter(ship);
      return isPilots ? !PILOTS_MAIN.includes(part) : part === "rival";
    },
    isIdle: ({ name }, draft) => !counts(name, writeIn(standingOrders(ship), question, draft)),
    option(value, { name }, draft) {
      const orders = writeIn(standingOrders(ship), question, { ...draft, [name]: value });
      return OPTION_TEXTS[name](sceneOf(state, ship, sight, orders));
    },
  };
}
