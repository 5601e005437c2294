// Given the same public outcomes, two battles that differ only in a secret send a seat the same bytes.
import { describe, expect, test } from "vitest";
import { Battle } from "../../src/engine/battle.js";
import { editableOn } from "../../src/engine/edits/editable.js";
import { RULESETS } from "../../src/rules/index.js";
import { generatedScenarios, whims } from "../support/generate.js";
import { IN_PLAIN_SIGHT } from "./in-plain-sight.js";
import { expectSameBytes, expectTrueOddsOrNone, moveBoth, playOutsIn, Twin } from "./twins.js";

const SCALE = Number(process.env.SECRETS_SCALE ?? 1);
const MOVES = 25;

function isSecret(rules, { visibility }, key) {
  const { doings, looks } = IN_PLAIN_SIGHT[rules.id];
  return !["status", "hidden", "visibility", ...doings, ...(visibility === "contact" ? [] : looks)].includes(
    key,
  );
}

const someValue = (field, { below, oneOf }) =>
  field.type === "amount" ? field.min + below(Math.min(field.max - field.min + 1, 12)) : oneOf(field.options);
const anyPicks = ({ fields }, { below }) => fields.map(({ options }) => below(options.length));
const legalPicks = ({ fields }, { oneOf }) =>
  fields.map(({ options }) => oneOf(options.flatMap(({ bar }, place) => (bar ? [] : place))));
const isEnemy = ({ state }, { ship }) => state.ships[ship].side !== 0;

/** Nobody types the dice of an unnamed Expanse crew, so they would differ between twins. */
function leaveNoDieToTheSeed({ rules, sides }) {
  if (rules !== "expanse") return;
  for (const ship of sides.flatMap(({ ships }) => ships)) {
    ship.unnamedHarm = 30;
    if (ship.crew.length === 0) ship.crew = [{ name: "Ash", health: 30, armor: 0 }];
  }
}

/** The next move for both twins: the first open request, answered with the same dice or the same picks. */
function sameAnswer([first], whim) {
  const [prompt] = first.gameMaster.screen.prompts;
  const choices = prompt.type === "question" && [
    whim.below(3) ? prompt.suggestion.picks : legalPicks(prompt, whim),
    prompt.suggestion.picks,
  ];
  return (twin) => {
    const [request] = twin.battle.requests;
    if (request?.type === "roll") twin.answer(0, { type: "dice", dice: twin.facesFor(request) });
    else if (request && choices) choices.some((picks) => !twin.answer(0, { type: "answer", picks }).refused);
  };
}

/** The players also try out a form, barred options and all, and must get the same odds. */
const tryingOptions = ([first], whim) => ({
  picksToTry: () =>
    first.guests[0].screen.prompts
      .slice(0, 1)
      .flatMap((prompt) => (prompt.fields ? [anyPicks(prompt, whim)] : [])),
});

