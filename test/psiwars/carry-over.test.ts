// What a ship takes from one battle to the next.
import { expect, test } from "vitest";
import { editInPlace } from "../../src/engine/edits/apply.js";
import { carriedOver } from "../../src/engine/sequel.js";
import { psiwars } from "../../src/rules/psiwars/index.js";
import { battle, gun, pilot, turret } from "./support.js";

const next = (ship) => carriedOver(psiwars, ship);
const set = ({ state }, path, value) => editInPlace(psiwars, state, { type: "set", ship: 0, path, value });

test("a weapon that burnt out stays so until the ship is repaired", () => {
  const fight = battle({
    red: { sm: 8, front: [gun("x-ray", { class: "medium" })], crew: pilot({ gunner: 22 }) },
  });
  fight.shoot({ "beam attack": [18] });
  const spec = next(fight.red);
  const guns = (red) => battle({ red }).red.batteries[0].guns;
  expect([guns(spec), guns(psiwars.format.upkeep.repair(spec, spec))]).toEqual([2, 3]);
});

test("Serendipity is fresh in the next battle, and a character point stays spent", () => {
  const fight = battle({ red: { crew: pilot({ serendipity: 1, characterPoints: 2 }) }, range: "neutral" });
  for (let round = 0; round < 2; round++) {
    fight.turn({ order: { move: "stunt escape" }, dice: { stunt: [8] } });
    fight.turn();
  }
  expect(fight.red.crew[0]).toMatchObject({ serendipity: 0, characterPoints: 1 });
  expect(battle({ red: next(fight.red) }).red.crew[0]).toMatchObject({ serendipity: 1, characterPoints: 1 });
});

test("a fighter that was given more than its bay holds keeps the heaviest that fit", () => {
  const fight = battle({ red: { front: [gun("missile")] } });
  set(fight, ["batteries", 0, "load", 1], 2);
  // The bay holds 7, and each torpedo takes the room of 2.
  expect(next(fight.red).front[0].load).toEqual({ "light missile": 3, "light torpedo": 2 });
});

test.each([
  { sm: 5, front: [gun("missile"), gun()], talents: ["Luck"] },
  { sm: 10, front: [turret("medium", "missile"), turret("tertiary")], central: ["force screen"] },
])("with every number on its sheet at either limit, a ship of SM $sm can still be handed on", (keys) => {
  for (const limit of ["min", "max"]) {
    const fight = battle({ red: { ...keys, crew: pilot({ talents: ["Luck"] }) } });
    for (const { path, field } of psiwars.editable(fight.red))
      if (limit in field) set(fight, path, field[limit]);
    expect(psiwars.format.ship.safeParse(next(fight.red)).error).toBeUndefined();
  }
});
