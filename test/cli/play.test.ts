import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openBattle, readScenario, startBattle } from "../../src/index.js";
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

function duelFile(rules, ours, theirs) {
  const cwd = scratchFolder();
  const sides = [
    { name: "Us", players: true, ships: [ours] },
    { name: "Them", ships: [theirs] },
  ];
  writeFileSync(join(cwd, "duel.json"), JSON.stringify({ rules, sides }));
  return { scenario: "duel.json", cwd };
}

describe("play", () => {
  // Nobody here has points or strain to spare, which the autopilot would spend and Enter would not.
  test.each([
    ["expanse", "Kestrel", "Jackal", []],
    ["ffg", "Shrike", "Mattock", [{ name: "Ash", role: "pilot", agility: 3, gunnery: 2, strain: 3 }]],
    ["psiwars", "Shrike", "Midge", []],
  ])("under %s by Enter alone is the battle that the autopilot fights", (rules, ours, theirs, crew) => {
    const duel = duelFile(rules, { from: ours, crew }, { from: theirs, crew: [] });
    const { stdout, cwd } = play(Array(500).fill(""), duel);
    expect(stdout).toMatch(/\d% /);
    expect(broadside(["replay", "save.json", "--json"], { cwd }).json()).toEqual(
      broadside(["run", duel.scenario, "--seed", "1", "--json"], { cwd }).json(),
    );
  });

  test("spends Fortune on a roll that has just been made", () => {
    const crew = [{ name: "Ash", role: "pilot", fortune: 20 }];
    const duel = duelFile("expanse", { from: "Kestrel", crew }, { from: "Kestrel", name: "Crow", crew: [] });
    const { stdout } = play(["spend 9", ...Array(15).fill(["", "spend 1"]).flat()], duel);
    expect(stdout).toContain("There is nothing to spend just now.");
    expect(stdout).toMatch(/spend 1 +Ash/);
    expect(stdout).toMatch(/Ash spends \d+ Fortune/);
  });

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

  test("never names a contact in saying what was undone or redone", () => {
    const duel = duelFile(
      "ffg",
      { from: "Shrike" },
      { from: "Mattock", name: "Nightjar", count: 2, visibility: "contact" },
    );
    const { stdout } = play(Array(8).fill(["", "undo", "redo"]).flat(), duel);
    expect(stdout).toContain("Redone: ");
    expect(stdout).not.toContain("Nightjar");
  });

  test("--as hands over the ships still to come, and shows only what the new side knows", () => {
    const cwd = scratchFolder();
    const fleet = (name) => [
      { from: "Kestrel", name, crew: [] },
      { from: "Jackal", name: `${name}'s wave`, arrives: 3 },
    ];
    const sides = [
      { name: "Us", players: true, ships: [...fleet("Wren"), { from: "Jackal", name: "Gone" }] },
      { name: "Them", ships: fleet("Crow") },
    ];
    const saved = startBattle(readScenario({ rules: "expanse", sides }), { seed: 1 });
    saved.edit({ type: "remove", ship: 1 });
    writeFileSync(join(cwd, "save.json"), JSON.stringify(saved.save()));

    const flags = ["--as", "Them", "--own-dice"];
    const { stdout, battle } = play(["status", "quit"], { scenario: "save.json", flags, cwd });
    expect(battle.state.arrivals).toMatchObject([
      { name: "Wren's wave", autopilot: true, ownDice: false },
      { name: "Crow's wave", autopilot: false, ownDice: true },
    ]);
    expect(stdout).toContain("Crow's wave");
    expect(stdout).not.toContain("Wren's wave");
  });

  test("undoes by name, and goes on from its save at the same prompt", () => {
    const once = play([""]).battle;
    const { stdout, battle, cwd } = play(["", "", "undo", "quit"]);
    expect(stdout).toMatch(/Undone: Late Payment/);
    expect(battle.state).toEqual(once.state);
    expect(play(["quit"], { scenario: "save.json", cwd }).battle.requests).toEqual(once.requests);
  });
});
