import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { examples, openBattle } from "../../src/index.js";
import { RULESETS } from "../../src/rules/index.js";
import { broadside } from "../support/cli.js";
import { scratchFolder } from "../support/server.js";

function play(lines, { scenario = "warrant-duel", flags = [], cwd = scratchFolder() } = {}) {
  const input = lines.map((line) => `${line}\n`).join("");
  const { stdout, status } = broadside(["play", scenario, "--seed", "1", "--save", "save.json", ...flags], {
    input,
    cwd,
  });
  expect(status).toBe(0);
  return { stdout, cwd, battle: openBattle(readFileSync(join(cwd, "save.json"), "utf8")) };
}

describe("play", () => {
  test.each(RULESETS.map(({ id }) => examples().find(({ rules }) => rules === id).name))(
    "of %s by Enter alone is the battle that the autopilot fights",
    (scenario) => {
      const { stdout, cwd } = play(Array(500).fill(""), { scenario });
      expect(stdout).toMatch(/\d% /);
      expect(broadside(["replay", "save.json", "--json"], { cwd }).json()).toEqual(
        broadside(["run", scenario, "--seed", "1", "--json"]).json(),
      );
    },
  );

  test("refuses a 7 for a d6, and takes the dice that follow", () => {
    const flags = ["--own-dice"];
    const before = play([""], { flags }).battle;
    const refused = play(["", "7 1 1"], { flags });
    expect(refused.stdout).toContain("A d6 cannot show 7");
    expect(refused.battle.save()).toEqual(before.save());

    const { battle } = play(["", "7 1 1", "6 5 4"], { flags });
    expect(battle.log.flatMap(({ rolls }) => rolls)).toContainEqual(
      expect.objectContaining({ faces: [6, 5, 4], typed: "faces" }),
    );
  });

  test("undoes by name, and goes on from its save at the same prompt", () => {
    const once = play([""]).battle;
    const { stdout, battle, cwd } = play(["", "", "undo", "quit"]);
    expect(stdout).toMatch(/Undone: Late Payment/);
    expect(battle.state).toEqual(once.state);
    expect(play(["quit"], { scenario: "save.json", cwd }).battle.requests).toEqual(once.requests);
  });
});
