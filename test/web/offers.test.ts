import { expect, test } from "vitest";
import { byResult } from "../../src/web/spending/results.js";

const offer = (label, title = "A failure on the dodge roll", who = "Ilse") => ({
  ship: 0,
  who,
  title,
  options: [{ label }],
});
const [luck, point] = [offer("Use Luck"), offer("Buy a success")];

test.each([
  ["Luck and a point for one roll are shown together", [luck, point], [2]],
  ["two rolls of one kind are kept apart", [luck, point, luck, point], [2, 2]],
  ["as are rolls of two kinds", [luck, offer("Buy a success", "A failure on the attack roll")], [1, 1]],
  ["and two people's", [luck, offer("Buy a success", undefined, "Bo")], [1, 1]],
])("%s", (_, offers, sizes) => {
  expect(byResult(offers).map(({ length }) => length)).toEqual(sizes);
});
