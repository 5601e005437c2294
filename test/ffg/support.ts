import { countOf } from "../../src/base/lists.js";
import { barsAgainst } from "../../src/engine/autopilot.js";
import { answerFrom, fieldsOf, shapedAnswer } from "../../src/engine/forms.js";
import { spendFor } from "../../src/engine/modifiers/standing.js";
import { barOn } from "../../src/engine/question.js";
import { bandBetween } from "../../src/engine/ranges.js";
import { playStep } from "../../src/engine/round.js";
import { startingState } from "../../src/engine/setup.js";
import { ffg } from "../../src/rules/ffg/index.js";
import { turnQuestion } from "../../src/rules/ffg/round/menu.js";
import { beginTurn, endTurn } from "../../src/rules/ffg/round/turn.js";
import { BANDS } from "../../src/rules/ffg/tables.js";
import { whims } from "../support/generate.js";
import { rehearse } from "../support/rehearsal.js";

export const [FORE, AFT, PORT] = [0, 1, 2, 3];
export const [CLOSE, SHORT, MEDIUM, LONG, EXTREME] = [0, 1, 2, 3, 4];
export const NONE = -1;

export const gun = (keys = {}) => ({ name: "gun", damage: 6, critical: 3, range: "extreme", ...keys });

/** Someone who rolls 3 Proficiency and 2 Ability dice for everything, so that a test can ask for any result. */
export function expert(name, role, keys = {}) {
  const characteristics = { brawn: 5, agility: 5, intellect: 5, cunning: 5, willpower: 5, presence: 5 };
  const skills = "piloting gunnery mechanics computers astrogation perception leadership athletics".split(
    " ",
  );
  return {
    name,
    role,
    ...characteristics,
    ...Object.fromEntries(skills.map((skill) => [skill, 3])),
    ...keys,
  };
}

const PLAIN = { silhouette: 3, speed: 5, armor: 3, hull: 20, strain: 20, weapons: [gun()] };

/** Sides of plain sentries, as `{ Side: { Ship: keys } }`, before initiative. The first side is the players'. */
export function lineUp(sides, { range = "close", settings = {}, ...keys } = {}) {
  return rehearse({
    rules: "ffg",
    range,
    settings,
    ...keys,
    sides: Object.entries(sides).map(([name, ships], index) => ({
      name,
      players: index === 0,
      doctrine: "sentry",
      ships: Object.entries(ships).map(([name, keys]) => ({
        name,
        ...PLAIN,
        ...(!keys.crew && { competence: { characteristic: 5, ranks: 3 } }),
        ...keys,
      })),
    })),
  });
}

/** An answer to a form for spending symbols. Any die goes to `ally`, or else to the roller. */
export const buying =
  (spends, ally) =>
  ({ spendOptions, input }) => {
    const missing = spends.find(
      (spend) => spend !== "narrate" && !spendOptions.some(({ name }) => name === spend),
    );
    if (missing) throw new Error(`${missing} is not on offer`);
    return spendOptions.flatMap(({ name }, row) => [
      countOf(spends, (spend) => spend === name),
      ...(input[row].ally ? [ally ?? input[row].ally.options[0]] : []),
    ]);
  };

/** A battle with no initiative order, in which a test gives a turn to whoever it likes. */
export function battle(sides, options = {}) {
  const fight = lineUp(sides, options);
  const { rules, state, ship } = fight;
  state.rolled = state.ships.length;
  const step = (dice = {}, answers = {}) => fight.play({ dice, answers, until: () => true });
  const endAnyTurn = () => state.turn && endTurn(state, state.turn);

  function turn(name, place = 0) {
    endAnyTurn();
    const actor = { state, ship: ship(name), place };
    state.slots = [{ ship: actor.ship.id, success: 0, advantage: 0, status: "taken" }];
    beginTurn(actor, 0, undefined);

    const question = () => turnQuestion(actor, state.turn);
    const answer = (activity, { at, weapon }) => {
      const { target: targets, weapon: weapons } = question().input;
      return [activity, at ? ship(at).id : targets.options[0], weapon ?? weapons.options[0]];
    };
    return {
      /** One maneuver or action. `roll` is the dice for its check, `buy` and `suffer` what its Advantage and its Threat are spent on. */
      does(activity, { at, weapon, roll, buy = [], suffer = [], ally, dice = {}, answers = {} } = {}) {
        const purpose = PURPOSES[activity] ?? "attack";
        return step(
          { ...(roll && { [purpose]: [roll] }), ...dice },
          {
            turn: [answer(activity, { at, weapon })],
            advantage: buy.length > 0 ? [buying(buy, ally)] : [],
            threat: suffer.length > 0 ? [buying(suffer, ally)] : [],
            ...answers,
          },
        );
      },
      /** Why they may not, if they may not. */
      bar: (activity, keys = {}) =>
        (
          barOn(question().input.activity, activity) ??
          barsAgainst(rules, state, question(), answer(activity, keys))[0]
        )?.reason,
    };
  }

  return {
    ...fight,
    red: ship("Red"),
    blue: ship("Blue"),
    turn,
    step,
    range: (one = "Red", other = "Blue") => BANDS[bandBetween(ship(one), ship(other))],
    setRange: (band, one = "Red", other = "Blue") =>
      rules.setRange(state, ship(one), ship(other), BANDS.indexOf(band)),
    /** One attack on a turn of its own. */
    shot: (name, roll, keys = {}) => turn(name).does("fire", { roll, ...keys }),
    endRound(dice = {}, answers = {}) {
      endAnyTurn();
      state.slots = [];
      return fight.play({ dice, answers });
    },
  };
}

