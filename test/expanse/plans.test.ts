import { describe, expect, test } from "vitest";
import { barsAgainst } from "../../src/engine/autopilot.js";
import { flatAnswer } from "../../src/engine/forms.js";
import { plansFor } from "../../src/engine/plans.js";
import { SeatView } from "../../src/host/scene.js";
import { exampleNamed, readScenario, startBattle } from "../../src/rules/battles.js";
import { expanse } from "../../src/rules/expanse/index.js";
import { confirm, paceOf } from "../support/confirms.js";
import { generatedScenarios, whims } from "../support/generate.js";

const FOE = "Target";
const skirmish = (ships, { foe = {}, ...keys } = {}) =>
  startBattle(
    readScenario({
      rules: "expanse",
      range: "medium",
      ...keys,
      sides: [
        { name: "Us", players: true, ships },
        { name: "Them", doctrine: "sentry", ships: [{ name: FOE, size: "large", ...foe }] },
      ],
    }),
    { seed: 1 },
  );
const gunship = { name: "Gun", size: "large", weapons: ["pdc", "rail gun"] };
const plansAt = (battle, seat = { type: "game master" }, aimAt = undefined) => {
  const view = new SeatView(battle, seat);
  return view.prompt(view.requests[0], undefined, aimAt).plans;
};
const play = (battle, words) => {
  const place = plansAt(battle).findIndex(({ label }) => label.includes(words));
  battle.playPlan(battle.requests[0].key, place);
};
const events = ({ log }, type) => log.flatMap(({ event }) => (event.type === type ? event : []));
const kindsAsked = ({ requests }) => requests.map(({ question }) => question.kind);

test("the seven ships of tollgate-fleet take at most 8 confirms a round", () => {
  expect(paceOf("tollgate-fleet", { seeds: [1, 2], rounds: 5 }).confirms).toBeLessThanOrEqual(8);
});

test("no plan dives to Close from Close", () => {
  const pilot = { type: "crew", ship: 0, crew: 0 };
  const crew = [
    { name: "Mara", role: "pilot" },
    { name: "Bex", role: "gunner" },
  ];
  const labels = plansAt(skirmish([{ ...gunship, crew }], { range: "close" }), pilot).map(
    ({ label }) => label,
  );
  expect(labels).toContain("Open to Medium");
  expect(labels).not.toContain("Dive to Close");
});

test("one confirm plays a round, and its odds are those of the rail gun against evasion", () => {
  const battle = skirmish([{ ...gunship, weapons: ["rail gun"], sensors: 2 }], { foe: { competence: 1 } });
  const plan = plansAt(battle).find(({ label }) => label.includes("everything"));
  // 3d6 + 1 falls short of TN 12 on a 10 or less.
  expect([plan.label, plan.chance]).toEqual(["Dive to Close and fire everything at Target", 0.5]);
  play(battle, "everything");
  expect(events(battle, "fired")).toMatchObject([{ target: 1, aim: "damage" }]);
  expect(kindsAsked(battle)).not.toContain("attack");
});

test("a ship on guard keeps its PDC back, and fires the rest", () => {
  const battle = skirmish([gunship], { range: "close" });
  play(battle, "on guard");
  expect(events(battle, "fired").map(({ kind }) => kind)).toEqual(["rail gun"]);
});

describe("a squadron", () => {
  const three = () => skirmish([{ ...gunship, count: 3 }]);

  test("takes one order", () => {
    const battle = three();
    expect(plansAt(battle)[0].detail).toContain("With Gun 2 and Gun 3");
    play(battle, "everything");
    expect(new Set(events(battle, "fired").map(({ ship }) => ship))).toEqual(new Set([0, 1, 2]));
  });

  test("leaves out a ship that has had its own", () => {
    const battle = three();
    battle.answer(battle.requests[2].key, ["drift", 0, -1, false]);
    expect(plansAt(battle)[0].detail).toMatch(/^With Gun 2 ·/);
    confirm(battle);
    expect(battle.requests).toMatchObject([{ ship: 2, question: { kind: "attack" } }]);
  });

  test("is not one ship's player to command", () => {
    const plans = plansAt(three(), { type: "ship", ship: 0 });
    expect(plans.map(({ detail }) => detail.includes("With"))).toEqual([false, false, false]);
  });
});

test("a pilot's phone has plans for the course alone, and the gunner then has their own", () => {
  const battle = startBattle(exampleNamed("ice-field"), { seed: 1 });
  const [pilot, gunner] = [0, 2].map((crew) => ({ type: "crew", ship: 0, crew }));
  const labels = plansAt(battle, pilot).map(({ label }) => label);
  expect([labels.length, labels.join()]).toEqual([3, expect.not.stringMatching(/fire|guard/)]);
  battle.playPlan(battle.requests[0].key, 0, { authority: new SeatView(battle, pilot).authority });
  while (kindsAsked(battle)[0] === "split") confirm(battle);
  expect(plansAt(battle, gunner, 2).map(({ label }) => label)).toEqual([
    "Fire everything at Jackal 2",
    "Aim for Jackal 2's drive",
    "Aim for Jackal 2's weapons",
  ]);
});

