import { describe, expect, test } from "vitest";
import { Sight } from "../../src/engine/sight.js";
import { exampleNamed, readScenario, startBattle, viewOf } from "../../src/index.js";
import { RULESETS } from "../../src/rules/index.js";
import { boardFor } from "../../src/view/board.js";
import { logLines } from "../../src/view/log.js";
import { beatsOf, landingOf, lastRolled } from "../../src/view/story/beats.js";
import { cardsOf, roundsOf } from "../../src/view/story/cards.js";
import { namesOn } from "../../src/view/story/names.js";
import { recapOf } from "../../src/view/story/recap.js";
import { shortForm } from "../../src/view/story/short.js";
import { generatedScenarios } from "../support/generate.js";

const [STORY, GNATS, CUTTER, TUG] = [0, 1, 2, 3];
const nameOf = (ship) => ["Story", "Gnat flight", "Cutter", "Tug"][ship];

const during = (turn, ...lines) =>
  lines.map((line) => ({ round: 1, turn, text: "Something happens.", rolls: [], isRuling: false, ...line }));
const brack = (...lines) => during({ title: "Brack", ship: STORY }, ...lines);
const cutter = (...lines) => during({ title: "Cutter", ship: CUTTER }, ...lines);
const deed = (action, actor, target, more = {}) => ({ deed: { action, actor, target, ...more } });
const shot = (actor, target, succeeded) => ({
  ...deed("attack", actor, target, { succeeded }),
  rolls: [{ label: "attack" }],
});
const hull = (actor, target, amount) => deed("damage", actor, target, { amount, unit: "hull" });
const out = (target, fate) => deed("out", undefined, target, { fate });
const headlines = (lines) => cardsOf(lines, nameOf).map(({ headline }) => headline);

describe("a turn's card", () => {
  const hit = shot(STORY, GNATS, true);

  test("is private if the players are told none of its lines", () => {
    const [untold, reworded] = [{ aloud: { text: "" } }, { aloud: { text: "A contact moves." } }];
    const isPrivate = (...lines) => cardsOf(cutter(...lines), nameOf).map((card) => card.isPrivate);
    expect(isPrivate(untold, untold)).toEqual([true]);
    expect(isPrivate({ isPrivate: true })).toEqual([true]);
    expect(isPrivate(untold, reworded)).toEqual([false]);
    expect(isPrivate({})).toEqual([false]);
  });

  test.each([
    ["Brack misses Gnat flight.", [shot(STORY, GNATS, false)]],
    [
      "Brack hits Gnat flight for 7 hull. One craft is down.",
      [hit, hull(STORY, GNATS, 7), deed("damage", undefined, GNATS, { craft: 1 })],
    ],
    ["Brack hits Gnat flight.", [hit, deed("damage", undefined, GNATS)]],
    ["Brack hits Gnat flight but does no harm.", [hit, deed("damage", STORY, GNATS, { succeeded: false })]],
    ["Brack misses Gnat flight.", [hit, deed("defend", GNATS, undefined, { succeeded: true })]],
    ["Brack hits Gnat flight for 2 hull.", [hit, hull(STORY, GNATS, 2), hull(undefined, STORY, 1)]],
    [
      "Brack hits Gnat flight for 9 hull. Gnat flight is destroyed.",
      [hit, hull(STORY, GNATS, 9), out(GNATS, "disabled"), out(GNATS, "destroyed")],
    ],
    [
      "Brack patches the hull.",
      [{ ...deed("repair", STORY, STORY, { succeeded: true }), text: "Brack patches the hull." }, {}],
    ],
  ])("says %j", (headline, lines) => {
    expect(headlines(brack(...lines))).toEqual([headline]);
  });

  test("sums up initiative, and keeps the Destiny roll before it", () => {
    const rolled = (roller, label, text = "") => ({ text, rolls: [{ roller, label }] });
    const lines = [
      rolled("Story", "Destiny", "Destiny is 3 light."),
      rolled("Brack", "initiative"),
      rolled("Tug", "initiative"),
    ];
    expect(headlines(during({ title: "Initiative" }, ...lines))).toEqual([
      "Destiny is 3 light. Brack and Tug roll for initiative.",
    ]);
  });

  test("gathers the turns of an unnamed crew where the last one fell", () => {
    const volley = (amount) => cutter(shot(CUTTER, STORY, true), hull(CUTTER, STORY, amount));
    expect(headlines([...volley(2), ...brack(shot(STORY, GNATS, false)), ...volley(3)])).toEqual([
      "Brack misses Gnat flight.",
      "Cutter fires twice at Story, and deals 5 hull.",
    ]);
  });

  test("follows each ship's shots through the phases", () => {
    const attacks = during({ title: "Attacks" }, shot(STORY, CUTTER), shot(CUTTER, STORY));
    expect(headlines(attacks)).toEqual(["Story fires at Cutter.", "Cutter fires at Story."]);
    const rest = [
      ...during({ title: "Defenses" }, deed("defend", STORY, CUTTER, { succeeded: true })),
      ...during(
        { title: "Damage" },
        deed("damage", STORY, CUTTER, { amount: 9 }),
        {},
        out(CUTTER, "disabled"),
      ),
    ];
    expect(headlines([...attacks, ...rest])).toEqual([
      "Cutter misses Story.",
      "Story hits Cutter for 9 damage. Cutter is disabled.",
    ]);
  });

  test("never mixes private lines with public ones", () => {
    expect(headlines(brack({ text: "Open." }, { text: "Secret.", isPrivate: true }))).toEqual([
      "Open.",
      "Secret.",
    ]);
  });
});

