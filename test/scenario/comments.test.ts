import { expect, test } from "vitest";
import { importFiles } from "../../src/import/index.js";
import { commentWarnings } from "../../src/scenario/comment-warnings.js";

const warningsOn = (line) => commentWarnings({ name: "s.yaml", text: `rules: expanse\r\n${line}\r\n` });

test.each([
  ["name: Red #2", "Red #2"],
  ["Name: Red  #2 Leader", "Red  #2 Leader"],
  ["name: Red # 2", "Red # 2"],
  ["title: Patrol #alpha", "Patrol #alpha"],
  ["formation: Wing #1", "Wing #1"],
])("%s is warned of, with the quotes that mend it", (line, whole) => {
  expect(warningsOn(line)).toEqual([
    { file: "s.yaml", line: 2, message: expect.stringContaining(`"${whole}"`) },
  ]);
});

test("so is a name in a list", () => {
  expect(warningsOn("protect:\n  - Tern\n  - Red #2")).toEqual([
    { file: "s.yaml", line: 4, message: expect.stringContaining('"Red #2"') },
  ]);
});

test.each([
  "size: large  # big",
  "size: large #big",
  "count: 2 #3 is too hard",
  "name: Red # the leader",
  "name: Red # 2 of them",
  'name: "Red #2"',
  'name: "Red" #2',
  "name: Red#2",
  "name: Red\n #2 is next",
  "title: |\n  Red #2",
])("%j is not", (line) => {
  expect(warningsOn(line)).toEqual([]);
});

test("an imported ship carries the warning", () => {
  const bytes = new TextEncoder().encode("rules: expanse\nname: Red #2\nsize: large\n");
  expect(importFiles([{ path: "red.yaml", bytes }]).ships).toMatchObject([
    { ship: { name: "Red" }, warnings: [expect.stringContaining("comment")] },
  ]);
});
