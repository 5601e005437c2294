import { describe, expect, test } from "vitest";
import { z } from "zod";
import { volley } from "../../examples/volley.js";
import { asStored } from "../../src/base/json.js";
import { Battle } from "../../src/engine/battle.js";
import { forbidden } from "../../src/engine/question.js";
import { checkSave } from "../../src/engine/save.js";
import { ANN, BOB, bobIsHit, CAT, keyFor, rollsOf, story, threeShips } from "./support.js";

const open = (save, rules = volley) =>
  Battle.resume(
    rules,
    checkSave(asStored(save), () => rules),
  );

function twoRoundsIn() {
  const battle = bobIsHit();
  battle.answer(keyFor(battle, BOB), false);
  battle.amendRoll(rollsOf(battle)[0].key, { type: "adjust", source: "luck", value: 1 });
  battle.answer(keyFor(battle, ANN), BOB);
  return battle;
}

describe("after the rules are corrected", () => {
  test("history is never recomputed, and undo still restores it", () => {
    const battle = twoRoundsIn();
    const stepsRun = [];
    const watched = {
      ...volley,
      step: (state, table) => stepsRun.push(state.round) && volley.step(state, table),
    };
    const reopened = open(battle.save(), watched);
    expect(stepsRun).toEqual([2]);
    expect(reopened.log).toEqual(battle.log);
  });

  test("a stored answer that no longer fits is asked again, the user is told, and it stays in the save", () => {
    const save = twoRoundsIn().save();
    const stricter = {
      ...volley,
      objections: { target: (_, target) => (target === BOB ? forbidden("Bob is a friend") : undefined) },
    };
    const reopened = open(save, stricter);
    expect(reopened.requests.map(({ ship }) => ship)).toEqual([ANN, BOB, CAT]);
    expect(reopened.notices.join()).toContain("no longer fits (Bob is a friend)");
    expect(reopened.save()).toEqual(save);
  });

  test("an answer that is no longer an option is told of without its number or its field", () => {
    const save = asStored(twoRoundsIn().save());
    save.journal.at(-1).unfinished.choices[0].answer = 7;
    expect(open(save).notices).toEqual(["A choice that Ann had made no longer fits, so it is asked again."]);
  });

  test("the game master may waive such a bar, as a logged ruling", () => {
    const rules = {
      ...volley,
      objections: { target: (_, target) => (target === CAT ? forbidden("Cat is a friend") : undefined) },
    };
    const battle = threeShips({ rules });
    expect(() => battle.answer(keyFor(battle, ANN), CAT)).toThrow("That is not allowed: Cat is a friend.");
    battle.answer(keyFor(battle, ANN), CAT, { waive: true });
    expect(story(open(battle.save(), rules))).toEqual([
      "Ruling: Allowed, although Cat is a friend. Ann: Cat.",
    ]);
    expect(open(battle.save(), rules).requests).toHaveLength(2);
  });

  const unasked = {
    ...volley,
    step: (state, table) => volley.step(state, { ...bound(table), choose: () => true }),
  };

  test("a step that no longer needs a person finishes, and undo passes over that", () => {
    const reopened = open(bobIsHit().save(), unasked);
    expect(story(reopened)).toEqual(["Ann hits Bob.", "Bob shields it."]);
    expect(reopened.undoLabel).toBe("Ann's shot roll");
    reopened.undo();
    expect(reopened.requests[0].type).toBe("roll");
    reopened.redo();
    expect(story(reopened)).toEqual(["Ann hits Bob.", "Bob shields it."]);
  });

  test("undoing through such a step loses none of the later moves, even across a save", () => {
    const battle = bobIsHit();
    battle.answer(keyFor(battle, BOB), false);
    battle.answer(keyFor(battle, ANN), BOB);

    const undone = open(battle.save(), unasked);
    while (undone.undoLabel) undone.undo();
    const redone = open(undone.save(), unasked);
    while (redone.redoLabel) redone.redo();
    expect([story(redone), redone.state]).toEqual([story(battle), battle.state]);
    expect(redone.undoLabel).toBe(battle.undoLabel);
  });
});