export function duel({ red = {}, blue = {}, ...options } = {}) {
  return battle({ Red: { Red: red }, Blue: { Blue: blue } }, options);
}

/** A battle that is stepped by hand, with legal answers at random. Half its activities match `favoring`, if any can. */
export function randomPlay(scenario, seed, { favoring, onAnswer }) {
  const state = startingState(ffg, scenario);
  const { oneOf, below } = whims(seed);
  const someValue = ({ options, concessions = [] }) => {
    const favored = options.filter((value) => favoring.test(value));
    return oneOf(
      favored.length > 0 && below(2) ? favored : options.filter((value) => !concessions.includes(value)),
    );
  };

  function somePurchases(question) {
    const wishes = question.spendOptions.map(() =>
      someValue({ options: question.spendOptions.map(({ name }) => name) }),
    );
    const isLegal = (spends) => barsAgainst(ffg, state, question, buying(spends)(question)).length === 0;
    const spends = [];
    for (const wish of wishes) if (isLegal([...spends, wish])) spends.push(wish);
    return buying(spends)(question);
  }

  function someAnswer(question) {
    // The odds of an attack suppose that its zone is well chosen.
    if (question.kind === "zone") return ffg.doctrines.standard.zone(question, state).answer;
    const answer = question.spendOptions
      ? somePurchases(question)
      : answerFrom(question.input, fieldsOf(question.input).map(someValue));
    return barsAgainst(ffg, state, question, answer).length > 0 ? someAnswer(question) : answer;
  }

  function choose(question) {
    const answer = someAnswer(question);
    onAnswer?.(question, answer);
    return shapedAnswer(question.input, answer);
  }

  function step() {
    const seen = { events: [], rolls: [] };
    playStep(ffg, state, {
      choose,
      offer: choose,
      roll(mechanic, roll) {
        seen.rolls.push({
          purpose: roll.purpose,
          get chance() {
            return mechanic.chance(roll);
          },
        });
        spendFor(state, roll, ffg.rolls.spending);
        return mechanic.read(
          roll,
          mechanic.dice(roll).map(({ sides }) => 1 + below(sides)),
        );
      },
      log: (event) => seen.events.push(event),
    });
    return seen;
  }
  return { state, step };
}

const PURPOSES = {
  "full throttle": "Full Throttle",
  "improved full throttle": "Full Throttle",
  "brilliant evasion": "Brilliant Evasion",
  "corellian sendoff": "Corellian Sendoff",
  "field commander": "Field Commander",
  "on my order": "On My Order",
  "fire when ready": "Fire When Ready",
  "bad motivator": "Bad Motivator",
  "watch your back": "Watch Your Back",
  "target lock": "Target Lock",
  "repair strain": "Damage Control",
  "repair hull": "Damage Control",
  "repair critical": "Damage Control",
  "manual repairs": "Manual Repairs",
  restart: "emergency restart",
  "gain the advantage": "Gain the Advantage",
  "break free": "breaking free",
  "plot course": "Plot Course",
  copilot: "Copilot",
  jam: "Jamming",
  "break jamming": "breaking the jamming",
  "boost shields": "Boost Shields",
  "fire discipline": "Fire Discipline",
  scan: "Scan the Enemy",
  slice: "Slice Enemy's Systems",
  spoof: "Spoof Missiles",
  jump: "plotting a jump",
  search: "sensor sweep",
  work: "task",
  "form squadron": "forming a squadron",
  "attack formation": "attack formation",
  "blanket barrage": "Blanket Barrage",
};

/** The first roll's pool, in the notation of `broadside odds`: "3p 2a 2d". */
export function pool({ rolls: [{ dice }] }) {
  return ["proficiency", "ability", "boost", "challenge", "difficulty", "setback"]
    .map((kind) => [dice.filter((name) => name === kind).length, kind[0]])
    .flatMap(([count, letter]) => (count > 0 ? count + letter : []))
    .join(" ");
}

/** The most times that the roll's Advantage could have bought something. */
export function mostOf(seen, spend) {
  const { spendOptions, input } = seen.question("advantage");
  return input[spendOptions.findIndex(({ name }) => name === spend)].count.max;
}

/** What the first question of a kind offered. */
export function offered(seen, kind = "advantage") {
  const question = seen.question(kind);
  return question?.spendOptions?.map(({ name }) => name) ?? question?.input.options ?? [];
}

export const hitsOf = ({ events }) =>
  events.filter(({ type }) => type === "hit").map(({ through }) => through);
