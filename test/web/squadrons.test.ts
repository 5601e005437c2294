import { expect, test } from "vitest";
import { times } from "../../src/base/lists.js";
import { squadronsOf } from "../../src/web/forecast/squadrons.js";

const ship = (name, side, destroyed) => ({
  name,
  side,
  fates: { fighting: 1 - destroyed, disabled: 0, destroyed, fled: 0, surrendered: 0 },
  weapons: [
    { name: "PDC 1", meanDamage: 1 },
    { name: "PDC 2", meanDamage: 2 },
  ],
});

test("a fleet's charts gather each side's numbered copies", () => {
  const raiders = times(8, (copy) => ship(`Jackal ${copy + 1}`, "Raiders", copy < 2 ? 1 : 0));
  expect(squadronsOf([ship("Jackal 9", "Crew", 0.5), ...raiders])).toMatchObject([
    { name: "Jackal 9", fates: { destroyed: 0.5 } },
    { name: "8 × Jackal", fates: { destroyed: 0.25 }, weapons: [{ name: "PDC", meanDamage: 24 }] },
  ]);
  expect(squadronsOf(raiders.slice(0, 2)).map(({ name }) => name)).toEqual(["Jackal 1", "Jackal 2"]);
});
