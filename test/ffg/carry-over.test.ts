import { expect, test } from "vitest";
import { carriedOver } from "../../src/engine/sequel.js";
import { duel, pool } from "./support.js";

function nextBattle({ rules, red }) {
  const { name: _, ...keys } = carriedOver(rules, red, "sentry");
  return duel({ red: keys });
}

test("a small craft that was left disabled does not blow up as its next battle starts", () => {
  const fight = duel({ red: { hull: 3 }, settings: { disableSmallCraft: true } });
  fight.shot("Blue", "1s");
  expect([fight.red.status, nextBattle(fight).red.status]).toEqual(["disabled", "disabled"]);
});

test("a limping ship starts at speed 1, though its critical hits are mended", () => {
  expect(nextBattle(duel({ red: { speed: 5, limping: true } })).red.speed).toBe(1);
});

test("a stock weapon stays without a quality that was taken off it", () => {
  const weapons = [{ type: "quad laser cannon", qualities: ["Accurate 0"] }];
  expect(pool(nextBattle(duel({ red: { weapons } })).shot("Red", "none"))).toBe("3p 2a 2d");
});
