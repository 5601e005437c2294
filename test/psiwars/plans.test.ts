import { describe, expect, test } from "vitest";
import { barsAgainst } from "../../src/engine/autopilot.js";
import { flatAnswer } from "../../src/engine/forms.js";
import { plansFor } from "../../src/engine/plans.js";
import { SeatView } from "../../src/host/scene.js";
import { exampleNamed, readScenario, startBattle } from "../../src/rules/battles.js";
import { SCENARIOS } from "../../src/rules/psiwars/bundled/scenarios.js";
import { psiwars } from "../../src/rules/psiwars/index.js";
import { confirm, paceOf } from "../support/confirms.js";
import { generatedScenarios } from "../support/generate.js";
import { ADRIFT, design, gun, pilot } from "./support.js";

const plansOf = (battle, aimAt) =>
  plansFor(battle.rules, battle.state, battle.requests[0].question, aimAt, battle);

/** Plays a seat's first plan for a request, and returns the labels of all that it was offered. */
function playFirst(battle, seat, request) {
  const view = new SeatView(battle, seat);
  const labels = labelsOf(view.prompt(request).plans);
  battle.playPlan(request.key, view.ownPlans(request)[0], { authority: view.authority });
  return labels;
}

const labelsOf = (plans) => plans.map(({ label }) => label);
const eventsOf = (battle) => battle.log.map(({ event }) => event);
const bundled = (name, seed = 2) => startBattle(exampleNamed(name), { seed });

function duel(red, blue, keys = {}) {
  const side = (name, ships) => ({
    name,
    players: name === "Red",
    ships: [ships].flat().map((ship, place) => ({ name: `${name} ${place + 1}`, ...design(ship) })),
  });
  const scenario = {
    rules: "psiwars",
    range: "engaged",
    sides: [side("Red", red), side("Blue", blue)],
    ...keys,
  };
  return startBattle(readScenario(scenario), { seed: 1 });
}

test.each(Object.keys(SCENARIOS))("%s takes at most 8 confirms a round", (name) => {
  expect(paceOf(name, { seeds: [1], rounds: 4 }).confirms).toBeLessThanOrEqual(8);
});

describe("the crew of toll-gate", () => {
  const [COMMANDER, PILOT, GUNNER, ENGINEER] = [0, 1, 2, 3];
  const play = (battle, crew) =>
    playFirst(
      battle,
      { type: "crew", ship: 0, crew },
      battle.requests.find(({ question }) => question.crew === crew),
    );
  const asked = ({ requests }) => requests.map(({ question }) => `${question.kind} ${question.crew}`);

  test("one confirm plays the whole ship's turn, as the autopilot would", () => {
    const [planned, suggested] = [bundled("toll-gate"), bundled("toll-gate")];
    confirm(planned);
    while (suggested.log.length < planned.log.length)
      suggested.answer(suggested.requests[0].key, suggested.requests[0].suggestion.answer);
    expect(eventsOf(planned)).toEqual(eventsOf(suggested));
    expect(eventsOf(planned)).toContainEqual(expect.objectContaining({ type: "fired", ship: 0 }));
  });

  test("each phone has plans for its own role, which answer for nobody else", () => {
    const battle = bundled("toll-gate");
    expect(play(battle, PILOT)).toEqual(["Close on Assessor", "Close on Outrider", "Evade"]);
    expect(asked(battle)).toEqual([`orders ${ENGINEER}`, `orders ${COMMANDER}`]);
    expect(play(battle, ENGINEER)).toContain("Angle the screen to the front");
    expect(play(battle, COMMANDER)).toContain("Offensive tactics against Assessor");
    expect(asked(battle)).toEqual([`gunnery ${GUNNER}`]);
    expect(play(battle, GUNNER)).toContain("Fire the major X-ray laser at Assessor");
  });

  test("a plan does not speak for an officer who has answered", () => {
    const battle = bundled("toll-gate");
    expect(plansOf(battle)[0].aside).toContain("motivate the gunners");
    play(battle, COMMANDER);
    expect(plansOf(battle)[0].aside).toBe("Also angle the screen to the front");
  });

  test("no two of the gunner's options read alike", () => {
    const battle = bundled("toll-gate");
    while (battle.requests[0].question.kind !== "gunnery")
      battle.answer(battle.requests[0].key, battle.requests[0].suggestion.answer);
    const [weapons] = new SeatView(battle, { type: "game master" }).prompt(battle.requests[0]).fields;
    expect(labelsOf(weapons.options).filter((label) => label.startsWith("Fire"))).toEqual(
      ["major", "medium", "secondary"].map((size) => `Fire the ${size} X-ray laser`),
    );
  });
});

test.each([
  ["is not asked when no gun reaches", "neutral", false],
  ["is asked when there is a shot", "engaged", true],
])("a connected gunner %s", (_, range, isAsked) => {
  const crew = [...pilot({ basicSpeed: 9 }), { name: "Gus", role: "gunner", gunner: 15 }];
  const battle = duel({ front: [gun("plasma")], crew }, { ...ADRIFT, front: [gun()] }, { range });
  const authority = { requests: battle.requests, isOnePerson: true, others: [{ ship: 0, crew: 1 }] };
  const [{ key, question }] = battle.requests;
  const plans = plansFor(battle.rules, battle.state, question, undefined, authority);
  const place = plans.findIndex(({ answer }) => (answer.move === "evade") !== isAsked);
  battle.playPlan(key, place, { authority });
  expect(battle.requests[0].question.kind).toBe(isAsked ? "gunnery" : "orders");
});

