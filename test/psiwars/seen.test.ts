import { expect, test } from "vitest";
import { stateSeenBy } from "../../src/engine/seen.js";
import { Sight } from "../../src/engine/sight.js";
import { psiwars } from "../../src/rules/psiwars/index.js";
import { rangeBetween, setRange } from "../../src/rules/psiwars/ranges.js";
import { questionsFor } from "../../src/rules/psiwars/round/orders.js";
import { logLines } from "../../src/view/log.js";
import { battle, gun, pilot, turret } from "./support.js";

const SALVO = {
  battery: 0,
  target: 0,
  type: "light torpedo",
  count: 1,
  aim: "slot 2",
  section: "rear",
  range: "engaged",
  turnsLeft: 4,
  movedIn: 0,
};

test("a side sees nothing of what a hidden ship is doing, nor what an unknown one has launched", () => {
  const front = [gun("missile")];
  const { state } = battle({
    blue: [
      { front, visibility: "visible" },
      { front, hidden: true, maneuver: "close" },
    ],
  });
  Object.assign(state, {
    phase: "gunnery",
    acting: [2],
    toFire: [2],
    salvos: [1, 2].map((owner) => ({ ...SALVO, owner })),
  });
  const before = structuredClone(state);
  const seen = stateSeenBy(psiwars, state, 0);
  const [red, unknown, hidden] = seen.ships;

  expect(seen).toMatchObject({
    acting: [],
    toFire: [],
    salvos: [{ owner: 1, type: "light missile", aim: "hull", section: null }],
  });
  expect(hidden).toMatchObject({ removed: true, course: { maneuver: "hold course" } });
  expect([rangeBetween(red, unknown), rangeBetween(red, hidden)]).toEqual(["engaged", "neutral"]);
  expect(() => psiwars.step(psiwars.stateSchema.parse(seen), {})).not.toThrow();
  expect(state).toEqual(before);
});

test("a hit on an unknown ship is drawn without its damage", () => {
  const { state } = battle({ blue: { visibility: "visible" } });
  const hit = { type: "damage", ship: 1, section: "rear", through: 7, left: 13, wounds: [] };
  const amountFor = (side) => psiwars.presenter.deeds.damage(hit, new Sight(state, side)).amount;
  expect([0, 1].map(amountFor)).toEqual([undefined, 7]);
});

/** The odds of one option, as Red's side is shown them. */
function chanceShown({ state }, question, ...option) {
  const prompt = psiwars.presenter.prompts[question.kind](
    question,
    stateSeenBy(psiwars, state, 0),
    new Sight(state, 0),
  );
  return prompt.option(...option).chance;
}

test("a sacrificial dodge has no odds against an unknown attacker, which may have incoming modifiers", () => {
  const question = { kind: "sacrificial dodge", ship: 0, attacker: 2, hits: 1, isMissile: false };
  const chanceAgainst = (visibility) =>
    chanceShown(battle({ red: [{}, {}], blue: { visibility } }), question, 1);
  expect(chanceAgainst("visible")).toBeNull();
  // Half of Piloting 12, and Handling +2, is 8 or less.
  expect(chanceAgainst("known")).toBeCloseTo(56 / 216, 12);
});

test("a hidden commander's Tactics has no odds against an unknown rival, though the rival does not roll", () => {
  const chanceAgainst = (visibility) => {
    const fight = battle({
      red: { hidden: true, crew: [...pilot(), { name: "Chief", role: "commander", tactics: 10 }] },
      blue: { visibility },
    });
    const question = questionsFor(fight.state, fight.red).find(({ input }) => input.command && !input.move);
    return chanceShown(fight, question, "offensive tactics", { name: "command" }, { rival: 1 });
  };
  expect(chanceAgainst("visible")).toBeNull();
  expect(chanceAgainst("known")).toBe(0.5);
});

test("a shot has no odds at a ship that may be hugging a contact for cover", () => {
  const chanceBeside = (visibility) => {
    const keys = {
      red: { front: [turret("major")] },
      blue: [{}, { sm: 10, visibility }],
      settings: { huggingCover: true },
    };
    const fight = battle(keys);
    const question = battle(keys)
      .turn({ dice: { "beam attack": [17] } })
      .question("gunnery");
    const [, blue, hulk] = fight.state.ships;
    setRange(fight.state, blue, hulk, "hugging");
    const order = { weapon: "fire 0", target: blue.id, aim: "hull", spread: false };
    return chanceShown(fight, question, "fire 0", { name: "weapon", row: 0 }, { stations: [order] });
  };
  expect(chanceBeside("contact")).toBeNull();
  expect(chanceBeside("visible")).toBeGreaterThan(0);
});

function told(state, events, viewer) {
  const entries = events.map((event) => ({ round: 1, event, audience: "everyone", rolls: [] }));
  return logLines(psiwars, entries, new Sight(state, viewer)).map(({ text }) => text);
}

test("pursuers are not told that a hidden quarry has slipped away", () => {
  const fight = battle({
    red: [{ name: "Hare", hidden: true }, {}],
    range: "neutral",
    settings: { scenery: "nebula" },
  });
  fight.state.chase = { quarry: ["Hare"] };
  const { events } = fight.turn({ order: { move: "hide" }, answers: { hidden: ["slip away"] } });
  expect(told(fight.state, events, 0)).toContain("The chase is over.");
  expect(told(fight.state, events, 1)).toEqual([]);
});

test("what a stunt or a collision does to an unknown ship's engines is not told", () => {
  const { state } = battle({ blue: { visibility: "visible" } });
  const events = [
    { type: "stunt", ship: 1, stunt: 4, result: "wreck" },
    { type: "stunt", ship: 1, stunt: 10, result: "too hard" },
    { type: "spared", ship: 1 },
  ];
  expect(told(state, events, 1)).toHaveLength(3);
  expect(told(state, events, 0)).toEqual(["Blue loses control in a stunt at -4."]);
});
