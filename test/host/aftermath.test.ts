import { describe, expect, test } from "vitest";
import { sequelOf } from "../../src/engine/sequel.js";
import { markdownOf, shortMarkdownOf } from "../../src/host/aftermath/chat-log.js";
import { debriefOf } from "../../src/host/aftermath/debrief.js";
import { Replay } from "../../src/host/aftermath/replay.js";
import { exampleNamed, examples, readScenario, startBattle } from "../../src/rules/battles.js";
import { viewOf } from "../../src/view/view.js";
import { ambush } from "../support/battles.js";

function fought(scenario) {
  const battle = startBattle(scenario, { seed: 1, people: [], rounds: 0 });
  const opening = viewOf(battle).board;
  battle.autoplay("battle", { rounds: 3 });
  return { battle, opening };
}

describe.each(examples().map(({ name }) => name))("after three rounds of %s", (name) => {
  test("the replay runs from the opening through the whole log, and shows the same in either direction", () => {
    const { battle, opening } = fought(exampleNamed(name));
    const replay = new Replay(battle);
    const places = Array.from({ length: replay.length }, (_, index) => index);
    const frames = places.map((index) => replay.frame(index));
    expect(frames[0]).toEqual({ board: opening, lines: [] });
    expect(frames.flatMap(({ lines }) => lines)).toEqual(viewOf(battle).log);
    for (const index of [1, 0, places.at(-1), 2]) expect(replay.frame(index)).toEqual(frames[index]);
  });

  test("the survivors start a sequel as worn as the debrief says", () => {
    const { battle } = fought(exampleNamed(name));
    const sequel = sequelOf(battle);
    for (const [index, side] of sequel.sides.entries())
      side.ships.push({ from: battle.rules.format.ships[0].name, name: `Newcomer ${index}` });
    const next = debriefOf(startBattle(readScenario(sequel), { people: [], rounds: 0 }));
    const wear = (ships) => ships.map(({ name, side, condition }) => ({ name, side, condition }));
    // A group of minions goes on as a smaller one, so its wear is a share of another whole.
    const groups = battle.state.ships.filter(({ minions }) => minions > 1).map(({ name }) => name);
    const stillFighting = debriefOf(battle).filter(
      ({ name, status }) => status === "fighting" && !groups.includes(name),
    );
    expect(wear(next)).toEqual(expect.arrayContaining(wear(stillFighting)));
  });

  test.each([
    ["disabled", "disabled"],
    ["surrendered", "surrendered"],
    ["fled", "fighting"],
  ])("a ship that ends %s starts the sequel %s", (ended, starts) => {
    const battle = startBattle(exampleNamed(name), { seed: 1, rounds: 0 });
    const state = structuredClone(battle.state);
    state.ships[0].status = ended;
    const sequel = readScenario(sequelOf({ rules: battle.rules, scenario: battle.scenario, state }));
    expect(startBattle(sequel, { rounds: 0 }).state.ships[0].status).toBe(starts);
  });

  test("the sequel keeps a hidden ship, a contact and secret rolls", () => {
    const { rules, scenario, state: start } = startBattle(exampleNamed(name), { rounds: 0 });
    const state = { ...structuredClone(start), secretRolls: true };
    state.ships[0].hidden = true;
    state.ships[1].visibility = "contact";
    const next = startBattle(readScenario(sequelOf({ rules, scenario, state })), { rounds: 0 }).state;
    expect([next.ships[0].hidden, next.ships[1].visibility, next.secretRolls]).toEqual([
      true,
      "contact",
      true,
    ]);
  });
});

test("a sequel keeps damage and spent ammunition, but no passing effect, wreck or removed ship", () => {
  const battle = startBattle(ambush(), { seed: 1 });
  const set = (ship, path, value) => battle.edit({ type: "set", ship, path, value }, "redo the step");
  const launcher = battle.state.ships[0].weapons.findIndex(({ ammo }) => ammo !== null);
  set(0, ["losses", "hull"], 2);
  set(0, ["weapons", launcher, "ammo"], 1);
  battle.edit({ type: "reinforce", side: 1, ship: { name: "Straggler", size: "small" }, range: "long" });
  set(1, ["status"], "destroyed");
  battle.edit({ type: "remove", ship: 2 }, "redo the step");
  expect(debriefOf(battle).map(({ name, status }) => `${name} ${status}`)).toEqual([
    "Kestrel fighting",
    "Jackal 1 destroyed",
    "Straggler fighting",
  ]);

  const { rules, scenario } = battle;
  const state = structuredClone(battle.state);
  state.ships[0].passing.blinded = 2;
  const { ships } = startBattle(readScenario(sequelOf({ rules, scenario, state }))).state;
  expect(ships).toMatchObject([
    { name: "Kestrel", losses: { hull: 2 }, passing: { blinded: 0 } },
    { name: "Straggler" },
  ]);
  expect(ships[0].weapons[launcher].ammo).toBe(1);
});

describe("the log as Markdown", () => {
  test("has a heading, and a list for each round", () => {
    const lines = [
      { round: 1, text: "Kestrel fires." },
      { round: 1, text: "Jackal evades." },
      { round: 2, text: "Jackal flees." },
    ];
    expect(markdownOf("Ambush", lines)).toBe(
      "## Ambush\n\n**Round 1**\n- Kestrel fires.\n- Jackal evades.\n\n**Round 2**\n- Jackal flees.\n",
    );
  });

  test("has a short form, which is text too", () => {
    const rounds = [{ round: 1, recap: "*Star* rakes Jackal.", turns: ["*Star* hits Jackal."] }];
    expect(shortMarkdownOf("Ambush", rounds)).toBe(
      "## Ambush\n\n**Round 1**\n\\*Star\\* rakes Jackal.\n- \\*Star\\* hits Jackal.\n",
    );
  });

  test.each([
    ["<img src=x onerror=alert(1)>", "\\<img src=x onerror=alert(1)\\>"],
    ["**a** _b_ ~~c~~ ||d|| `e` $f$", "\\*\\*a\\*\\* \\_b\\_ \\~\\~c\\~\\~ \\|\\|d\\|\\| \\`e\\` \\$f\\$"],
    ["![a](b) &lt; \\", "!\\[a\\](b) \\&lt; \\\\"],
    ["https://a.test WWW.a.test", "https\\://a.test WWW\\.a.test"],
    ["one\n\n# two\u001b[2J", "one \\# two \\[2J"],
    ["  - nested", "\\- nested"],
    ["1. nested", "1\\. nested"],
    ["@everyone", "@\u200beveryone"],
  ])("keeps %j as text", (text, escaped) => {
    expect(markdownOf(text, [{ round: 1, text }])).toBe(`## ${escaped}\n\n**Round 1**\n- ${escaped}\n`);
  });
});