test("a formation takes one order, and a seat that holds only its leader fires only the leader's gun", () => {
  const red = [{ crew: pilot({ basicSpeed: 9 }) }, {}, {}].map((keys) => ({
    front: [gun()],
    formation: "Wing",
    ...keys,
  }));
  const shooters = (seat) => {
    const battle = duel(red, { sm: 9, ...ADRIFT });
    playFirst(battle, seat, battle.requests[0]);
    return eventsOf(battle).flatMap(({ type, ship }) => (type === "fired" ? ship : []));
  };
  expect(shooters({ type: "side", side: 0 })).toEqual([0, 1, 2]);
  expect(shooters({ type: "ship", ship: 0 })).toEqual([0]);
});

test("the odds are those of the maneuver's roll or, if it has none, of the shot", () => {
  const battle = duel(
    { front: [gun()], crew: pilot({ basicSpeed: 9, piloting: 3, gunner: 13 }) },
    { ...ADRIFT, front: [gun()] },
  );
  const plans = plansOf(battle, 1);
  // Gunner 13, fixed +2, Engaged -4, flying too -1: 10 or less, and a drifting ship cannot dodge.
  expect(plans.find(({ label }) => label.startsWith("Hold course"))).toMatchObject({
    label: "Hold course and fire the X-ray laser at Blue 1",
    chance: expect.closeTo(0.5, 9),
  });
  // Piloting 3, Handling +2, 200G +8, shooting too -1: 12 or less, and a drifting ship does not resist.
  expect(plans.find(({ label }) => label.startsWith("Close"))).toMatchObject({
    label: "Close on Blue 1 and fire the X-ray laser",
    chance: expect.closeTo(160 / 216, 9),
  });
});

test("plans tell nothing of a ship that is not known", () => {
  const plansAgainst = (secrets) => {
    const blue = [
      { visibility: "visible", ...secrets },
      { hidden: true, ...secrets },
    ];
    const battle = duel({ front: [gun(), gun("missile")], crew: pilot({ basicSpeed: 9 }) }, blue, {
      settings: { scenery: "nebula" },
    });
    return [undefined, 1, 2].map((aimAt) => plansOf(battle, aimAt));
  };
  const [usual, atVisible, atHidden] = plansAgainst({});
  const formidable = { competence: 18, front: [gun("missile"), "diamondoid", "ecm"], damage: 9 };
  expect(plansAgainst(formidable)).toEqual([usual, atVisible, atHidden]);
  expect([atVisible[0].chance, atHidden]).toEqual([null, []]);
});

describe("in generated battles", async () => {
  const scenarios = await generatedScenarios(psiwars, {
    count: 9,
    seed: 17,
    doctrine: "standard",
    missions: true,
  });
  const MANEUVERS = [
    [/^(Close on|Hug|Ram|Ambush) /, ["close", "dedicated close", "ambush"]],
    [/^Evade/, ["evade"]],
    [/^Hold course/, ["hold course"]],
  ];

  /** What a ship did with the rest of its turn is what the label said. */
  function expectAsLabelled({ label, target }, ship, events) {
    const own = events.filter((event) => event.ship === ship);
    const maneuver = own.find(({ type }) => type === "maneuver");
    const [, moves] = MANEUVERS.find(([start]) => start.test(label)) ?? [];
    if (moves && maneuver)
      expect([maneuver.move, maneuver.target], label).toEqual([expect.toBeOneOf(moves), target]);
    const shot = own.find(({ type }) => type === "fired" || type === "lock");
    const [, verb] = /(fire the|launch) /i.exec(label) ?? [];
    if (!shot || !verb) return;
    expect(shot.target, label).toBe(target);
    expect(label).toContain(shot.type === "lock" ? shot.missile : shot.weapon.replace(/^\w+ /, ""));
  }

  test.each(scenarios.map((scenario, place) => [place, scenario]))(
    "the plans of battle %i are legal, distinct, led by the suggestion, and do as they say",
    (seed, scenario) => {
      const battle = startBattle(scenario, { seed, people: [scenario.sides[0].name], rounds: 3 });
      for (let turn = 0; turn < 5 && battle.requests.length > 0; turn++) {
        const [{ key, ship, question, suggestion }] = battle.requests;
        const { rules, state } = battle;
        const [first] = plansOf(battle);
        if (first) expect(flatAnswer(question.input, first.answer)).toEqual(suggestion.answer);
        for (const aimAt of [undefined, state.ships.length - 1]) {
          const plans = plansOf(battle, aimAt);
          expect(new Set(labelsOf(plans)).size).toBe(plans.length);
          plans.forEach((plan, place) => {
            expect(barsAgainst(rules, state, question, flatAnswer(question.input, plan.answer))).toEqual([]);
            if (aimAt !== undefined) expect(plan.target).toBe(aimAt);
            const told = battle.log.length;
            battle.playPlan(key, place, { aimAt });
            const entries = battle.log.slice(told).filter(({ round }) => round === state.round);
            expectAsLabelled(
              plan,
              ship,
              entries.map(({ event }) => event),
            );
            battle.undo();
          });
        }
        // Most answers are given alone, so that the questions which a plan would answer come up too.
        if (turn % 3 === 2) confirm(battle);
        else battle.answer(key, suggestion.answer);
      }
    },
  );
});

test("a wingman's sacrifice is only an offer, unless the ship is at 0 HP", () => {
  const waitsFor = (damage) => {
    const wing = [0, 1].map(() => ({ formation: "Wing", damage }));
    const battle = duel(wing, { front: [gun()], competence: 16, doctrine: "sentry" });
    const kinds = (list) => list.some(({ key }) => key.includes("sacrificial dodge"));
    return { asked: kinds(battle.requests), offered: kinds(battle.offers) };
  };
  expect([0, 20].map(waitsFor)).toEqual([
    { asked: false, offered: true },
    { asked: true, offered: false },
  ]);
});
