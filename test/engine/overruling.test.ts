import { describe, expect, test } from "vitest";
import { EditConflict } from "../../src/engine/edits/timing.js";
import { viewOf } from "../../src/view/view.js";
import { ANN, annFires, BOB, bobIsHit, CAT, keyFor, rollsOf, story, threeShips } from "./support.js";

const set = (ship, key, value) => ({ type: "set", ship, path: [key], value });
const rollers = (battle, viewer) =>
  new Set(viewOf(battle, viewer).log.flatMap(({ rolls }) => rolls.map(({ roller }) => roller)));

describe("edits", () => {
  test("are checked, logged and undoable", () => {
    const battle = threeShips();
    expect(() => battle.edit(set(BOB, "hull", 99))).toThrow("hull takes a whole number from 0 to 9");
    expect(() => battle.edit(set(BOB, "id", 2))).toThrow('Bob has no value "id" to edit');
    expect(() => battle.edit(set(9, "hull", 1))).toThrow("no ship number 9");
    battle.edit(set(BOB, "hull", 5));
    expect(story(battle)).toEqual(["Ruling: Bob: hull is now 5 (was 3)."]);
    expect(story(battle, 0)).toEqual([]);
    battle.undo();
    expect(battle.state.ships[BOB].hull).toBe(3);
  });

  test("in mid-step go through if they change nothing shown", () => {
    const battle = bobIsHit();
    battle.edit(set(BOB, "hull", 1));
    battle.answer(keyFor(battle, BOB), false);
    expect(story(battle)).toContain("Bob is destroyed.");
  });

  test("that would change a result already shown make the game master choose", () => {
    const battle = bobIsHit();
    expect(() => battle.edit(set(ANN, "guns", 0))).toThrow(EditConflict);
    expect(battle.state.ships[ANN].guns).toBe(1);

    battle.edit(set(ANN, "guns", 0), "after the step");
    battle.answer(keyFor(battle, BOB), true);
    expect(story(battle)).toEqual([
      "Ann hits Bob.",
      "Bob shields it.",
      "Ruling: Ann: guns is now 0 (was 1).",
    ]);
  });

  test("that redo the step keep its dice", () => {
    const battle = bobIsHit();
    battle.edit(set(ANN, "guns", 0), "redo the step");
    expect(story(battle).at(-1)).toBe("Ann misses Bob.");
    expect(rollsOf(battle)[0].faces).toEqual([4, 3]);
  });

  test("number reinforcements after the ships already there", () => {
    const battle = threeShips();
    battle.edit({ type: "reinforce", side: 1, ship: { name: "Bob", count: 2 }, range: "in reach" });
    battle.edit({ type: "reinforce", side: 1, ship: { name: "Bob" }, range: "In Reach" });
    expect(battle.state.ships.map(({ name }) => name)).toEqual([
      "Ann",
      "Bob",
      "Cat",
      "Bob 2",
      "Bob 3",
      "Bob 4",
    ]);
    expect(battle.state.ships.slice(3).every(({ autopilot }) => autopilot)).toBe(true);
  });

  test("hand a ship to the autopilot, write a note and end the fight", () => {
    const battle = threeShips();
    battle.edit({ type: "control", ships: [BOB, CAT], autopilot: true });
    expect(battle.requests.map(({ ship }) => ship)).toEqual([ANN]);
    battle.edit({ type: "note", text: "A trap.", private: true });
    battle.edit({ type: "note", text: "They hail you." });
    expect(
      viewOf(battle)
        .log.map(({ isPrivate }) => isPrivate)
        .slice(-2),
    ).toEqual([true, undefined]);
    battle.edit({ type: "end", winner: 0 });
    expect(story(battle, 0)).toEqual([
      "Ruling: They hail you.",
      "Ruling: The battle is ended as a win for Home.",
    ]);
    expect([battle.state.outcome, battle.requests]).toEqual([{ winner: 0, winners: [0], ruled: true }, []]);
  });
});

