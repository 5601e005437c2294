import { beforeAll, describe, expect, test, vi } from "vitest";
import { times } from "../../src/base/lists.js";
import { battleSeed } from "../../src/dice/hash.js";
import { shipInKey } from "../../src/engine/keys.js";
import { aceChoice } from "../../src/engine/look-ahead/ace.js";
import { PlayOuts } from "../../src/engine/look-ahead/trial.js";
import { timeLeftText } from "../../src/forecast/tables.js";
import {
  type Battle,
  exampleNamed,
  forecast,
  openBattle,
  readScenario,
  runBattle,
  startBattle,
  viewOf,
} from "../../src/index.js";
import { startingBattle } from "../../src/rules/battles.js";
import { DEADLINE_SHIPS, deadline } from "../support/deadline.js";

const isLookAhead = ({ reason }) => reason?.startsWith("looking ahead");

/** The first choice for which the ace leaves `standard`. Its reason counts play-outs, so any leak would show there. */
function departureIn(battle) {
  const { key, answer, reason } = battle.steps
    .flatMap(({ answers }) => answers?.choices ?? [])
    .find(isLookAhead);
  return { key, answer, reason };
}

/** Only the first round is played, since every choice costs hundreds of play-outs. */
function flown(battle, options = {}) {
  battle.autoplay("battle", { rounds: 1, ...options });
  return battle;
}

describe.each(Object.keys(DEADLINE_SHIPS))("an ace under %s", (rules) => {
  const start = (changes) => startBattle(deadline(rules, changes), { seed: 1, people: ["Hunters"] });
  let played: Battle;
  beforeAll(() => {
    played = flown(start());
  });

  test("fires on the ship whose deadline is now, where standard takes the easier one and fails", () => {
    const targetIn = ({ log }) =>
      log.map(({ text }) => /^Hunter.* fires.* at (\w+)/.exec(text)?.[1]).find(Boolean);
    expect(targetIn(viewOf(flown(start({ doctrine: "standard" }))))).toBe("Easy");
    expect(targetIn(viewOf(played))).toBe("Urgent");
  });

  test("gives its reason to the game master and its own side alone", () => {
    const reasonsFor = (viewer) => viewOf(played, viewer).log.filter(isLookAhead);
    expect(reasonsFor("game master")[0].reason).toMatch(/won \d+ of \d+ battles, and the usual choice \d+$/);
    expect(reasonsFor(0)).toHaveLength(reasonsFor("game master").length);
    expect([...reasonsFor(1), ...reasonsFor("onlooker")]).toEqual([]);
  });

  test("knows nothing of the enemy's secrets", () => {
    const { urgent, tough } = DEADLINE_SHIPS[rules];
    const stranger = { ...urgent, name: "Stranger", visibility: "visible" };
    const secrets = {
      others: [
        { ...stranger, ...tough },
        { ...urgent, name: "Latecomer", arrives: 2 },
      ],
      objectives: [{ survive: 1, secret: true }],
    };
    expect(departureIn(flown(start(secrets)))).toEqual(departureIn(flown(start({ others: [stranger] }))));
  });

  test("knows nothing of the dice to come", () => {
    const { key } = departureIn(played);
    const battle = start();
    while (battle.requests[0].key !== key) battle.delegate(battle.requests[0].key);
    const [one, other] = [2, 3].map((seed) => departureIn(flown(openBattle(battle.save()), { seed })));
    expect(one).toEqual(other);
  });

  test("fights one battle from one seed: at the table, in a run, in a forecast, and after reopening and undo", () => {
    const scenario = deadline(rules);
    const seeds = times(2, (index) => battleSeed(5, index));
    const tables = seeds.map((seed) => startBattle(scenario, { seed, people: [], rounds: 1 }));
    const answers = tables
      .flatMap(({ steps }) => steps)
      .flatMap(({ answers }) => (answers ? [...answers.choices, ...answers.casts] : []));
    expect(forecast(scenario, { battles: 2, seed: 5, rounds: 1 })).toMatchObject({
      lookAhead: true,
      answers: answers.length,
    });
    const reasonsIn = ({ log }) => log.filter(isLookAhead).map(({ reason }) => reason);
    expect(reasonsIn(runBattle(scenario, { seed: seeds[0], rounds: 1 }))).toEqual(
      reasonsIn(viewOf(tables[0])),
    );

    const reopened = openBattle(JSON.stringify(played.save()));
    reopened.undo();
    expect(viewOf(reopened).prompts[0].plans).not.toEqual([]);
    expect(viewOf(flown(reopened)).log).toEqual(viewOf(played).log);
  });

  test("flies as standard in a forecast without look-ahead", () => {
    const options = { battles: 10, seed: 1, lookAhead: false };
    const [ace, standard] = ["ace", "standard"].map((doctrine) =>
      forecast(deadline(rules, { doctrine }), options),
    );
    expect(ace).toMatchObject({ lookAhead: false, lengths: standard.lengths, answers: standard.answers });
    expect(standard).not.toHaveProperty("lookAhead");
  });
});

