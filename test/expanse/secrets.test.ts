import { expect, test } from "vitest";
import { nothingAnswered } from "../../src/engine/journal.js";
import { positionSeenBy, stateSeenBy } from "../../src/engine/seen.js";
import { Sight } from "../../src/engine/sight.js";
import { readScenario, startBattle, viewOf } from "../../src/index.js";
import { maneuverQuestion } from "../../src/rules/expanse/round/maneuvers.js";
import { battle, course, duel } from "./support.js";

const US = 0;
const weapons = ["pdc", "rail gun", "torpedo"];

function against(enemy) {
  const sides = [
    { name: "Us", players: true, ships: [{ name: "Kite", size: "large", weapons }] },
    { name: "Them", doctrine: "sentry", ships: [{ name: "Foe", size: "large", weapons, ...enemy }] },
  ];
  const scenario = readScenario({ rules: "expanse", range: "close", sides });
  return startBattle(scenario, { seed: 1, people: ["Us"] });
}

/** Holds the range, and otherwise does as suggested. */
function playOn(battle) {
  const [{ key, question, suggestion }] = battle.requests;
  battle.answer(key, question.kind === "maneuver" ? course("hold")[0] : suggestion.answer);
}

/** What our side is shown at each question, until the first attacks are in. */
function promptsShown(battle) {
  const shown = [];
  while (battle.requests[0].question.kind !== "evasive burn") {
    shown.push(viewOf(battle, US));
    playOn(battle);
  }
  return [...shown, viewOf(battle, US)].filter(({ prompts }) => prompts[0].kind !== "split");
}

test.each(["visible", "contact"])(
  "nothing shown or suggested depends on a %s ship's figures",
  (visibility) => {
    const secrets = {
      hullPlating: 9,
      losses: { hull: 2, maneuverability: 4, weapons: 3 },
      qualities: ["fragile", "lumbering"],
      weapons: [
        "pdc",
        { type: "rail gun", name: "Old Faithful", damage: "9d6" },
        { type: "torpedo", ammo: 3 },
      ],
      crew: [{ name: "Ash", role: "pilot", piloting: 9, computers: 2 }],
      ...(visibility === "contact" && { size: "titanic" }),
    };
    const [plain, strange] = [{}, secrets].map((keys) => promptsShown(against({ ...keys, visibility })));
    expect(plain.map(({ prompts }) => prompts[0].kind)).toEqual(["maneuver", "attack", "evasive burn"]);
    expect(strange).toEqual(plain);
  },
);

test("odds that depend on a secret show as unknown", () => {
  const chances = promptsShown(against({ visibility: "visible" })).flatMap(({ prompts: [{ fields }] }) =>
    fields.flatMap(({ options }) => options.map(({ chance }) => chance)),
  );
  expect(new Set(chances)).toEqual(new Set([null, undefined]));
});

test("a plasma cannon's damage is kept from its target while it may still roll over", () => {
  const battle = against({ sensors: 20, weapons: ["plasma cannon", "plasma cannon"] });
  while (battle.requests[0].question.kind !== "terms") playOn(battle);
  expect(JSON.stringify(viewOf(battle))).toContain("plasma cannon damage");
  expect(JSON.stringify(viewOf(battle, US))).not.toContain("plasma cannon damage");
});

test("looking ahead knows a plasma cannon's damage only on the side that fired it", () => {
  const { rules, state, declare } = duel({ red: { weapons: ["plasma cannon"] }, range: "close" });
  declare({ damage: [[2, 3, 4]] });
  const position = { state, usedKeys: [], unfinished: nothingAnswered() };
  const damageSeenBy = (side) => positionSeenBy(rules, position, side).state.attacks[0].rolledDamage;
  expect([0, 1].map(damageSeenBy)).toEqual([2 + 3 + 4 + 4, null]);
});

test("an unknown ship's torpedo is taken for a usual one", () => {
  const blue = {
    visibility: "visible",
    sensors: 5,
    weapons: [{ type: "torpedo", name: "Ace", damage: "9d6" }],
  };
  const { rules, state, declare } = duel({ blue });
  declare();
  expect(stateSeenBy(rules, state, US).attacks).toMatchObject([{ name: "torpedo", dice: 4, sensors: 1 }]);
  expect(state.attacks).toMatchObject([{ name: "Ace", dice: 9, sensors: 5 }]);
});

test("a hit's deed gives its damage only to those who know the target", () => {
  const { rules, state } = duel({ blue: { visibility: "visible" } });
  const hit = { type: "hit", ship: 0, target: 1, weapon: "PDC", kind: "pdc", through: 4 };
  const [ours, theirs] = [0, 1].map((side) => rules.presenter.deeds.hit(hit, new Sight(state, side)));
  expect(ours).toEqual({ action: "damage", actor: 0, target: 1, label: "PDC" });
  expect(theirs).toEqual({ ...ours, succeeded: true, amount: 4 });
});

test("a course has no odds while a grapple ties either ship to a contact, whose size counts in the test", () => {
  const chanceWith = (visibility) => {
    const { rules, state, red } = battle({
      Red: { Red: {} },
      Blue: { Blue: {}, Tug: { visibility, weapons: ["grappler"] } },
    });
    state.grapples.push({ ship: 2, weapon: 0, target: 0 });
    const prompt = rules.presenter.prompts.maneuver(
      maneuverQuestion(state, red),
      stateSeenBy(rules, state, 0),
      new Sight(state, 0),
    );
    return prompt.option("open", { name: "course" }, { burn: 0, against: 1, release: false }).chance;
  };
  expect(chanceWith("contact")).toBeNull();
  // The pair moves as a Huge ship, so Red is 1 behind: its 3d6 must beat Blue's by 2, or by 1 and win the Drama Die.
  expect(chanceWith("visible")).toBeGreaterThan(0.36);
  expect(chanceWith("visible")).toBeLessThan(0.46);
});
