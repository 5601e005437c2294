import { expect, test } from "vitest";
import { exampleNamed, examples, startBattle } from "../../src/index.js";
import { boardFor } from "../../src/view/board.js";
import { bundled, coursesOn } from "../../src/web/plot/courses.js";
import { layOut } from "../../src/web/plot/layout.js";
import { widthOf, wrapped } from "../../src/web/plot/lettering.js";
import { fleets } from "../support/battles.js";
import { boardsOf, clashes, PLOT_SIZES, TV_SIZE } from "../support/plot/boards.js";

function boxesOf(board, centre, size, tvWidth) {
  const layout = layOut(board, centre, size, tvWidth);
  const boxes = [
    ...[...layout.berths.values(), ...layout.arrivals].map(({ box, name }) => ({
      ...box,
      text: name.join(),
    })),
    ...layout.rings.map(({ label, band }) => ({ ...label, text: band })),
  ];
  const labels = coursesOn(board, layout, centre.id).flatMap(({ label }) => label ?? []);
  return { layout, boxes, labels };
}

test.each(examples().map(({ name }) => name))("no label overprints another or is cut in %s", (name) => {
  for (const board of boardsOf(name, 12)) {
    for (const centre of [board.ships[0], board.ships.at(-1)]) {
      for (const size of PLOT_SIZES) {
        const { layout, boxes, labels } = boxesOf(board, centre, size);
        expect(layout.berths.size).toBe(board.ships.length);
        expect(clashes(boxes, layout)).toEqual([]);
        expect(clashes(labels, layout)).toEqual([]);
      }
    }
  }
});

test("30 ships fit a desktop and a TV with no scrolling", () => {
  const [board] = boardsOf(fleets(30), 0);
  expect(layOut(board, board.ships[0], PLOT_SIZES[0]).height).toBe(PLOT_SIZES[0].height);
  expect(layOut(board, board.ships[0], TV_SIZE, 1920).height).toBe(TV_SIZE.height);
});

test("300 ships each keep a berth on a phone", () => {
  const [board] = boardsOf(fleets(300), 0);
  const { layout, boxes } = boxesOf(board, board.ships[0], PLOT_SIZES[2]);
  expect(layout.berths.size).toBe(300);
  expect(clashes(boxes, layout)).toEqual([]);
});

test("a ship that is wrecked or flees moves nobody", () => {
  const [board] = boardsOf("tollgate-fleet", 0);
  const ships = board.ships.map((ship, place) => ({
    ...ship,
    status: ["fighting", "destroyed", "fled"][place % 3],
  }));
  const [before, after] = [board, { ...board, ships }].map((each) =>
    layOut(each, each.ships[0], PLOT_SIZES[0]),
  );
  expect(after.berths).toEqual(before.berths);
});

test.each(["Kestrel 3", "The Unreasonably Long Patience", "W".repeat(80), "星".repeat(20)])(
  "%s is wrapped whole",
  (name) => {
    const lines = wrapped(name, 6);
    expect(lines.join("").replaceAll(" ", "")).toBe(name.replaceAll(" ", ""));
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(6);
  },
);

test("who is on whose tail is drawn around any ship", () => {
  const { rules, state: start } = startBattle(exampleNamed("toll-gate"), { seed: 1, rounds: 0 });
  const state = structuredClone(start);
  const [hunter, prey] = [state.ships[0], state.ships.at(-1)];
  hunter.advantage = { target: prey.id, section: "rear", bonus: 2 };
  const board = boardFor(rules, state, "game master");
  expect(board.ships.length).toBeGreaterThan(2);
  for (const centre of board.ships) {
    const courses = coursesOn(board, layOut(board, centre, PLOT_SIZES[0]), centre.id);
    expect(courses.map(({ link }) => link)).toContainEqual(
      expect.objectContaining({ from: hunter.id, to: prey.id, label: "on its tail +2" }),
    );
  }
});

test("like torpedoes are counted ahead of their name, where the figure cannot run into it", () => {
  const torpedo = { kind: "torpedo", from: 0, to: 1, label: "Torpedo 1" };
  expect(bundled(Array(37).fill(torpedo))).toEqual([{ ...torpedo, label: "37 × Torpedo 1" }]);
});