describe("rulings on a roll", () => {
  const smoke = { type: "adjust", source: "smoke", value: -1 };

  test("an adjustment before rolling is a named modifier", () => {
    const battle = annFires(threeShips({ ownDice: true }));
    battle.amendRoll(keyFor(battle, ANN), smoke);
    expect(viewOf(battle).prompts[0].roll.modifiers).toEqual([
      { source: "Guns", value: 1 },
      { source: "smoke", value: -1 },
    ]);
  });

  test("an adjustment after rolling keeps the faces, replays what followed, and can be undone", () => {
    const battle = bobIsHit();
    battle.answer(keyFor(battle, BOB), false);
    const before = viewOf(battle);
    battle.amendRoll(rollsOf(battle)[0].key, smoke);
    expect(story(battle)).toEqual(["Ruling: Ann's shot roll gets -1 for smoke.", "Ann misses Bob."]);
    expect([rollsOf(battle)[0].faces, battle.state.ships[BOB].hull]).toEqual([[4, 3], 3]);
    battle.undo();
    expect(viewOf(battle)).toEqual(before);
  });

  test("people's later answers stay where they still fit", () => {
    const battle = bobIsHit();
    battle.answer(keyFor(battle, BOB), false);
    battle.answer(keyFor(battle, CAT), ANN);
    battle.amendRoll(rollsOf(battle)[0].key, { type: "dice", dice: "6 6" });
    expect(story(battle).at(-1)).toBe("Bob is holed.");
    expect(battle.requests.map(({ ship }) => ship)).toEqual([ANN, BOB]);
  });

  test("each reroll gives fresh dice", () => {
    const battle = annFires(threeShips());
    const seen = new Set();
    for (let count = 0; count < 12; count++) {
      battle.amendRoll(rollsOf(battle)[0].key, { type: "reroll" });
      seen.add(rollsOf(battle)[0].faces.join());
    }
    expect(seen.size).toBeGreaterThan(6);
  });

  test("notes, and a change of who flies or rolls, are kept and do not stand in the way", () => {
    const battle = bobIsHit();
    battle.edit({ type: "note", text: "Sparks fly." });
    expect(story(battle)).toEqual(["Ann hits Bob.", "Ruling: Sparks fly."]);
    battle.answer(keyFor(battle, BOB), false);
    battle.edit({ type: "control", ships: [CAT], ownDice: false });
    battle.amendRoll(rollsOf(battle)[0].key, smoke);
    expect(story(battle, 0)).toEqual(expect.arrayContaining(["Ann misses Bob.", "Ruling: Sparks fly."]));
    expect(battle.state.ships[CAT].ownDice).toBe(false);
    battle.undo();
    battle.undo();
    expect(battle.state.ships[CAT].ownDice).toBe(true);
  });

  test("a roll from before an edit cannot be reached past it", () => {
    const battle = bobIsHit();
    battle.answer(keyFor(battle, BOB), false);
    battle.edit(set(CAT, "hull", 1));
    expect(() => battle.amendRoll(rollsOf(battle)[0].key, smoke)).toThrow("Undo the edit first");
  });
});

