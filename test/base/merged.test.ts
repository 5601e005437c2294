import { expect, test } from "vitest";
import { merged } from "../../src/base/merged.js";

test("merging is as spreading, whatever was merged before", () => {
  const pairs = [
    [
      { a: 1, b: [2] },
      { b: "two", c: undefined },
    ],
    [{ a: 1.5 }, { d: { e: 1 }, b: null }],
    [{}, {}],
  ];
  for (const [one, other] of pairs)
    expect(Object.entries(merged(one, other))).toStrictEqual(Object.entries({ ...one, ...other }));
});
