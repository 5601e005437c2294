import { expect, test } from "vitest";
import { duel, NO_BONUS } from "./support.js";

const launcher = { sensors: 2, weapons: [{ type: "torpedo", ammo: 1 }] };

function torpedoTwoRoundsOut() {
  const fight = duel({ range: "long", red: launcher, blue: { sensors: 2, weapons: ["pdc"] } });
  expect(fight.play({ dice: NO_BONUS }).log).toContain("from Long range. It arrives in round 3");
  fight.play({ dice: NO_BONUS });
  return fight;
}

test("a torpedo fired at Long in round 1 arrives in round 3 and cannot be evaded", () => {
  const fight = torpedoTwoRoundsOut();
  const round3 = fight.play({ dice: { ...NO_BONUS, "point defense": [9], damage: [4], Hull: [4] } });
  expect(round3.roll("point defense").chance).toBe(5 / 8);
  expect(round3.roll("evasion")).toBeUndefined();
  expect(round3.log).toContain("Red's torpedo hits Blue");
});

test("PDCs that attacked that round stop it only 3/8 of the time", () => {
  const fight = torpedoTwoRoundsOut();
  fight.rules.setRange(fight.state, fight.ship("Red"), fight.ship("Blue"), "close");
  const round3 = fight.play({ dice: { ...NO_BONUS, "point defense": [12], "Red evasion": [18] } });
  expect(round3.roll("point defense").chance).toBe(3 / 8);
  expect(round3.log).toContain("Blue's point defense shoots down Red's torpedo");
});