describe.each(RULESETS.map((rules) => [rules.id, rules]))("%s", (_, rules) => {
  /** Runs `play` on generated scenarios. It returns how many moves it compared, which must come to `least`. */
  async function forAll({ count, seed, least, missions = true }, play) {
    let compared = 0;
    const scenarios = await generatedScenarios(rules, {
      count: count * SCALE,
      seed,
      doctrine: "standard",
      missions,
    });
    for (const [index, scenario] of scenarios.entries()) {
      for (const [place, side] of scenario.sides.entries()) {
        side.players = place === 0;
        // These tests keep secrets on every other side, and an ally keeps none.
        if (side.allies?.includes(scenario.sides[0].name)) {
          for (const each of scenario.sides)
            Object.assign(each, { allies: undefined, objectives: undefined });
          for (const ship of scenario.sides.flatMap(({ ships }) => ships)) ship.orders = undefined;
        }
        for (const ship of side.ships) ship.hidden = false;
      }
      compared += play(scenario, whims(index), index);
    }
    if (process.env.SECRETS_COUNT) console.log(rules.id, expect.getState().currentTestName, compared);
    expect(compared).toBeGreaterThanOrEqual(least);
  }

  const enemiesIn = (scenario) => scenario.sides.slice(1).flatMap(({ ships }) => ships);
  const everyone = (scenario) => scenario.sides.map(({ name }) => name);
  const twinsOf = (battle) => [new Twin(battle), new Twin(battle)];
  const isOn = (twins) => twins.every(({ battle }) => battle.requests.length > 0);

  /** Plays on unwatched until `isDue`, and gives the number of moves that took, up to `most`. */
  function skipUntil(twin, isDue, most, whim) {
    let moves = 0;
    if (!isDue())
      twin.skip(() => {
        for (; moves < most && isOn([twin]) && !isDue(); moves++) sameAnswer([twin], whim)(twin);
      });
    return moves;
  }

  test("the seed", () =>
    forAll({ count: 3, seed: 1, least: 40 }, (scenario, whim) => {
      leaveNoDieToTheSeed(scenario);
      const twins = [1234567, 7654321].map(
        (seed) =>
          new Twin(Battle.start(rules, scenario, { seed, people: everyone(scenario), ownDice: true })),
      );
      let moves = 0;
      for (; moves < MOVES && isOn(twins); moves++)
        expect(moveBoth(twins, sameAnswer(twins, whim))).toBe(true);
      return moves;
    }));

  test("an enemy's unrevealed numbers, damage and crew", () =>
    forAll({ count: 8, seed: 2, least: 60 }, (scenario, whim, seed) => {
      for (const ship of enemiesIn(scenario)) {
        ship.visibility = seed % 3 ? "visible" : "contact";
        for (const [place, member] of (ship.crew ?? []).entries()) member.name = `Stranger ${place}`;
      }
      const changeNumbers = ({ battle, gameMaster }) => {
        // Redoing a step gives its offers new numbers, whatever was changed.
        if (battle.offers.length > 0) return;
        for (let count = 0; count < 4; count++) {
          const ship = whim.oneOf(battle.state.ships.filter(({ side }) => side !== 0));
          const { path, field } = whim.oneOf(
            editableOn(rules, ship).filter(({ path }) => isSecret(rules, ship, path[0])),
          );
          const edit = { type: "set", ship: ship.id, path, value: someValue(field, whim) };
          gameMaster.move("edit", { edit, when: "redo the step" });
        }
      };
      let twins = twinsOf(Battle.start(rules, scenario, { seed, ownDice: true }));
      let compared = 0;
      for (let moves = 0; moves < MOVES && isOn(twins); moves++) {
        const isAlike =
          moveBoth(twins, (twin, index) => index === 1 && moves % 3 === 0 && changeNumbers(twin)) &&
          isOn(twins) &&
          moveBoth(twins, sameAnswer(twins, whim), tryingOptions(twins, whim));
        expect(JSON.stringify(twins[0].guests[0].screen)).not.toContain("Stranger");
        expectTrueOddsOrNone(twins[1]);
        if (isAlike) compared++;
        else twins = twinsOf(twins[0].battle);
      }
      return compared;
    }));

  test("what kind of ship a contact is", () =>
    forAll({ count: 5, seed: 7, least: 5, missions: false }, (scenario, whim, seed) => {
      const twins = [0, 1].map((index) => {
        const design = rules.format.ship.parse(
          rules.format.ships[(seed + index) % rules.format.ships.length],
        );
        const ships = [{ ...design, name: "Stranger", hidden: false, visibility: "contact" }];
        const sides = scenario.sides.with(1, { ...scenario.sides[1], ships });
        return new Twin(Battle.start(rules, { ...scenario, sides }, { seed, ownDice: true }));
      });
      let moves = 0;
      let move = () => {};
      while (moves < MOVES && moveBoth(twins, move, { since: 0 }) && isOn(twins)) {
        move = sameAnswer(twins, whim);
        moves++;
      }
      return moves;
    }));

  test("a secret roll", () =>
    forAll({ count: 4, seed: 3, least: 8 }, (scenario, whim, seed) => {
      const battle = Battle.start(rules, scenario, { seed, people: everyone(scenario), ownDice: true });
      battle.edit({ type: "secret rolls", on: true });
      let twins = twinsOf(battle);
      let compared = 0;
      for (let moves = 0; moves < 2 * MOVES && isOn(twins); moves++) {
        const [request] = twins[0].battle.requests;
        const isTheirRoll = request.type === "roll" && isEnemy(twins[0].battle, request);
        const rollApart = (twin, luck) =>
          twin.answer(0, { type: "dice", dice: twin.facesFor(request, luck) });
        // These enemies are fully known, so whatever a roll does to a ship is public.
        // What an action achieved is told before the choice, such as of a zone, that puts it on a ship.
        const alsoPublic = ({ battle: { state, requests, log } }) => [
          state.ships,
          requests.map(({ key }) => key),
          log.findLast(({ event }) => event.type === "task")?.event.amount,
        ];
        if (moveBoth(twins, isTheirRoll ? rollApart : sameAnswer(twins, whim), { alsoPublic }))
          compared += isTheirRoll;
        else twins = twinsOf(twins[0].battle);
      }
      return compared;
    }));

  test("an enemy's pending declaration", () =>
    forAll({ count: 4, seed: 4, least: 0 }, (scenario, whim, seed) => {
      const twin = new Twin(Battle.start(rules, scenario, { seed, people: everyone(scenario) }));
      let compared = 0;
      const enemysPlace = () => twin.battle.requests.findIndex((request) => isEnemy(twin.battle, request));
      const isDue = () => enemysPlace() >= 0 && twin.battle.requests.length > 1;
      for (let moves = 0; ; moves++) {
        moves += skipUntil(twin, isDue, MOVES - moves, whim);
        if (moves >= MOVES || !isDue()) break;
        const place = enemysPlace();
        // Whatever it declares, the seats are sent nothing at all.
        twin.takeBytes();
        const playOuts = playOutsIn(twin);
        twin.answer(place, {
          type: "answer",
          picks: legalPicks(twin.gameMaster.screen.prompts[place], whim),
        });
        expect([twin.takeBytes(), playOutsIn(twin)]).toEqual([[], playOuts]);
        compared++;
      }
      return compared;
    }));

  /** The same scenario with a hidden ship, which is listed first so that it shifts its side's ids. */
  function withLurker(scenario) {
    const lurking = structuredClone(scenario);
    const { ships } = lurking.sides[1];
    ships.unshift({
      ...enemiesIn(scenario).at(-1),
      name: "Lurker",
      count: 1,
      hidden: true,
      formation: undefined,
      arrives: undefined,
      orders: undefined,
      range: undefined,
      tasks: undefined,
    });
    return lurking;
  }

  function twinFor(scenario, seed, { isLurkerFlown }) {
    const battle = Battle.start(rules, scenario, { seed, people: everyone(scenario), ownDice: true });
    const lurker = battle.state.ships.find(({ hidden }) => hidden);
    if (lurker && !isLurkerFlown)
      battle.edit({ type: "control", ships: [lurker.id], autopilot: true, ownDice: false }, "redo the step");
    return new Twin(battle);
  }
  const isLurking = ({ battle }) =>
    battle.state.ships.some(({ name, hidden }) => hidden && name === "Lurker");

  test("a hidden ship", () =>
    forAll({ count: 8, seed: 5, least: 20 }, (scenario, whim, seed) => {
      leaveNoDieToTheSeed(scenario);
      const twins = [scenario, withLurker(scenario)].map((each) =>
        twinFor(each, seed, { isLurkerFlown: false }),
      );
      // Once it acts on another ship, that ship may feel it.
      const keepsToItself = ({ battle: { state, log } }) =>
        !log.some(
          ({ event }) =>
            state.ships[event.ship]?.hidden &&
            event.target !== undefined &&
            state.ships[event.target].side !== 1,
        );
      let moves = 0;
      for (; moves < MOVES && isOn(twins) && isLurking(twins[1]) && keepsToItself(twins[1]); moves++) {
        expectSameBytes(twins, tryingOptions(twins, whim).picksToTry());
        twins.forEach(sameAnswer(twins, whim));
      }
      return moves;
    }));

  /** Plays a scenario beside a copy with a secret added, for as long as `isKept` holds of the copy's battle. */
  function withSecret(scenario, whim, seed, add, isKept) {
    leaveNoDieToTheSeed(scenario);
    const secretive = structuredClone(scenario);
    add(secretive);
    const twins = [scenario, secretive].map(
      (each) => new Twin(Battle.start(rules, each, { seed, people: everyone(scenario), ownDice: true })),
    );
    let moves = 0;
    for (; moves < MOVES && isOn(twins) && isKept(twins[1].battle); moves++) {
      expectSameBytes(twins, tryingOptions(twins, whim).picksToTry());
      twins.forEach(sameAnswer(twins, whim));
    }
    return moves;
  }
  const latecomer = ({ sides }, keys) => ({
    ...sides[1].ships[0],
    ...{
      name: "Lurker",
      count: 1,
      formation: undefined,
      orders: undefined,
      range: undefined,
      tasks: undefined,
    },
    ...keys,
  });
  const newSide = (ships) => ({ name: "Lurkers", players: false, doctrine: "standard", ships });

  test("a secret objective", () =>
    forAll({ count: 3, seed: 8, least: 30 }, (scenario, whim, seed) => {
      const secret = {
        capture: [scenario.sides[0].ships[0].name],
        by: 1 + seed,
        optional: true,
        secret: true,
      };
      const add = ({ sides }) => {
        sides[1].objectives = [secret, ...(sides[1].objectives ?? [])];
      };
      return withSecret(scenario, whim, seed, add, () => true);
    }));

  test("an unannounced wave, of a side that is known or of one that is not", () =>
    forAll({ count: 4, seed: 9, least: 30 }, (scenario, whim, seed) => {
      const wave = latecomer(scenario, { arrives: seed < 2 ? 3 : "on cue" });
      const add = ({ sides }) =>
        seed % 2 ? sides.splice(1, 0, newSide([wave])) : sides[1].ships.unshift(wave);
      return withSecret(scenario, whim, seed, add, ({ state }) =>
        state.arrivals.some(({ name }) => name === "Lurker"),
      );
    }));

  test("an undetected ship that is its side's only one", () =>
    forAll({ count: 5, seed: 10, least: 10 }, (scenario, whim, seed) => {
      const add = (each) =>
        each.sides.push(newSide([latecomer(each, { hidden: true, orders: { holdFire: true } })]));
      return withSecret(scenario, whim, seed, add, (battle) => isLurking({ battle }));
    }));

  test("a hidden ship's turn shows nothing", () =>
    forAll({ count: 20, seed: 6, least: 8 }, (scenario, whim, seed) => {
      const twin = twinFor(withLurker(scenario), seed, { isLurkerFlown: true });
      const lurkersPlace = () =>
        twin.battle.requests.findIndex(({ ship }) => twin.battle.state.ships[ship].hidden);
      let compared = 0;
      for (let moves = 0; ; moves++) {
        moves += skipUntil(twin, () => lurkersPlace() >= 0 || !isLurking(twin), 2 * MOVES - moves, whim);
        const place = lurkersPlace();
        if (moves >= 2 * MOVES || place < 0 || !isLurking(twin)) break;
        const showsATurn = ({ screen }) => screen.board.stages.some(({ status }) => status === "now");
        expect(showsATurn(twin.guests[0]), "a gap in the turn order").toBe(showsATurn(twin.gameMaster));
        const [prompt, request] = [twin.gameMaster.screen.prompts[place], twin.battle.requests[place]];
        const since = twin.battle.finishedLog.length;
        const [before, others] = [twin.publicOutcomes(since), twin.battle.requests.length - 1];
        twin.takeBytes();
        twin.answer(
          place,
          prompt.fields
            ? { type: "answer", picks: legalPicks(prompt, whim) }
            : { type: "dice", dice: twin.facesFor(request) },
        );
        const isStillItsTurn = others > 0 || lurkersPlace() >= 0;
        // A ship that it acts on may feel it.
        const isFelt = twin.battle.log
          .slice(since)
          .some(({ event }) => twin.battle.state.ships[event.target]?.side === 0);
        if (
          isFelt ||
          !isStillItsTurn ||
          JSON.stringify(twin.publicOutcomes(since)) !== JSON.stringify(before)
        )
          continue;
        expect(twin.takeBytes()).toEqual([]);
        compared++;
      }
      return compared;
    }));
});
