import { expect, test } from "vitest";
import { narrative } from "../../src/dice/narrative/mechanic.js";
import { barsAgainst } from "../../src/engine/autopilot.js";
import { flatAnswer } from "../../src/engine/forms.js";
import { plansFor } from "../../src/engine/plans.js";
import { mayAnswer } from "../../src/host/seat.js";
import { exampleNamed, readScenario, startBattle } from "../../src/rules/battles.js";
import { ffg } from "../../src/rules/ffg/index.js";
import { viewOf } from "../../src/view/view.js";
import { confirm, paceOf } from "../support/confirms.js";
import { generatedScenarios } from "../support/generate.js";
import { expert, gun } from "./support.js";

const PLAIN = { silhouette: 3, speed: 5, currentSpeed: 3, armor: 3, hull: 40, strain: 20, weapons: [gun()] };
const CREW = [expert("Ann", "pilot"), expert("Bo", "gunner")];

function start(ours, theirs = [{ name: "Blue" }], options = {}) {
  const ships = (list) => list.map((keys) => ({ ...PLAIN, ...keys }));
  const sides = [
    { name: "Us", players: true, ships: ships(ours) },
    { name: "Them", doctrine: "sentry", ships: ships(theirs).map((ship) => ({ ...ship, weapons: [] })) },
  ];
  const battle = startBattle(readScenario({ rules: "ffg", range: "close", sides }), { seed: 1, ...options });
  while (battle.requests[0].type === "roll") battle.delegate(battle.requests[0].key);
  return battle;
}

const promptOf = (battle, viewer) => viewOf(battle, viewer).prompts[0];
const plansOf = (battle, aimAt) => plansFor(ffg, battle.state, battle.requests[0].question, aimAt);
const play = (battle, label, aimAt) =>
  battle.playPlan(
    battle.requests[0].key,
    plansOf(battle, aimAt).findIndex((plan) => plan.label === label),
    { aimAt },
  );

test("a slot has plans for everyone who may take it, and one confirm plays a whole turn", () => {
  const battle = start([{ name: "Red", crew: CREW }], undefined, { ownDice: true });
  expect(new Set(promptOf(battle).plans.map(({ who }) => who))).toEqual(new Set(["Ann", "Bo"]));
  battle.playPlan(
    battle.requests[0].key,
    promptOf(battle).plans.findIndex(({ who }) => who === "Bo"),
  );
  expect(battle.undoLabel).toBe("Bo: Aim and fire at Blue");
  battle.enterDice(battle.requests[0].key, "1s");
  expect(battle.state.ships[1].hullTrauma).toBe(4);
  expect(promptOf(battle).title).toBe("What does Ann do?");
});

test("pointing at a ship gives plans that are all about it", () => {
  const battle = start([{ name: "Red", crew: CREW }], [{ name: "Blue" }, { name: "Green" }]);
  const plans = plansOf(battle, 2);
  expect(plans.map(({ label }) => label)).toContain("Aim and fire at Green");
  expect(new Set(plans.map(({ target }) => target))).toEqual(new Set([2]));
});

test.each([
  ["free maneuver", "2a", "Left this turn: a free second maneuver"],
  ["pilot maneuver", "3a", "This one maneuver is free"],
])("a plan does not throw away a %s that its Advantage buys", (spend, roll, detail) => {
  const battle = start([{ name: "Red", crew: [CREW[0]] }], undefined, { ownDice: true });
  play(battle, "Aim and fire at Blue");
  battle.enterDice(battle.requests[0].key, roll);
  const { key, question } = battle.requests[0];
  const bought = question.spendOptions.map(({ name }, row) => ({
    count: Number(name === spend),
    ally: question.input[row].ally?.options[0],
  }));
  battle.answer(key, flatAnswer(question.input, bought));
  expect(promptOf(battle).detail).toContain(detail);
});

test("like ships with unnamed crews take one order for the round", () => {
  const battle = start([{ name: "Wing", count: 3 }], [{ name: "Blue" }, { name: "Green" }]);
  play(battle, "Every Wing: go for Green", 4);
  const attacks = battle.log
    .filter(({ event }) => event.type === "attack")
    .map(({ event }) => [event.ship, event.target]);
  expect(attacks).toEqual([
    [0, 4],
    [1, 4],
    [2, 4],
  ]);
  expect(battle.state.round).toBe(2);
});

