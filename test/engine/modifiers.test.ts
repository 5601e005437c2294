import { describe, expect, test } from "vitest";
import { volley } from "../../examples/volley.js";
import { Battle } from "../../src/engine/battle.js";
import { amountIn } from "../../src/engine/modifiers/spec.js";
import { usesOf } from "../../src/engine/modifiers/standing.js";
import { Terms } from "../../src/engine/rolls.js";
import { checkSave } from "../../src/engine/save.js";
import { viewOf } from "../../src/view/view.js";
import { ANN, annFires, BOB, CAT, HOLD_FIRE, keyFor, story, threeShips } from "./support.js";

const termsOf = (battle) =>
  viewOf(battle).prompts[0].roll.modifiers.map(({ source, value }) => `${source} ${value}`);
const SIGHTS = { name: "Sights", rolls: "shot", add: "+2" };
const CHAFF = { name: "Chaff", rolls: "shot", add: -1, incoming: true };
const first = { ship: ANN, place: 0 };

/** Ann misses Bob with 1 + 1, and the next round's shot is waiting for her dice. */
function toNextShot(battle) {
  battle.enterDice(keyFor(battle, ANN), [1, 1]);
  return annFires(battle);
}

describe("a standing modifier", () => {
  test("goes on the holder's rolls, and an incoming one on rolls against the holder alone", () => {
    const battle = threeShips({
      ownDice: true,
      ann: { modifiers: [SIGHTS] },
      bob: { modifiers: [CHAFF, SIGHTS] },
      cat: { modifiers: [{ ...CHAFF, add: -3 }] },
    });
    // 2d6 + 1 + 2 - 1 needs a 6 for Bob, and an 8 for Cat.
    const [bob, cat] = viewOf(battle).prompts[0].fields[0].options;
    expect([bob.chance, cat.chance]).toEqual([26 / 36, 15 / 36]);
    expect(termsOf(annFires(battle))).toEqual(["Guns 1", "Sights 2", "Chaff -1"]);
  });

  test("with uses runs out", () => {
    const battle = annFires(threeShips({ ownDice: true, ann: { modifiers: [{ ...SIGHTS, uses: 1 }] } }));
    expect([termsOf(battle), termsOf(toNextShot(battle))]).toEqual([["Guns 1", "Sights 2"], ["Guns 1"]]);
  });

  test("that is optional is a switch, with the odds both ways, good for one roll", () => {
    const battle = threeShips({
      ownDice: true,
      ann: { modifiers: [{ ...SIGHTS, optional: true, uses: 2 }] },
    });
    expect(viewOf(battle, 0).prompts[0].switches).toMatchObject([
      { name: "Sights", on: false, usesLeft: 2, chances: [21 / 36, 30 / 36] },
    ]);
    annFires(battle).edit({ type: "switch", address: first, on: true });
    expect([termsOf(battle), story(battle)]).toEqual([["Guns 1", "Sights 2"], []]);
    expect(termsOf(toNextShot(battle))).toEqual(["Guns 1"]);
    expect(viewOf(battle).board.ships[ANN].modifiers).toMatchObject([{ on: false, usesLeft: 1 }]);
  });

  test("that is optional is used by the autopilot, but not by a sentry, nor for a person until the autopilot has the battle", () => {
    const usesLeft = (options, extent) => {
      const battle = threeShips({
        ...options,
        ann: { ...options.ann, modifiers: [{ ...SIGHTS, optional: true, uses: 1 }] },
      });
      for (let turns = 0; extent && turns < 4 && !battle.state.outcome; turns++) battle.autoplay(extent);
      return battle.state.ships[ANN].modifiers[0].uses.left;
    };
    expect([
      usesLeft({ people: [] }),
      usesLeft({ people: [], ann: { doctrine: "sentry" } }),
      usesLeft({}, "turn"),
      usesLeft({}, "battle"),
    ]).toEqual([0, 1, 1, 0]);
  });

  test.each([
    ["roll", ["Guns 1"]],
    ["round", ["Guns 1"]],
    ["battle", ["Guns 1", "Sights 2"]],
  ])("can be added for a side in play, for the %s", (lasts, next) => {
    const battle = annFires(threeShips({ ownDice: true }));
    battle.edit({ type: "add modifier", side: 0, modifier: { ...SIGHTS, rolls: ["Shot"] }, lasts });
    expect([termsOf(battle), termsOf(toNextShot(battle))]).toEqual([["Guns 1", "Sights 2"], next]);
  });

  test("of a whole scenario has its uses counted for each side", () => {
    const battle = toNextShot(annFires(threeShips({ ownDice: true, modifiers: [{ ...SIGHTS, uses: 1 }] })));
    expect([0, 1].map((side) => viewOf(battle, side).board.modifiers)).toMatchObject([
      [{ usesLeft: 0 }],
      [{ usesLeft: 1 }],
    ]);
  });

  test("that is added for everyone as a switch is each side's own", () => {
    const battle = annFires(threeShips({ ownDice: true }));
    const modifier = { name: "Flare", rolls: ["shot"], add: 2, optional: true, uses: 1 };
    battle.edit({ type: "add modifier", modifier, lasts: "battle" });
    const flareOf = (ship) => usesOf(battle.state, battle.state.ships[ship])[0];
    battle.edit({ type: "switch", address: flareOf(BOB).address, on: true });
    expect(termsOf(battle)).toEqual(["Guns 1"]);
    battle.enterDice(keyFor(battle, ANN), [1, 1]);
    expect(flareOf(BOB).modifier).toMatchObject({ on: true, uses: { left: 1 } });
  });

  test("can be ended", () => {
    const battle = annFires(threeShips({ ownDice: true, ann: { modifiers: [SIGHTS] } }));
    battle.edit({ type: "end modifier", address: first });
    expect(termsOf(battle)).toEqual(["Guns 1"]);
  });

  test("of an unknown ship is not shown, and nor is any enemy's note", () => {
    const battle = annFires(
      threeShips({
        ownDice: true,
        bob: { visibility: "visible", modifiers: [CHAFF] },
        cat: { notes: "A traitor" },
      }),
    );
    expect(JSON.stringify(viewOf(battle, 0))).not.toMatch(/Chaff|traitor/);
    expect(JSON.stringify(viewOf(battle))).toMatch(/Chaff.*traitor/);
  });

  test.each([
    ["+1 Boost", { value: 1, unit: "boost" }],
    ["−2 setback dice", { value: -2, unit: "setback" }],
    ["2 difficulty upgrades", { value: 2, unit: "difficulty upgrade" }],
  ])("reads %j", (typed, amount) => {
    expect(amountIn(typed, ["boost", "setback", "difficulty upgrade"])).toEqual(amount);
  });

  test.each([
    [{ add: "lots" }, '"add" needs a whole number from -100 to 100, not "lots"'],
    [{ rolls: "dodge" }, 'needs shot, not "dodge"'],
  ])("is refused with %j", (keys, cause) => {
    expect(() => threeShips({ ann: { modifiers: [{ ...SIGHTS, ...keys }] } })).toThrow(cause);
  });
});

