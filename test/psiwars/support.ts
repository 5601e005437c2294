import { HOLD_FIRE } from "../../src/rules/psiwars/questions.js";
import { rangeBetween } from "../../src/rules/psiwars/ranges.js";
import { partsOf, standingOrders } from "../../src/rules/psiwars/round/declaration.js";
import { assignmentOf } from "../../src/rules/psiwars/round/stations.js";
import { rehearse } from "../support/rehearsal.js";

export const TORCH = "fusion torch";
export const DRIVE = "reactionless engine";
export const gun = (weapon = "x-ray", keys = {}) => ({ system: "battery", weapon, mount: "fixed", ...keys });
export const turret = (size, weapon = "x-ray", keys = {}) =>
  gun(weapon, { class: size, mount: "turret", ...keys });

/** An unarmed, unarmored ship. Each section is padded with cargo. A fighter makes 200G with Handling +2. */
export function design({ sm = 5, front = [], central = [], rear, ...keys } = {}) {
  const six = (systems) => [...systems, ...Array(6 - systems.length).fill("cargo")];
  const engines = sm < 7 ? [TORCH, TORCH, TORCH, TORCH] : [DRIVE, DRIVE];
  const core = { front: "control room", rear: "reactor" };
  return { sm, front: six(front), central: six(central), rear: six(rear ?? engines), core, ...keys };
}

export const pilot = (skills = {}) => [{ name: "Ace", role: "pilot", ...skills }];

export const orders = (given) => (question) => {
  const usual = { ...standingOrders({ screenAngle: "even" }), facing: "central" };
  return partsOf(question).map((part) => {
    const { options } = question.input[part];
    return given[part] ?? (options.includes(usual[part]) ? usual[part] : options[0]);
  });
};

/** The first station's order. Any others hold their fire. */
const fire =
  ({ use = "fire", battery = 0, target, aim = "hull", spread = false }) =>
  ({ input }) =>
    input.stations.flatMap((form, place) => {
      const [first] = form.target.options;
      return place === 0
        ? [assignmentOf(battery, use).name, target ?? first, aim, spread]
        : [HOLD_FIRE, first, "hull", false];
    });

/**
 * "Red" (the players) and "Blue", or "Red 2", "Blue 2" and so on for a list, who take their turns in that order.
 * `turn` plays the next one. Whatever is not scripted, they do as sentries.
 */
export function battle({
  red = {},
  blue = {},
  range = "engaged",
  settings = {},
  weapons,
  doctrine = "sentry",
  inOrder = true,
} = {}) {
  const side = (name, ships) => ({
    name,
    players: name === "Red",
    doctrine,
    ships: [ships]
      .flat()
      .map((keys, index) => ({ name: index ? `${name} ${index + 1}` : name, ...design(keys) })),
  });
  const fight = rehearse({
    rules: "psiwars",
    range,
    settings,
    weapons,
    sides: [side("Red", red), side("Blue", blue)],
  });
  const { state, rules, ship } = fight;
  if (inOrder) state.phase = "orders";

  const turn = ({ order, shot, dice, answers } = {}) =>
    fight.play({
      until: () => state.phase === "orders",
      dice,
      answers: {
        orders: [order ?? []].flat().map(orders),
        gunnery: [shot ?? []].flat().map(fire),
        ...answers,
      },
    });
  const card = (name) => ship(name).systems;
  return {
    ...fight,
    turn,
    red: ship("Red"),
    blue: ship("Blue"),
    /** Red shoots with its pilot, holding course with its front to Blue. */
    shoot: (dice, shot = {}, answers = {}) =>
      turn({ order: { facing: "front", shoots: true }, shot, dice, answers }),
    range: (one = "Red", other = "Blue") => rangeBetween(ship(one), ship(other)),
    system: (name, section, slot) =>
      card(name).find((each) => each.section === section && each.slot === slot),
    /** The systems that are not working, as "central 2 disabled". */
    wounds: (name) =>
      card(name).flatMap(({ section, slot, condition }) =>
        condition === "working" ? [] : `${section} ${slot} ${condition}`,
      ),
    edit(name, change) {
      change(ship(name));
      rules.afterEdit(state, ship(name));
    },
  };
}

export const skill = ({ modifiers }) => modifiers.reduce((sum, { value }) => sum + value, 0);
export const term = ({ modifiers }, source) =>
  (modifiers.find((each) => each.source === source)?.value ?? 0) + 0;
export const fieldOf = (question, part) => question.input[part];
export const barOn = (question, part, value) =>
  fieldOf(question, part).barred.find((each) => each.value === value)?.bar.reason;

/** A ship that neither dodges nor resists, and shows its central hull. */
export const ADRIFT = { maneuver: "controlled drift" };
