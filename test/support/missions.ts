// Makes a mission of a generated fight.
import { InputError } from "../../src/base/errors.js";
import { asStored } from "../../src/base/json.js";
import { objectiveFrom } from "../../src/engine/mission/briefing.js";
import { GOALS, MORALES, SYSTEMS } from "../../src/engine/mission/state.js";
import { musteredState } from "../../src/engine/setup.js";
import { scenarioFrom } from "../../src/scenario/read.js";

/** Only a ship with two tasks is asked which to work at. */
const TASK_NAMES = [["Task 0"], ["Task 1"], ["Task 1", "Task 2"]];

export function someTask({ format }, { below, oneOf }, name) {
  return {
    name,
    skill: oneOf(format.skills),
    difficulty: oneOf(format.difficulties).value,
    needs: 1 + below(4),
    ...(below(2) && { unlocks: "escape" }),
  };
}

/** `friends` and `foes` are names to choose from, and `tasks` the friends'. It may be one that could never be met. */
export function someObjective({ below, oneOf }, { friends, foes, tasks }) {
  const goal = oneOf(GOALS);
  const names = [oneOf(["escape", "protect"].includes(goal) ? friends : foes) ?? "Nobody"];
  return {
    [goal]: { survive: 1 + below(6), task: oneOf(tasks) ?? "Nothing" }[goal] ?? names,
    ...(goal === "cripple" && { system: oneOf(SYSTEMS) }),
    ...(below(3) === 0 && { by: 2 + below(6) }),
    ...(below(5) === 0 && { least: 1 }),
    ...(below(5) === 0 && { optional: true }),
    ...(below(4) === 0 && { secret: true }),
  };
}

export function someOrders({ oneOf }, { friends, foes }) {
  const attack = foes.length > 0 ? [{ attack: [oneOf(foes)] }] : [];
  return oneOf([...attack, { guard: [oneOf(friends)] }, { flee: true }, { holdFire: true }, { fight: true }]);
}

/** What a side's objectives and orders may name. */
export function castOf({ sides, ships, arrivals }, side) {
  const toward = (stance) =>
    [...ships, ...arrivals].filter((ship) => sides[side].stances[ship.side] === stance);
  const namesOf = (some) => some.flatMap((ship) => [ship.name, ship.stem, sides[ship.side].name]);
  return {
    friends: [sides[side].name, ...namesOf(toward("friend"))],
    foes: namesOf(toward("foe")),
    tasks: toward("friend").flatMap((ship) => ((ship.spec ?? ship).tasks ?? []).map(({ name }) => name)),
  };
}

/** The first two sides stay enemies, and each side's first ship is there from the start. */
export function asMission(rules, plain, whim) {
  const { below, oneOf } = whim;
  const scenario = asStored(plain);
  const { sides } = scenario;
  if (sides.length === 2 && below(3) === 0)
    sides.push({ ...sides[1], name: "Side 2", ships: [{ ...sides[1].ships[0], name: "Ship C0" }] });
  if (sides[2])
    Object.assign(
      sides[2],
      oneOf([{ allies: [sides[0].name] }, { allies: [sides[1].name] }, { neutral: true }]),
    );
  for (const [place, ship] of sides.flatMap(({ ships }) => [...ships.entries()])) {
    if (place > 0 && below(3) === 0)
      Object.assign(ship, { arrives: oneOf([2, 2, 3, 5, "on cue"]), announced: below(2) === 0 });
    if (below(4) === 0) ship.range = oneOf(rules.format.ranges);
    if (below(3) === 0) ship.morale = oneOf(MORALES);
    if (below(4) === 0) ship.tasks = oneOf(TASK_NAMES).map((name) => someTask(rules, whim, name));
  }

  const state = musteredState(rules, scenario);
  for (const [side, entry] of sides.entries()) {
    const cast = castOf(state, side);
    const drafts = Array.from({ length: side === 0 ? 1 + below(3) : below(3) }, () =>
      someObjective(whim, cast),
    );
    entry.objectives = drafts.filter((spec) => canBeMet(rules, state, side, spec));
    for (const ship of entry.ships) if (below(5) === 0) ship.orders = someOrders(whim, cast);
  }
  if (below(5) === 0) scenario.chase = { quarry: [sides[below(2)].name] };
  return scenarioFrom(rules, { data: scenario });
}

function canBeMet(rules, state, side, spec) {
  try {
    return Boolean(objectiveFrom(rules, state, side, spec));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
