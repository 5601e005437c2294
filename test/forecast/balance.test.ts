// The search, against made-up win rates whose best answer is known.
import { expect, test } from "vitest";
import { balance } from "../../src/forecast/balance.js";
import { wilsonInterval } from "../../src/forecast/wilson.js";
import { skirmish } from "./support.js";

function search(rateOf, request) {
  const forecaster = async ({ scenario }, { battles }) => {
    const winRate = Math.max(0, rateOf(scenario.sides[0].ships[0]));
    const crew = { winRate, interval: wilsonInterval(Math.round(winRate * battles), battles) };
    return { battles, sides: [{ winRate: 1 - winRate }, crew], drawRate: 0, meanRounds: 1 };
  };
  return balance(forecaster, skirmish(), { ship: "Jackal", seed: 1, ...request });
}
const gently = ({ count }) => 1 - count / 50;

test.each([
  [1, 1, [1, 2]],
  [0.745, 13, [12, 13, 14]],
  [0.675, 16, [15, 16, 17]],
  [0.665, 17, [16, 17, 18]],
  [0, 40, [39, 40]],
])("aiming at %f finds %i, beside its neighbours", async (win, count, shown) => {
  const found = await search(gently, { win });
  expect(found).toMatchObject({ side: "Crew", count, finer: null, complete: true });
  expect(found.counts.map((trial) => [trial.count, trial.battles])).toEqual(
    shown.map((each) => [each, 2_000]),
  );
});

test("where whole ships are too coarse, it also suggests a crew competence", async () => {
  const steeply = ({ count, competence }) => 1.2 - 0.4 * count - 0.07 * (competence - 2);
  expect(await search(steeply, { win: 0.55 })).toMatchObject({
    count: 2,
    finer: { count: 2, competence: { label: "incompetent", keys: { competence: 0 } } },
  });
});

test("it stays within the most that is asked for, and that a battle can hold", async () => {
  expect((await search(gently, { win: 0, most: 7 })).count).toBe(7);
  expect((await search(({ count }) => 1 - count / 400, { win: 0, most: 300 })).count).toBe(299);
});

test("a ship may be named as one of its copies, and a misspelt one is refused", async () => {
  expect((await search(gently, { ship: "jackal 2", win: 0.9 })).ship).toBe("Jackal");
  await expect(search(gently, { ship: "Jakal", win: 0.9 })).rejects.toThrow('Did you mean "Jackal"?');
});
