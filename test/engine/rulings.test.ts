// Where the game master's edits meet checks, offers and overruling.
import { describe, expect, test } from "vitest";
import { volley } from "../../examples/volley.js";
import { InputError } from "../../src/base/errors.js";
import { pick } from "../../src/engine/question.js";
import { reveal } from "../../src/engine/table.js";
import {
  ANN,
  annFires,
  BOB,
  bobIsHit,
  CAT,
  keyFor,
  reopened,
  rollsOf,
  story,
  threeShips,
} from "./support.js";

const CHECK = { type: "check", ship: CAT, skill: "guns", difficulty: 8 };

describe("ending the battle in mid-step", () => {
  test("gives up the step, and keeps the checks, notes and edits made in it", () => {
    const battle = bobIsHit();
    battle.edit(CHECK);
    battle.enterDice(keyFor(battle, CAT), [6, 6]);
    battle.edit({ type: "note", text: "They hail you." });
    battle.edit({ type: "set", ship: ANN, path: ["hull"], value: 9 }, "after the step");
    const before = story(battle);
    battle.edit({ type: "end", winner: 0 }, "redo the step");

    expect(story(reopened(battle))).toEqual([
      "Cat passes a check of Guns.",
      "Ruling: They hail you.",
      "Ruling: Ann: hull is now 9 (was 3).",
      "Ruling: The battle is ended as a win for Home.",
    ]);
    battle.undo();
    expect(story(battle)).toEqual(before);
  });

  test("asks nothing if only a check has been rolled", () => {
    const battle = threeShips();
    battle.edit(CHECK);
    battle.edit({ type: "end", winner: null });
    expect(rollsOf(battle)).toHaveLength(1);
  });
});

test("an edit leaves an offer open, and stands when it is taken", () => {
  const battle = annFires(threeShips({ ownDice: true, ann: { luck: 1 } }));
  battle.enterDice(keyFor(battle, ANN), [1, 1]);
  battle.edit({ type: "note", text: "So close." });
  battle.edit({ type: "set", ship: CAT, path: ["hull"], value: 9 });
  battle.takeOffer(battle.offers[0].key, 0);
  expect(battle.state.ships[ANN].luck).toBe(0);
  expect(battle.state.ships[CAT].hull).toBe(9);
  expect(story(battle)).toContain("Ruling: So close.");
});

test("an offer cannot be taken past an edit of what came after it", () => {
  const battle = threeShips({
    people: ["Home"],
    ownDice: true,
    ann: { luck: 1 },
    bob: { guns: 5 },
    cat: { guns: 5 },
  });
  battle.edit({ type: "set", ship: ANN, path: ["shields"], value: 0 });
  battle.answer(keyFor(battle, ANN), BOB);
  battle.enterDice(keyFor(battle, ANN), [1, 1]);
  expect(battle.state.ships[ANN].hull).toBeLessThan(3);
  battle.edit({ type: "set", ship: ANN, path: ["hull"], value: 3 });
  expect(() => battle.takeOffer(battle.offers[0].key, 0)).toThrow("edited since");
});

test("a waiting edit is not carried back to an earlier step by overruling its roll", () => {
  const battle = bobIsHit();
  battle.answer(keyFor(battle, BOB), false);
  battle.edit({ type: "end", winner: 0 }, "after the step");
  expect(() => battle.amendRoll(rollsOf(battle)[0].key, { type: "reroll" })).toThrow("Undo the edit first");
});

const many = (item) => Array(301).fill(item);
const modifier = { name: "Aim", rolls: ["shot"], add: 1 };

test.each([
  { type: "chase", quarry: many("Bob") },
  { type: "orders", ships: [ANN], orders: { attack: many("Bob") } },
  { type: "control", ships: many(ANN), ownDice: true },
  { type: "add objective", side: 0, objective: { defeat: many("Bob") } },
  { type: "add objective", side: 0, objective: { survive: 10_001 } },
  { type: "add modifier", lasts: "battle", modifier: { ...modifier, uses: 101 } },
  { type: "add modifier", lasts: "battle", modifier: { ...modifier, rolls: many("shot") } },
  { ...CHECK, ability: "9".repeat(81) },
])("a $type edit past a limit is refused", (edit) => {
  expect(() => threeShips().edit(edit)).toThrow(InputError);
});

describe("a battle that has stopped with nobody flying", () => {
  const tough = { hull: 9, shields: 9 };
  const stopped = () => threeShips({ ann: tough, bob: tough, cat: tough, people: [], rounds: 2 });

  test("stays there while it is edited", () => {
    const battle = stopped();
    battle.edit({ type: "note", text: "They hail you." });
    battle.edit({ type: "set", ship: ANN, path: ["hull"], value: 1 });
    battle.edit({ type: "control", ships: [ANN], ownDice: false });
    expect(battle.state).toMatchObject({ round: 3, outcome: null });
    battle.playOn();
    expect(battle.state.outcome).not.toBeNull();
  });

  test("is played again no further than it had got, when a roll is overruled", () => {
    const battle = stopped();
    battle.amendRoll(rollsOf(battle)[0].key, { type: "dice", dice: [6, 6] });
    expect(rollsOf(battle)[0].faces).toEqual([6, 6]);
    expect(battle.state).toMatchObject({ round: 3, outcome: null });
  });

  test("goes on to the prompt of a person who takes a ship", () => {
    const battle = stopped();
    battle.edit({ type: "control", ships: [ANN], autopilot: false });
    expect(battle.requests).toMatchObject([{ ship: ANN }]);
  });
});

test("a pool that is set twice in the step that spent from it has the later figure", () => {
  const pools = {
    of: ({ ships }) => [{ name: "Luck", points: ships[ANN].luck, max: 9 }],
    set: ({ ships }, _, points) => Object.assign(ships[ANN], { luck: points }),
  };
  const battle = annFires(threeShips({ rules: { ...volley, pools }, ann: { luck: 2 }, ownDice: true }));
  battle.enterDice(keyFor(battle, ANN), [1, 1]);
  battle.takeOffer(battle.offers[0].key, 0);
  battle.edit({ type: "pool", name: "Luck", points: 2 });
  battle.edit({ type: "pool", name: "Luck", points: 5 });
  expect(battle.state.ships[ANN].luck).toBe(5);
});

test("an edit that cannot be read is refused with the key at fault", () => {
  expect(() => threeShips().edit({ type: "range", ship: ANN, range: "in reach" })).toThrow(
    /^That is not an edit: other: /,
  );
});

test("an offer calls a contact by its number, though it has only just shown itself", () => {
  const prompts = {
    ...volley.presenter.prompts,
    luck: ({ ship }, _, sight) => ({
      title: `${sight.name(BOB)} fires on ${sight.name(ship)}.`,
      option: () => ({ label: "Duck" }),
    }),
  };
  const step = (state, table) => {
    if (state.round > 1) return volley.step(state, table);
    reveal(state.ships[BOB], table);
    table.offer({ kind: "luck", ship: ANN, input: pick("luck", [false, true]) });
    return true;
  };
  const rules = { ...volley, step, presenter: { ...volley.presenter, prompts } };
  const battle = threeShips({ rules, bob: { hidden: true, visibility: "contact" } });
  expect(battle.offers).toMatchObject([{ title: "Contact 1 fires on Ann." }]);
});
