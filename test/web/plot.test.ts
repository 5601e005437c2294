import { expect, test } from "vitest";
import { layOut } from "../../src/web/plot/layout.js";

test("the bands' names stay apart and in sight on a phone", () => {
  const ships = [0, 1].map((id) => ({ id, side: id, status: "fighting" }));
  const bands = ["close", "short", "medium", "long", "extreme"];
  const { rings } = layOut({ ships, bands, ranges: [[null, 0]] }, ships[0], { width: 320, height: 280 });
  const lineEnds = [];
  for (const { band, label } of rings) {
    const half = band.length * 3.5;
    expect(label.x - half).toBeGreaterThan(lineEnds[label.line] ?? 0);
    expect(label.x + half).toBeLessThan(320);
    lineEnds[label.line] = label.x + half;
  }
});