test("a hidden ship that shows itself has a card of its own, and a place in the recap", () => {
  const battle = startBattle(exampleNamed("cold-drive"), { seed: 1 });
  battle.autoplay("battle");
  const { rules, log, state } = battle;
  const rounds = roundsOf(logLines(rules, log, new Sight(state, 0)));
  const round = rounds.find((lines) => lines.some(({ text }) => text.endsWith("is revealed.")));
  const names = namesOn(boardFor(rules, state, 0));
  expect(cardsOf(round, names).map(({ headline }) => headline)).toContain("Widow's Veil is revealed.");
  expect(recapOf(round, names)).toContain("Widow's Veil comes out of hiding.");
});

describe("a round's recap", () => {
  test("leads with losses, then arrivals, then the biggest hit", () => {
    const lines = [
      ...cutter(
        shot(CUTTER, TUG, true),
        hull(CUTTER, TUG, 2),
        shot(CUTTER, STORY, true),
        hull(CUTTER, STORY, 8),
      ),
      ...during(undefined, { ...deed("move", TUG), milestone: "arrival" }),
      ...brack(shot(STORY, GNATS, true), hull(STORY, GNATS, 9), out(GNATS, "destroyed")),
    ];
    expect(recapOf(lines, nameOf)).toMatch(
      /^Story [a-z ]+ Gnat flight\. Tug arrives on the scene\. Cutter [a-z ]+ Story\.$/,
    );
  });

  test("does not announce an enemy that arrives hidden, whose lines are marked private", () => {
    const ghost = { from: "Cinder", name: "Ghost", arrives: 2, orders: "hold fire" };
    const sides = [
      { name: "Crew", players: true, ships: [{ from: "Halberd" }] },
      { name: "Raiders", ships: [{ from: "Magistrate" }, ghost] },
    ];
    const battle = startBattle(readScenario({ rules: "expanse", sides }), { seed: 1, people: [], rounds: 2 });
    const { log, board } = viewOf(battle);
    expect(log.find(({ text }) => text === "Ghost arrives.").isPrivate).toBe(true);
    expect(
      shortForm(log, board)
        .map(({ recap }) => recap)
        .join(),
    ).not.toContain("Ghost arrives");
  });

  test.each([
    ["expanse", "Halberd"],
    ["ffg", "Line frigate"],
    ["psiwars", "Halberd frigate"],
  ])("calls a contact what the players do, under %s", (rules, from) => {
    const sides = [
      { name: "Crew", players: true, doctrine: "sentry", ships: [{ from, name: "Tern" }] },
      { name: "Raiders", ships: [{ from, name: "Ghost", visibility: "contact" }] },
    ];
    const battle = startBattle(readScenario({ rules, sides }), { seed: 1, people: [], rounds: 3 });
    const { log, board } = viewOf(battle);
    const recaps = shortForm(log, board).map(({ recap }) => recap);
    expect(recaps.join()).toContain("Contact 1");
    expect(recaps.join()).not.toContain("Ghost");
  });

  test.each(RULESETS)("is the same for the game master as for the players, under $id", async (rules) => {
    const scenarios = await generatedScenarios(rules, { count: 6, seed: 3, missions: true });
    for (const [place, scenario] of scenarios.entries()) {
      for (const [number, side] of scenario.sides.entries()) side.players = number === 0;
      for (const ship of scenario.sides[1].ships) ship.visibility = place % 2 ? "visible" : "contact";
      const battle = startBattle(scenario, { seed: 1, people: [], rounds: 4 });
      const [theirs, own] = [0, "game master"].map((viewer) => {
        const { log, board } = viewOf(battle, viewer);
        return shortForm(log, board).map(({ round, recap }) => ({ round, recap }));
      });
      expect(own).toEqual(expect.arrayContaining(theirs));
    }
  });

  test("leaves out what the players must not hear", () => {
    const lines = cutter(
      { ...shot(CUTTER, STORY, true), isPrivate: true },
      { text: "Cutter lurks.", isRuling: true },
    );
    expect(recapOf(lines, nameOf)).not.toContain("Cutter");
  });
});

