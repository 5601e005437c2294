import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { broadside } from "../support/cli.js";
import { scratchFolder } from "../support/server.js";

function fileWith(text, name = "fight.yaml") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

const unarmed = (name = "Dove") => `
rules: expanse
sides:
  - { name: Blue, doctrine: sentry, ships: [{ name: ${JSON.stringify(name)}, size: small }] }
  - { name: Red, doctrine: sentry, ships: [{ name: Lamb, size: small, count: 2 }] }
`;

describe("run", () => {
  test("stops at the round limit with no winner", () => {
    const { status, json } = broadside([
      "run",
      fileWith(unarmed()),
      "--rounds",
      "3",
      "--seed",
      "5",
      "--json",
    ]);
    expect(status).toBe(0);
    expect(json()).toMatchObject({
      rules: "expanse",
      seed: 5,
      rounds: 3,
      winner: null,
      ships: [
        { name: "Dove", side: "Blue", status: "fighting" },
        { name: "Lamb 1", side: "Red", status: "fighting" },
        { name: "Lamb 2", side: "Red", status: "fighting" },
      ],
    });
  });

  test("tells the same battle unsaved, saved, replayed, or stopped and taken up again", () => {
    const cwd = scratchFolder();
    const told = (...args) => broadside([...args, "--json"], { cwd }).json();
    const plain = told("run", "ice-field", "--seed", "7");
    expect(plain.rounds).toBeGreaterThan(1);
    expect(told("run", "ice-field", "--seed", "7", "--save", "whole.json")).toEqual(plain);
    expect(told("replay", "whole.json")).toEqual(plain);
    expect(told("run", "ice-field", "--seed", "7", "--rounds", "1", "--save", "part.json").rounds).toBe(1);
    expect(told("run", "part.json")).toEqual(plain);
  });

  test("shows a name's control codes as marks", () => {
    const { stdout } = broadside(["run", fileWith(unarmed("A\u202eB")), "--rounds", "1"]);
    expect(stdout).toContain("A\ufffdB");
    const escapes = broadside(["run", fileWith(unarmed("A\u001b[2JB")), "--rounds", "1"]);
    expect(escapes.stdout + escapes.stderr).not.toContain("\u001b");
  });

  test("never saves over a file that is not a save", () => {
    const path = fileWith(unarmed());
    const { status, stderr } = broadside(["run", path, "--save", path]);
    expect([status, readFileSync(path, "utf8")]).toEqual([1, unarmed()]);
    expect(stderr).toContain("is not a saved battle");
  });
});

describe("a refusal", () => {
  test.each([
    [["run", "nowhere.yaml"], 1, "no such file or bundled example"],
    [["run", "ice-field", "--seed", "soon"], 1, "--seed needs a whole number"],
    [["replay", "ice-field"], 1, "not a saved battle"],
    [["odds", "expanse", "lots"], 1, "vs"],
    [["odds", "chess", "1"], 1, "expanse"],
    [["run"], 2, "missing required argument"],
    [["run", "ice-field", "--fast"], 2, "unknown option"],
    [["fly"], 2, "unknown command"],
  ])("of %j exits with %i and says why", (args, code, cause) => {
    const { status, stdout, stderr } = broadside(args);
    expect([status, stdout]).toEqual([code, ""]);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("of a scenario lists every fault, with its line and its fix", () => {
    const path = fileWith(
      unarmed().replace("size: small }", "size: small, sensor: 2 }").replace("small, count", "smal, count"),
    );
    const { status, stderr } = broadside(["check", path]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/fight\.yaml:4.*"sensors"/);
    expect(stderr).toMatch(/fight\.yaml:5.*small/);
  });
});

test("odds takes a roll that begins with a minus sign", () => {
  // 3d6 makes 11 or more half of the time.
  expect(broadside(["odds", "expanse", "-1 vs 10", "--json"]).json().success).toBe("1/2");
});

test("a printed example is a scenario that fights the same battle", () => {
  const path = fileWith(broadside(["examples", "ice-field"]).stdout);
  const told = (scenario) => broadside(["run", scenario, "--seed", "2", "--json"]).json();
  expect(told(path)).toEqual(told("ice-field"));
});
