// What a ship takes from one battle to the next, and what upkeep gives back.
import { expect, test } from "vitest";
import { editInPlace } from "../../src/engine/edits/apply.js";
import { carriedOver } from "../../src/engine/sequel.js";
import { expanse } from "../../src/rules/expanse/index.js";
import { duel } from "./support.js";

const next = (ship) => carriedOver(expanse, ship);
const set = ({ state }, path, value) => editInPlace(expanse, state, { type: "set", ship: 0, path, value });

function rearmed(weapons, ...edits) {
  const fight = duel({ red: { weapons } });
  const full = next(fight.red);
  for (const [place, key, value] of edits) set(fight, ["weapons", place, key], value);
  return expanse.format.upkeep.rearm(next(fight.red), full).weapons;
}

test("rearming replaces a destroyed weapon, and leaves an offline one for repair", () => {
  const weapons = [{ type: "rail gun" }, { type: "rail gun", arc: "aft" }, { type: "torpedo", ammo: 6 }];
  expect(
    rearmed(weapons, [0, "condition", "destroyed"], [1, "condition", "offline"], [2, "ammo", 1]),
  ).toEqual([weapons[0], { ...weapons[1], offline: true }, weapons[2]]);
});

test("rearming keeps what the game master changed about a weapon in battle", () => {
  expect(rearmed([{ type: "torpedo", ammo: 6 }], [0, "dice", 5], [0, "ammo", 0])).toEqual([
    { type: "torpedo", damage: "5d6", ammo: 6 },
  ]);
});

test.each(["min", "max"])(
  "with every number on its sheet at its %s, a ship can still be handed on",
  (limit) => {
    const fight = duel({ red: { weapons: [{ type: "torpedo", ammo: 6 }], crew: ["Ash"] } });
    for (const { path, field } of expanse.editable(fight.red))
      if (limit in field) set(fight, path, field[limit]);
    expect(expanse.format.ship.safeParse(next(fight.red)).error).toBeUndefined();
  },
);

test("the sheet has room for two losses' worth of spares", () => {
  const fight = duel({ settings: { readySpares: true } });
  set(fight, ["repairProgress"], 10);
  expect(fight.red.repairProgress).toBe(10);
});
