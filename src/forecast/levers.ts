// What Balance may change in a scenario: a ship's count, a wave's round or a deadline.
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { at, sumOf } from "../base/lists.js";
import { fold, guessAt, listed, quoted } from "../base/words.js";
import type { ObjectiveSpec } from "../engine/mission/spec.js";
import type { Scenario, ShipSpec } from "../engine/ruleset.js";
import { musteredState, namesOf } from "../engine/setup.js";
import { campOf, enemiesOf } from "../engine/stances.js";
import type { SideId, State } from "../engine/state.js";
import { rulesNamed } from "../rules/index.js";
import { viewpointIn } from "./series.js";
import { deadlineKey, deadlineOf, deadlinesIn, wavesIn } from "./timings.js";
import type { Adjustable, BalanceTrial } from "./types.js";

export interface Lever {
  /** What it changes, as the scenario spells it. */
  subject: Adjustable;
  unit: "count" | "round";
  /** The side whose win rate is aimed at. */
  side: SideId;
  /** A higher value is likely to lower that rate. */
  isHigherHarder: boolean;
  /** The highest value that a battle can hold. */
  limit: number;
  labelAt(value: number): string;
  /** Only a count takes a `competence`. */
  scenarioAt(value: number, competence?: BalanceTrial["competence"]): Scenario;
}

export function leverOf(scenario: Scenario, { ship, arrival, deadline }: Adjustable): Lever {
  if ([ship, arrival, deadline].filter((given) => given !== undefined).length !== 1)
    throw new InputError('Balance changes one thing: give "ship", "arrival" or "deadline".');
  const state = musteredState(rulesNamed(scenario.rules), scenario);
  if (ship !== undefined) return countLever(scenario, state, specNamed(scenario, ship));
  if (arrival !== undefined) return waveLever(scenario, state, specNamed(scenario, arrival));
  return deadlineLever(scenario, state, deadlineNamed(scenario, deadline));
}

function countLever(scenario: Scenario, state: State, spec: ShipSpec): Lever {
  if (spec.arrives === "on cue")
    throw new InputError(`${spec.name} arrives on cue, so a forecast leaves it out. Give it a round.`);
  const enemies = enemiesOfShip(scenario, state, spec);
  const specs = scenario.sides.flatMap(({ ships }) => ships);
  return {
    subject: { ship: spec.name },
    unit: "count",
    side: enemies.find((side) => at(state.sides, side).players) ?? at(enemies, 0),
    isHigherHarder: true,
    limit: LIMITS.ships - sumOf(specs, (other) => (other === spec ? 0 : (other.count ?? 1))),
    labelAt: (count) => `${count} × ${spec.name}`,
    scenarioAt: (count, competence) => withKeys(scenario, [spec], { ...competence?.keys, count }),
  };
}

function waveLever(scenario: Scenario, state: State, spec: ShipSpec): Lever {
  const wave = wavesIn(scenario).find((ships) => ships.includes(spec)) ?? [spec];
  const side = viewpointIn(state);
  return {
    subject: { arrival: spec.name },
    unit: "round",
    side,
    isHigherHarder: !enemiesOfShip(scenario, state, spec).includes(side),
    limit: LIMITS.rounds,
    labelAt: (round) => `${listed(wave.map(({ name }) => name))} in round ${round}`,
    scenarioAt: (arrives) => withKeys(scenario, wave, { arrives }),
  };
}

/** Every objective that is due in that round moves with it, whoever's it is. */
function deadlineLever(scenario: Scenario, state: State, deadline: number): Lever {
  const side = viewpointIn(state);
  const isDue = (objective: ObjectiveSpec): boolean => deadlineOf(objective) === deadline;
  const due = scenario.sides.flatMap(({ objectives = [] }, owner) =>
    objectives
      .filter((objective) => isDue(objective) && !objective.optional)
      .map((objective) => ({ ...objective, isOurs: campOf(state, side).includes(owner) })),
  );
  const { isOurs, survive, protect } = due.find((objective) => objective.isOurs) ?? at(due, 0);
  const mustLast = survive !== undefined || protect !== undefined;
  return {
    subject: { deadline },
    unit: "round",
    side,
    isHigherHarder: isOurs === mustLast,
    limit: LIMITS.rounds,
    labelAt: (round) => `Deadline in round ${round}`,
    scenarioAt: (round) => ({
      ...scenario,
      sides: scenario.sides.map((each) => ({
        ...each,
        objectives: each.objectives?.map((objective) =>
          isDue(objective) ? { ...objective, [deadlineKey(objective)]: round } : objective,
        ),
      })),
    }),
  };
}

function withKeys(scenario: Scenario, specs: readonly ShipSpec[], keys: Partial<ShipSpec>): Scenario {
  const sides = scenario.sides.map((side) => ({
    ...side,
    ships: side.ships.map((ship) => (specs.includes(ship) ? { ...ship, ...keys } : ship)),
  }));
  return { ...scenario, sides };
}

function enemiesOfShip({ sides }: Scenario, state: State, spec: ShipSpec): SideId[] {
  const side = sides.findIndex(({ ships }) => ships.includes(spec));
  const enemies = enemiesOf(state, side);
  if (enemies.length === 0) throw new InputError(`${spec.name} is neutral, so no side faces it.`);
  return enemies;
}

/** "Jackal" and "Jackal 2" both name the entry that makes the Jackals. */
function specNamed({ sides }: Scenario, typed: string): ShipSpec {
  const specs = sides.flatMap(({ ships }) => ships);
  const isIt = (name: string): boolean => fold(name) === fold(typed);
  const spec =
    specs.find(({ name }) => name === typed) ??
    specs.find(({ name }) => isIt(name)) ??
    specs.find((candidate) => namesOf(candidate).some(isIt));
  if (spec) return spec;
  const names = specs.map(({ name }) => name);
  throw new InputError(`There is no ship called ${quoted(typed)}.${guessAt(typed, names)}`);
}

function deadlineNamed(scenario: Scenario, typed: Adjustable["deadline"]): number {
  const rounds = deadlinesIn(scenario);
  if (rounds.length === 0)
    throw new InputError('There is no deadline to move: no required objective has "by" or "survive".');
  const round = typed === true && rounds.length === 1 ? rounds[0] : rounds.find((each) => each === typed);
  if (round === undefined)
    throw new InputError(`Say which deadline to move, by its round: ${listed(rounds.map(String), "or")}.`);
  return round;
}
