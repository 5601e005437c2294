// Generated battles under `random`, watched for faults and for what they never reach. `npm run soak` runs many.
import { battleSeed } from "../../src/dice/hash.js";
import { barsAgainst } from "../../src/engine/autopilot.js";
import { fieldsOf, flatAnswer, leavesChoice, valuesOf } from "../../src/engine/forms.js";
import { Keys } from "../../src/engine/keys.js";
import { DEFAULT_ROUNDS, playStep } from "../../src/engine/round.js";
import { startingState } from "../../src/engine/setup.js";
import { Sight } from "../../src/engine/sight.js";
import { SwiftTable } from "../../src/engine/swift-table.js";
import { generatedScenarios } from "../support/generate.js";

/** Making a scenario costs more than fighting it, so each is fought with this many seeds. */
const BATTLES_PER_SCENARIO = 5;
/** Steps and answers in one round, far beyond what the largest generated battle needs. */
const STALLED = 50_000;
const BROKEN_TEXT = /undefined|NaN|\[object|Infinity/;

class WatchedTable extends SwiftTable {
  unlogged = false;
  #round = 0;
  #work = 0;

  constructor(rules, state, keys, seen) {
    super(rules, state, keys);
    Object.assign(this, { seen, sight: new Sight(state, "game master") });
  }

  /** Called for every step and answer, so that a round or a step that never ends is an error and not a hang. */
  tick() {
    if (this.state.round !== this.#round) this.#work = 0;
    this.#round = this.state.round;
    if (++this.#work > STALLED) throw new Error(`round ${this.#round} never ends`);
  }

  choose(question) {
    this.tick();
    if (!this.seen) return super.choose(question);
    const { kind, input } = question;
    const shaped = super.choose(question);
    const answer = flatAnswer(input, shaped);
    const [bar] = barsAgainst(this.rules, this.state, question, answer);
    if (bar) throw new Error(`"${kind}" was answered ${JSON.stringify(answer)}, although ${bar.reason}`);
    if (leavesChoice(input)) this.seen.questions.add(kind);
    // "fire 5" is the same kind of option as "fire 0", and "faulty drive" as "faulty torpedo".
    const words = (values) =>
      values
        .filter((value) => typeof value === "string")
        .map((word) => `${kind}: ${word.replace(/ \d+$|(?<=^faulty) .*/, "")}`);
    for (const word of words(fieldsOf(input).flatMap(({ options = [] }) => options)))
      this.seen.offered.add(word);
    for (const word of words(valuesOf(answer))) this.seen.taken.add(word);
    return shaped;
  }

  roll(mechanic, roll) {
    this.tick();
    return super.roll(mechanic, roll);
  }

  log(event) {
    if (!this.seen) return;
    this.seen.events.add(event.type);
    const sentence = this.rules.presenter.narration[event.type]?.(event, this.sight) ?? "";
    if (BROKEN_TEXT.test(sentence)) throw new Error(`"${event.type}" reads: ${sentence}`);
  }
}

function fight(rules, scenario, seed, seen) {
  const state = startingState(rules, scenario);
  const keys = new Keys(seed);
  const table = new WatchedTable(rules, state, keys, seen);
  while (!state.outcome && state.round <= DEFAULT_ROUNDS) {
    keys.enterRound(state.round);
    table.tick();
    playStep(rules, state, table);
  }
  rules.stateSchema.parse(state);
  return { answers: table.answers, unfinished: Number(!state.outcome) };
}

/**
 * Plain data, since it crosses between processes. With `checksOnce`, each answer and sentence is checked only in a
 * scenario's first battle, since that costs more than the fight.
 */
export async function soak(rules, { battles, seed, checksOnce = false }) {
  const scenarios = await generatedScenarios(rules, {
    count: Math.ceil(battles / BATTLES_PER_SCENARIO),
    seed,
    missions: true,
  });
  const seen = { events: new Set(), questions: new Set(), offered: new Set(), taken: new Set() };
  const result = { battles, answers: 0, unfinished: 0, faults: [] };
  for (let index = 0; index < battles; index++) {
    const scenario = scenarios[index % scenarios.length];
    try {
      const isChecked = !checksOnce || index < scenarios.length;
      const { answers, unfinished } = fight(rules, scenario, battleSeed(seed, index), isChecked && seen);
      result.answers += answers;
      result.unfinished += unfinished;
    } catch (error) {
      result.faults.push({
        message: error.message,
        stack: error.stack,
        seed: battleSeed(seed, index),
        scenario,
      });
    }
  }
  return { ...result, ...Object.fromEntries(Object.entries(seen).map(([name, set]) => [name, [...set]])) };
}

/** What the rule set has words for, or offered, that no battle of these results came to. */
export function neverReached({ presenter }, results) {
  const all = (list) => [...new Set(results.flatMap((result) => result[list]))];
  const missing = (wanted, list) => wanted.filter((item) => !all(list).includes(item));
  return {
    events: missing(Object.keys(presenter.narration), "events"),
    questions: missing(Object.keys(presenter.prompts), "questions"),
    options: missing(all("offered"), "taken"),
  };
}