const bound = (table) =>
  Object.fromEntries(
    ["choose", "chooseAll", "offer", "roll", "log"].map((name) => [name, table[name].bind(table)]),
  );

test("an older state is migrated, with its patches, back to the first move", () => {
  const battle = twoRoundsIn();
  battle.undo();
  const migrate = (state) => ({
    ...state,
    ships: state.ships.map((ship) => ({ ...ship, holes: 3 - ship.hull })),
  });
  const ships = z.array(volley.stateSchema.shape.ships.element.extend({ holes: z.int() }));
  const version2 = {
    ...volley,
    migrations: [{ state: migrate }],
    stateSchema: volley.stateSchema.extend({ ships }),
  };

  const reopened = open(battle.save(), version2);
  expect(reopened.save().stateVersion).toBe(2);
  expect(reopened.state.ships.map(({ holes }) => holes)).toEqual([0, 1, 0]);
  reopened.redo();
  while (reopened.undoLabel) reopened.undo();
  expect(reopened.state).toEqual(migrate(bobIsHitAtItsStart()));
});

function bobIsHitAtItsStart() {
  return threeShips({ ownDice: true }).state;
}

test.each([
  [
    "a newer format",
    (save) => Object.assign(save, { broadside: 3 }),
    "in format 3, and this Broadside reads up to format 2",
  ],
  ["a newer state", (save) => Object.assign(save, { stateVersion: 3 }), "in Volley state 3"],
  ["a short journal", (save) => save.journal.pop(), "the journal is cut short"],
  ["a broken state", (save) => Object.assign(save.state.ships[0], { hull: "many" }), "ships.0.hull"],
  [
    "a changed id",
    (save) => Object.assign(save.state.ships[1], { id: 7 }),
    "ships.1.id is 7, and should be 1",
  ],
  ["a changed side", (save) => Object.assign(save.state.ships[1], { side: 7 }), "there is no such side"],
  [
    "a changed figure",
    (save) => Object.assign(save.state.ships[1], { hull: 1 }),
    "ships.1.hull is not what its journal says",
  ],
  ["a missing ship", (save) => save.state.ships.splice(1), "damaged"],
  [
    "an unknown event",
    (save) => Object.assign(save.journal.at(-2).steps.at(-1).log[0].event, { type: "x" }),
    "damaged",
  ],
  [
    "a patch on a prototype",
    (save) => save.journal[3].steps[0].changes.push({ path: ["__proto__", "x"], was: 1 }),
    "damaged",
  ],
])("%s is refused with the cause", (_, spoil, cause) => {
  const save = asStored(twoRoundsIn().save());
  spoil(save);
  expect(() => open(save)).toThrow(cause);
});

test.each([
  ["stances", ({ state }) => state.sides[0].stances.pop()],
  ["an objective's side", ({ state }) => Object.assign(state.objectives[0], { side: 7 })],
  ["Cat's side", ({ state }) => Object.assign(state.arrivals[0], { side: 7 })],
  ["no known range", ({ state }) => Object.assign(state.arrivals[0], { range: "far" })],
  ["a contact", ({ state }) => state.contacts.push(7)],
  ["a ship in the log", ({ journal }) => Object.assign(journal.at(-1).steps[0].log[1].event, { ship: 7 })],
])("a save is named as damaged, for %s", (cause, damage) => {
  const battle = threeShips({ cat: { arrives: 5 } });
  battle.edit({ type: "add objective", side: 0, objective: { survive: 3 } });
  battle.edit({ type: "reinforce", side: 1, range: "in reach", ship: { name: "Dot" } });
  const save = asStored(battle.save());
  damage(save);
  expect(() => open(save)).toThrow(cause);
});