test("an ace's thinking can be put down after every play-out", () => {
  const pausesOf = (doctrine) =>
    [...startingBattle(deadline("psiwars", { doctrine }), { seed: 1, people: [], rounds: 1 })].length;
  // It leaves the usual answer only after 12 play-outs of that and of its own.
  expect(pausesOf("ace")).toBeGreaterThan(pausesOf("standard") + 24);
});

test.each(["ice-field", "toll-gate", "spice-run"])(
  "an ace in %s knows nothing of the enemy's secret dice",
  (name) => {
    const scenario = exampleNamed(name);
    for (const ship of scenario.sides.flatMap(({ ships }) => ships)) ship.visibility = "visible";
    const battle = startBattle(readScenario(scenario), {
      seed: 1,
      people: scenario.sides.map(({ name }) => name),
    });
    const isOurs = (ship) =>
      battle.state.ships[ship].side === battle.state.ships[battle.requests[0].ship].side;
    const isSecret = ({ key }) => !isOurs(shipInKey(key));

    /** How the first play-out ends, with the secret dice as they fell or all showing 1. */
    const playedOut = ({ isChanged }) => {
      const [position, state] = structuredClone([battle.position, battle.state]);
      if (isChanged) for (const cast of position.unfinished.casts.filter(isSecret)) cast.faces.fill(1);
      for (const { ships } of [position.state, state])
        for (const ship of ships)
          if (isOurs(ship.id)) Object.assign(ship, { doctrine: "ace", autopilot: true });
      const play = vi.spyOn(PlayOuts.prototype, "play");
      const thinking = aceChoice(battle.rules, position, state, { ...battle.requests[0], unattended: false });
      while (play.mock.results.length === 0 && !thinking.next().done);
      const end = play.mock.results[0]?.value;
      play.mockRestore();
      return end;
    };

    let compared = 0;
    for (; compared < 6 && !battle.state.outcome; battle.delegate(battle.requests[0].key)) {
      if (!battle.position.unfinished.casts.some(isSecret)) continue;
      const end = playedOut({ isChanged: false });
      expect(playedOut({ isChanged: true })).toEqual(end);
      if (end) compared++;
    }
    expect(compared).toBeGreaterThan(1);
  },
);

test("an Expanse ace knows nothing of the course that an enemy has declared", () => {
  const afterDeclaring = (course) => {
    const battle = startBattle(deadline("expanse"), { seed: 1, people: ["Hunters", "Quarry"] });
    const request = (ship) =>
      battle.requests.find((each) => each.ship === ship && each.question.kind === "maneuver");
    while (!request(0)) battle.delegate(battle.requests[0].key);
    battle.answer(request(2).key, request(2).suggestion.answer.with(0, course));
    battle.delegate(request(0).key);
    return battle.position.unfinished.choices.find(({ key }) => key.startsWith("1/maneuver/0"));
  };
  expect(afterDeclaring("open")).toEqual(afterDeclaring("hold"));
});

test.each([
  [4, 100, 2_000, "about 50 seconds"],
  [4, 100, 20_000, "about 8 minutes"],
  [10, 2_000, 60_000, "about 3 hours"],
  [99, 100, 1_000, "about 5 seconds"],
])("%i of %i battles in %i ms leave %s", (battles, planned, milliseconds, text) => {
  expect(timeLeftText({ battles, planned }, milliseconds)).toBe(text);
});