describe("an offer", () => {
  function annMisses() {
    const battle = annFires(threeShips({ ownDice: true, ann: { luck: 1 } }));
    battle.enterDice(keyFor(battle, ANN), [1, 1]);
    return battle;
  }

  test("does not stop play, is its own side's alone, and lasts through saving", () => {
    const battle = Battle.resume(
      volley,
      checkSave(JSON.parse(JSON.stringify(annMisses().save())), () => volley),
    );
    expect([story(battle), battle.state.round]).toEqual([["Ann misses Bob."], 2]);
    expect(viewOf(battle, 0).offers).toMatchObject([{ who: "Ann", options: [{ label: "Roll again" }] }]);
    expect(viewOf(battle, 1).offers).toEqual([]);
  });

  test("that is taken goes back to its moment, and undo brings it back", () => {
    const battle = annMisses();
    const before = viewOf(battle);
    battle.takeOffer(viewOf(battle, 0).offers[0].key, 0);
    battle.enterDice(keyFor(battle, ANN), [6, 6]);
    expect([story(battle), battle.state.ships[ANN].luck, battle.offers]).toEqual([["Ann hits Bob."], 0, []]);
    battle.undo();
    battle.undo();
    expect(viewOf(battle)).toEqual(before);
  });

  test("outlasts the enemy's answers, and closes when the next player acts", () => {
    const battle = annMisses();
    const [{ key }] = battle.offers;
    battle.answer(keyFor(battle, CAT), HOLD_FIRE);
    expect(battle.offers).toMatchObject([{ key }]);
    battle.answer(keyFor(battle, ANN), HOLD_FIRE);
    expect(() => battle.takeOffer(key, 0)).toThrow("no longer on offer");
    expect(battle.requests.map(({ ship }) => ship)).toEqual([BOB]);
  });
});

test("terms are listed with their sum, less those that are worth nothing", () => {
  const terms = new Terms().add("Gunner", 12).add("Aim", 0).subtract("Multitasking", 2).addTheirs("Size", -3);
  expect([terms.total, terms.modifiers]).toEqual([
    7,
    [
      { source: "Gunner", value: 12 },
      { source: "Multitasking", value: -2 },
      { source: "Size", value: -3, theirs: true },
    ],
  ]);
});