describe("what a side is told", () => {
  test("a hidden ship is no option, and shows itself by attacking", () => {
    const battle = threeShips({ cat: { hidden: true } });
    expect(viewOf(battle, 0).prompts[0].fields[0].options.map(({ label }) => label)).toEqual([
      "Bob",
      "Hold fire",
    ]);
    battle.autoplay("turn");
    while (battle.state.round === 1) battle.autoplay("turn");
    expect(story(battle, 0)).toContain("Cat is revealed.");
  });

  test("a side with only hidden ships left stays hidden", () => {
    const battle = threeShips({ cat: { hidden: true } });
    battle.edit({ type: "remove", ship: BOB });
    expect([story(battle, 0), battle.state.ships[CAT].hidden]).toEqual([[], true]);
  });

  test("a contact has no name, figures or dice", () => {
    const battle = threeShips({ bob: { visibility: "contact", guns: 5 }, people: [] });
    const { board, log } = viewOf(battle, 0);
    expect(board.ships[BOB]).toMatchObject({ name: "Contact 1", summary: "Unknown contact" });
    expect(log.find(({ text }) => text.startsWith("Contact 1 hits")).rolls).toEqual([]);
  });

  test("contacts keep their numbers, and a reveal has a line", () => {
    const battle = threeShips({ bob: { visibility: "contact" }, cat: { visibility: "contact" } });
    battle.edit(set(BOB, "visibility", "known"));
    expect(viewOf(battle, 0).board.ships.map(({ name }) => name)).toEqual(["Ann", "Bob", "Contact 2"]);
    expect(story(battle, 0)).toEqual(["Contact 1 is identified as Bob."]);
  });

  test("a reveal leaves another contact's number in the lines that are past", () => {
    const battle = threeShips({ bob: { visibility: "contact" }, cat: { visibility: "contact" }, people: [] });
    const ofCat = () => story(battle, 0).filter((line) => line.startsWith("Contact 2"));
    const before = ofCat();
    battle.edit(set(BOB, "visibility", "known"));
    expect(before).not.toEqual([]);
    expect(ofCat()).toEqual(before);
  });

  test("a hidden contact takes its number when it shows itself", () => {
    const battle = threeShips({
      bob: { visibility: "contact", hidden: true },
      cat: { visibility: "contact" },
    });
    battle.edit(set(BOB, "hidden", false));
    expect(viewOf(battle, 0).board.ships.map(({ name }) => name)).toEqual(["Ann", "Contact 2", "Contact 1"]);
    expect(story(battle, 0)).toEqual(["Contact 2 is revealed."]);
  });

  test("a side's ids, keys and options leave no gap for a hidden ship, and can be answered with", () => {
    const battle = threeShips({ bob: { hidden: true } });
    const { board, prompts } = viewOf(battle, 0);
    expect(board.ships.map(({ id, name }) => [id, name])).toEqual([
      [0, "Ann"],
      [1, "Cat"],
    ]);
    const [{ key, fields }] = prompts;
    expect(fields[0].options.map(({ value, label }) => [value, label])).toEqual([
      [0, "Cat"],
      [1, "Hold fire"],
    ]);
    expect(() => battle.answer(key, CAT)).toThrow("not an option");
    battle.answer(key, 0);
    expect(battle.undoLabel).toBe("Ann: Cat");
  });

  test("dice rolled while a ship was unknown stay unseen once it is known", () => {
    const battle = threeShips({ bob: { visibility: "visible" }, cat: { guns: 0 }, people: [] });
    battle.edit(set(BOB, "visibility", "known"));
    expect([rollers(battle, 0), rollers(battle, "game master")]).toEqual([
      new Set(["Ann"]),
      new Set(["Ann", "Bob"]),
    ]);
  });

  test("turning on secret rolls covers those already made", () => {
    const battle = threeShips({ people: [] });
    battle.edit({ type: "secret rolls", on: true });
    expect(rollers(battle, 0)).toEqual(new Set(["Ann"]));
  });

  test("the autopilot goes by what its side knows, not by the truth", () => {
    const suggested = (visibility) =>
      threeShips({ cat: { hull: 1, visibility } }).requests[0].suggestion.answer;
    expect([suggested("known"), suggested("visible")]).toEqual([CAT, BOB]);
  });

  test("secret rolls hide the enemy's dice but not the players' own", () => {
    const battle = threeShips();
    battle.edit({ type: "secret rolls", on: true });
    battle.autoplay("battle");
    expect([rollers(battle, 0), rollers(battle, "game master")]).toEqual([
      new Set(["Ann"]),
      new Set(["Ann", "Bob", "Cat"]),
    ]);
  });
});
