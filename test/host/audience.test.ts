import { expect, test, vi } from "vitest";
import { Battle } from "../../src/engine/battle.js";
import { readScenario, startBattle } from "../../src/rules/battles.js";
import { rulesNamed } from "../../src/rules/index.js";
import { ambush, STANDOFF } from "../support/battles.js";
import { whims } from "../support/generate.js";
import { roomFor, screenAt } from "./support.js";

const SIDES = [0, 1].map((side) => ({ type: "side", side }));
const expanse = rulesNamed("expanse");
const withWords = (words) => ({ ...expanse, presenter: { ...expanse.presenter, ...words } });
const answer = (client) => client.send({ type: "delegate", request: client.screen.prompts[0].request });

test("an answer in round 300 words no more of the log than one in round 1", () => {
  const worded = vi.fn((handlers, type) => handlers[type]);
  const rules = withWords({ narration: new Proxy(expanse.presenter.narration, { get: worded }) });
  const { gameMaster } = roomFor(Battle.start(rules, readScenario(STANDOFF), { seed: 1 }), SIDES);
  const dearestOfTen = () => {
    const costs = Array.from({ length: 10 }, () => {
      worded.mockClear();
      answer(gameMaster);
      return worded.mock.calls.length;
    });
    return Math.max(...costs);
  };
  const early = dearestOfTen();
  for (let run = 0; run < 3; run++) gameMaster.move("autoplay", { extent: "battle" });
  gameMaster.move("play on");
  expect(gameMaster.screen.log.length).toBeGreaterThan(300);
  expect(dearestOfTen()).toBeLessThan(2 * early);
});

test.each([[[]], [["patches"]]])(
  "a screen built from updates with %j is the one that would be sent whole",
  (wants) => {
    const { oneOf, below } = whims(1);
    const { room, gameMaster, guests } = roomFor(startBattle(ambush(), { seed: 2, ownDice: true }), SIDES, {
      wants,
    });
    const edit = (change) => gameMaster.move("edit", { edit: change, when: "redo the step" });
    const set = (key, value) => edit({ type: "set", ship: 1, path: [key], value });
    const moves = [
      () => gameMaster.screen.controls.undo && gameMaster.move("undo"),
      () => set("hidden", below(2) === 0),
      () => set("visibility", oneOf(["contact", "visible", "known"])),
      () => edit({ type: "rename", ship: 0, name: `Kestrel ${gameMaster.screen.controls.revision}` }),
    ];
    const shown = ({ screen: { board, log, station, waitingFor } }) => ({ board, log, station, waitingFor });
    for (let count = 0; count < 60 && gameMaster.screen.prompts.length > 0; count++) {
      if (below(2)) answer(gameMaster);
      else oneOf(moves)();
      const fresh = roomFor(room.battle, SIDES);
      expect([gameMaster, ...guests].map(shown)).toEqual([fresh.gameMaster, ...fresh.guests].map(shown));
    }
    expect(gameMaster.received.some((text) => JSON.parse(text).patches)).toBe(wants.length > 0);
    expect(screenAt(room).screen).toEqual(gameMaster.screen);
    expect(screenAt(room, "0").screen).toEqual(guests[0].screen);
  },
);

test("a fault in wording one seat's screen is reported, and the answer stands for everyone else", () => {
  const duties = vi.fn(expanse.presenter.duties);
  const report = vi.fn();
  const battle = Battle.start(withWords({ duties }), ambush(), { seed: 1 });
  const { gameMaster, guests } = roomFor(battle, [{ type: "ship", ship: 0 }, SIDES[0]], { report });
  duties.mockImplementationOnce(() => {
    throw new Error("Lost for words");
  });
  answer(gameMaster);
  expect(report).toHaveBeenCalledOnce();
  expect(guests[1].screen.log).not.toEqual([]);
  answer(gameMaster);
  expect(guests[0].screen.log).toEqual(guests[1].screen.log);
});

test("turning on secret rolls takes the enemy's earlier dice off a phone that shows them", () => {
  const battle = startBattle(ambush(), { seed: 1 });
  battle.autoplay("battle", { rounds: 1 });
  const { gameMaster, guests } = roomFor(battle, [SIDES[0]]);
  const showsEnemyDice = () =>
    guests[0].screen.log.some(({ rolls }) => rolls.some(({ roller }) => roller.includes("Jackal")));
  expect(showsEnemyDice()).toBe(true);
  gameMaster.move("edit", { edit: { type: "secret rolls", on: true } });
  expect(showsEnemyDice()).toBe(false);
});