test("stunt points are spent with the round's plan, and are not asked about again", () => {
  const battle = skirmish([{ ...gunship, competence: 8 }], { settings: { command: true } });
  expect(kindsAsked(battle)).toEqual(["stunt"]);
  confirm(battle);
  expect(events(battle, "stunt").filter(({ ship }) => ship === 0)).not.toEqual([]);
  expect(events(battle, "fired")).not.toEqual([]);
});

test.each(["visible", "contact"])("plans are the same whatever the figures of a %s enemy", (visibility) => {
  const plansAgainst = (foe) => {
    const battle = skirmish([gunship], { foe: { ...foe, visibility } });
    const side = { type: "side", side: 0 };
    return [plansAt(battle, side), plansAt(battle, side, 1)];
  };
  const plans = plansAgainst({ weapons: ["torpedo"], competence: 5, sensors: 4, hullPlating: 3 });
  expect(plans).toEqual(plansAgainst({ competence: 0, losses: { hull: 3 } }));
  expect(plans.flat().filter(({ chance }) => typeof chance === "number")).toEqual([]);
});

const COURSE_WORDS = {
  hold: /^Hold/,
  close: /^(Close|Dive|Give chase)/,
  "close fast": /^(Close|Dive)/,
  open: /^Open/,
  "open fast": /^Open/,
  drift: /^(Drift|Stay dark)/,
  flee: /^Flee/,
};

/** What the ships that a plan speaks for did in its round must be what its label says. */
function expectKept({ label, target, squadron = [] }, leader, state, entries) {
  const ships = [leader, ...squadron];
  const told = entries.map(({ event }) => event).filter(({ ship }) => ships.includes(ship));
  const isOwnWay = (ship) =>
    !state.ships[ship].passing.surprised && !entries.some(({ event }) => event.type === "ambush");
  for (const { type, ship, course } of told)
    if (type === "course" && isOwnWay(ship) && state.grapples.length === 0)
      expect(label).toMatch(COURSE_WORDS[course]);
  const shots = told.filter(({ type }) => type === "fired");
  for (const ship of ships) {
    const own = shots.filter((shot) => shot.ship === ship);
    if (
      label.includes("everything") &&
      own.some((shot) => shot.target === target && shot.kind !== "grappler")
    )
      for (const shot of own) expect(shot).toMatchObject({ target, aim: "damage" });
    if (label.includes("on guard")) for (const { kind } of own) expect(kind).not.toMatch(/pdc|laser/);
    if (label === "Hold fire") expect(own).toEqual([]);
  }
}

test("in generated battles every plan is legal, does what it says, and names no hidden ship", async () => {
  const played = new Set();
  const scenarios = await generatedScenarios(expanse, {
    count: 14,
    seed: 5,
    doctrine: "standard",
    missions: true,
  });
  scenarios.forEach((scenario, seed) => {
    const { below, oneOf } = whims(seed);
    const battle = startBattle(scenario, { seed, people: [scenario.sides[0].name], rounds: 5 });
    for (let move = 0; move < 10 && battle.requests.length > 0; move++) {
      const { state } = battle;
      const { key, ship, question, suggestion } = battle.requests[0];
      const aimAt =
        below(3) === 0 ? oneOf(state.ships.filter(({ hidden, id }) => !hidden || id === ship)).id : undefined;
      const plans = plansFor(expanse, state, question, aimAt, battle);
      const strangers = state.ships.filter(
        ({ hidden, side }) => hidden && state.sides[0].stances[side] === "foe",
      );
      plans.forEach((plan, place) => {
        expect(barsAgainst(expanse, state, question, flatAnswer(question.input, plan.answer))).toEqual([]);
        expect(plan.label + (plan.detail ?? "")).not.toMatch(/undefined|NaN/);
        if (aimAt !== undefined) expect(plan.target).toBe(aimAt);
        for (const { id, name } of strangers)
          expect([plan.target === id, plan.label.includes(name)]).toEqual([false, false]);
        const before = battle.log.length;
        battle.playPlan(key, place, { aimAt });
        expect(battle.notices).toEqual([]);
        const entries = battle.log.slice(before).filter(({ round }) => round === state.round);
        if (["maneuver", "attack"].includes(question.kind)) expectKept(plan, ship, state, entries);
        played.add(question.kind);
        battle.undo();
      });
      if (plans.length > 0 && aimAt === undefined)
        expect(flatAnswer(question.input, plans[0].answer)).toEqual(suggestion.answer);
      if (plans.length > 0 && below(2) === 0) battle.playPlan(key, below(plans.length), { aimAt });
      else battle.answer(key, suggestion.answer);
    }
  });
  expect([...played]).toEqual(
    expect.arrayContaining(["maneuver", "attack", "split", "evasive burn", "stunt"]),
  );
});