test("the stage keeps an attack's dice through its damage, its critical hit and its spending", () => {
  const critical = {
    ...deed("damage", undefined, GNATS, { isCritical: true }),
    rolls: [{ label: "critical" }],
  };
  const lines = brack(shot(STORY, GNATS, true), {}, hull(STORY, GNATS, 7), critical, {});
  expect(landingOf(lastRolled(lines), nameOf)).toMatchObject({
    rolls: [{ label: "attack" }, { label: "critical" }],
    verdict: "Hit · 7 hull",
  });
});

test("the last rounds of a long log are found without reading the rest", () => {
  const lines = Array.from({ length: 50_000 }, (_, place) => ({ round: Math.floor(place / 50) }));
  let reads = 0;
  const watched = new Proxy(lines, { get: (target, key) => ++reads && target[key] });
  expect(roundsOf(watched, 2).map((round) => [round[0].round, round.length])).toEqual([
    [998, 50],
    [999, 50],
  ]);
  expect(reads).toBeLessThan(1000);
});

describe.each(["spice-run", "tollgate-fleet", "dreadnought-assault"])("in %s", (name) => {
  const battle = startBattle(exampleNamed(name), { seed: 1 });
  battle.autoplay("battle", { rounds: 4 });
  const { rules, log, state } = battle;

  test.each(["game master", 0, 1])("viewer %s loses no line or roll, and reads whole sentences", (viewer) => {
    const lines = logLines(rules, log, new Sight(state, viewer));
    const board = boardFor(rules, state, viewer);
    const cards = roundsOf(lines).flatMap((round) => cardsOf(round, namesOn(board)));
    expect(new Set(cards.flatMap((card) => card.lines))).toEqual(new Set(lines));
    const rolled = lines.filter(({ rolls }) => rolls.length > 0);
    expect(
      beatsOf(lines)
        .flat()
        .filter(({ rolls }) => rolls.length > 0),
    ).toEqual(rolled);
    for (const { recap, turns } of shortForm(lines, board)) {
      for (const text of [recap, ...turns]) {
        expect(text).toMatch(/^[A-Z\d].*[.!]$/);
        expect(text).not.toMatch(/undefined|another ship| {2}/);
      }
      if (name === "spice-run") expect(turns.length).toBeLessThanOrEqual(10);
    }
  });
});