test("a slot is put only to those who may take it", () => {
  const battle = start([
    { name: "Red", crew: CREW },
    { name: "Wing", crew: [expert("Cy", "pilot")] },
    { name: "Lost", crew: [expert("Di", "pilot")] },
  ]);
  battle.edit({ type: "set", ship: 2, path: ["status"], value: "destroyed" });
  do confirm(battle);
  while (battle.requests[0].question.kind !== "slot");
  const seats = [
    [0, 0],
    [0, 1],
    [1, 0],
    [2, 0],
  ].map(([ship, crew]) => ({ type: "crew", ship, crew }));
  expect(seats.map((seat) => mayAnswer(battle.state, seat, battle.requests[0]))).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("plans read the same whatever an unknown enemy's figures, and a hidden one is in none", () => {
  const against = (keys, ...more) =>
    promptOf(
      start([{ name: "Red", crew: CREW }], [{ name: "Blue", visibility: "visible", ...keys }, ...more]),
      0,
    ).plans;
  const plain = against({});
  expect(plain.find(({ label }) => label.includes("fire at")).chance).toBeNull();
  expect(against({ armor: 9, hull: 5, defense: { fore: 3 }, talents: ["Adversary 2"] })).toEqual(plain);
  expect(against({}, { name: "Lurker", hidden: true })).toEqual(plain);
});

test("over generated battles, the first plan is the autopilot's unless that would pass a slot, and every plan does what it says at the odds it shows", async () => {
  let played = 0;
  let rolled = 0;
  for (const [seed, scenario] of (
    await generatedScenarios(ffg, { count: 14, seed: 5, doctrine: "standard" })
  ).entries()) {
    const battle = startBattle(scenario, { seed, people: [scenario.sides[0].name] });
    for (let move = 0; move < 6 && battle.requests.length > 0; move++) {
      const [{ key, question, suggestion }] = battle.requests;
      const plans = plansFor(ffg, battle.state, question);
      const advised = plans.find(({ answer }) => answer === suggestion.answer);
      const isPutOff = question.kind === "slot" && advised?.label === "End the turn";
      if (plans.length > 0 && !isPutOff)
        expect(flatAnswer(question.input, plans[0].answer)).toEqual(suggestion.answer);
      for (const plan of plans)
        expect(barsAgainst(ffg, battle.state, question, flatAnswer(question.input, plan.answer))).toEqual([]);
      const place = (seed + move) % plans.length;
      const plan = plans[place];
      if (!plan || plan.lasts === "round") {
        confirm(battle);
        continue;
      }
      const told = battle.log.length;
      battle.playPlan(key, place);
      played++;

      // Once another check has been rolled, the dice have had their say in what follows.
      const entries = battle.log.slice(told);
      const first = entries.find(({ rolls }) => rolls.length > 0);
      if (
        plan.chanceOf !== "to hit" ||
        /\d%/.test(plan.detail) ||
        first?.rolls[0].roll.purpose === "regaining control"
      )
        continue;
      expect(first.event, plan.label).toMatchObject({ ship: plan.actor?.ship ?? question.ship });
      const attack = entries.find(({ event }) => event.type === "attack").event;
      expect(plan.label).toContain(battle.state.ships[attack.target].name);
      expect(plan.detail.toLowerCase()).toContain(attack.weapon.toLowerCase());
      if (plan.chance === null) continue;
      expect(narrative.chance(first.rolls[0].roll), plan.label).toBeCloseTo(plan.chance, 12);
      rolled++;
    }
  }
  expect([played > 40, rolled > 8]).toEqual([true, true]);
});

test("spice-run takes at most 9 confirms and 10 log entries a round, and its talents and Destiny add at most a tenth", () => {
  const options = { seeds: [1, 2, 3], rounds: 4 };
  const { destiny: _, ...scenario } = exampleNamed("spice-run");
  const bare = JSON.parse(JSON.stringify(scenario, (key, value) => (key === "talents" ? [] : value)));
  const { confirms, logEntries } = paceOf("spice-run", options);
  expect(logEntries).toBeLessThanOrEqual(10);
  expect(confirms).toBeLessThanOrEqual(9);
  expect(confirms).toBeLessThanOrEqual(1.1 * paceOf(bare, options).confirms);
});

test.each([
  ["passes by itself", [], "Us"],
  ["is asked of a player who is there", [{ ship: 0, crew: 1 }], "Bo, gunner of Red"],
])("a turn with nothing worth doing %s", (_, others, next) => {
  const battle = start([{ name: "Red", crew: CREW, weapons: [], currentSpeed: 0 }]);
  battle.edit({ type: "range", ship: 0, other: 1, range: "extreme" });
  const authority = { requests: battle.requests, others };
  const labels = promptOf(battle).plans.flatMap(({ who, label }) => (who === "Bo" ? label : []));
  expect(labels).toEqual(["End the turn"]);
  battle.playPlan(battle.requests[0].key, 0, { authority });
  expect(promptOf(battle).who).toBe(next);
});

test("namesakes on two ships have their plans under different names", () => {
  const battle = start([{ name: "Red", count: 2, crew: [expert("Ann", "pilot")] }]);
  expect(new Set(promptOf(battle).plans.map(({ who }) => who))).toEqual(
    new Set(["Ann of Red 1", "Ann of Red 2"]),
  );
});
