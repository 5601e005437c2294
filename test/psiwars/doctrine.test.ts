import { expect, test } from "vitest";
import { exampleNamed, runBattle } from "../../src/index.js";
import { partsOf } from "../../src/rules/psiwars/round/declaration.js";
import { assignmentAt } from "../../src/rules/psiwars/round/stations.js";
import { battle, gun, pilot, TORCH, turret } from "./support.js";

const ARMED = { front: [gun()] };
const BOMBER = {
  front: [gun(), gun("missile", { load: { "light missile": 3, "light torpedo": 2 } })],
  competence: 15,
};

/** What Red's doctrine would answer to the first question of a kind, before any dice. */
function suggested(kind, keys, { before, order = { facing: "front", shoots: true } } = {}) {
  const fight = battle({ doctrine: "standard", ...keys });
  before?.(fight);
  const found = [];
  const note = (question) => {
    found.push({ question, ...fight.rules.doctrines[fight.red.doctrine][kind](question, fight.state) });
    throw new Error("asked");
  };
  expect(() =>
    fight.turn({ order: kind === "orders" ? undefined : order, answers: { [kind]: [note] } }),
  ).toThrow("asked");
  const [{ question, answer }] = found;
  if (kind === "orders") return Object.fromEntries(partsOf(question).map((part) => [part, answer[part]]));
  const [{ weapon, target, aim }] = answer.stations;
  const { battery, use = "hold" } = assignmentAt(question.stations[0], weapon) ?? {};
  return { battery, use, target, aim };
}

test("a fighter closes and shoots, but evades an enemy on its tail", () => {
  expect(suggested("orders", { red: ARMED, blue: ARMED })).toMatchObject({ move: "close", shoots: true });
  const before = ({ blue }) => Object.assign(blue, { advantage: { target: 0, section: "rear", bonus: 0 } });
  expect(suggested("orders", { red: ARMED, blue: ARMED }, { before })).toMatchObject({
    move: "evade",
    shoots: false,
  });
});

test("a fighter outruns another's missile, but does not try to wait out a big ship's", () => {
  const before = ({ state }) => state.salvos.push({ owner: 1, target: 0, count: 1 });
  const moveAgainst = (blue, keys) => suggested("orders", { red: ARMED, blue, ...keys }, { before }).move;
  expect(moveAgainst(BOMBER)).toBe("evade");
  expect(moveAgainst(BOMBER, { doctrine: "aggressive" })).toContain("close");
  expect(moveAgainst({ ...BOMBER, sm: 7, front: [gun("missile")] })).toContain("close");
});

test("it makes for a big ship with torpedoes, and keeps them from fighters until none is left", () => {
  const capital = { sm: 10, ...ARMED, central: ["diamondoid", "force screen"] };
  expect(suggested("orders", { red: BOMBER, blue: [ARMED, capital] })).toMatchObject({
    move: "close",
    target: 2,
  });
  expect(suggested("gunnery", { red: BOMBER, blue: capital }).use).toBe("light torpedo");
  expect(suggested("gunnery", { red: BOMBER, blue: [ARMED, capital] })).toMatchObject({
    use: "light missile",
    target: 1,
  });
});

test("from a big ship's tail it goes in to hug", () => {
  const blue = { sm: 10, ...ARMED, maneuver: "retreat" };
  expect(suggested("orders", { red: BOMBER, blue }).goal).toBe("hug");
});

test("against armor that stops its laser, it aims for a gap", () => {
  const blue = { sm: 10, central: ["diamondoid", "diamondoid", gun()] };
  expect(suggested("gunnery", { red: { ...ARMED, competence: 18 }, blue }).aim).toBe("gap 3");
});

test("it does not take a wild shot that is likelier to break the gun", () => {
  expect(
    suggested("gunnery", {
      range: "neutral",
      red: { ...ARMED, competence: 10 },
      blue: { ...ARMED, competence: 20 },
    }).use,
  ).toBe("hold");
});

test("a gun that can hurt nobody waits for missiles", () => {
  const red = { sm: 7, front: [turret("secondary", "uv")] };
  const blue = { sm: 13, front: [gun("missile"), "force screen"] };
  expect(suggested("gunnery", { red, blue }).use).toBe("guard");
});

test("a gun does not wait for missiles if it is far likelier to misfire than to hit one", () => {
  // A corvette's major battery is at -12 against a missile. At skill 3 it hits on 1.9% and misfires on 25.9%.
  const blue = { sm: 13, front: [gun("missile"), "force screen"] };
  const use = (competence) =>
    suggested("gunnery", { red: { sm: 7, front: [turret("major", "uv")], competence }, blue }).use;
  expect([use(15), use(20)]).toEqual(["hold", "guard"]);
});

test("a ship that can harm nobody runs, jumps if it can, and surrenders if it is caught", () => {
  expect(suggested("orders", { range: "neutral", blue: ARMED }).move).toBe("retreat");
  expect(suggested("orders", { blue: ARMED }).move).toBe("evade");
  expect(
    suggested("orders", { range: "neutral", red: { sm: 7, front: ["hyperdrive"] }, blue: ARMED }).jump,
  ).toBe(true);
  expect(suggested("orders", { red: { sm: 7 }, blue: ARMED }).move).toBe("surrender");
  expect(suggested("orders", { red: [{ sm: 7 }, ARMED], blue: ARMED }).move).toBe("evade");
});

test("a drifting hulk at 0 HP surrenders though its allies fight on, unless it has an engineer's hope", () => {
  const move = (keys) => {
    const hulk = { rear: [], front: [gun("tractor")], ...keys };
    return suggested("orders", { red: [hulk, ARMED], blue: ARMED }).move;
  };
  expect([move({ damage: 20 }), move({ damage: 19 }), move({ sm: 7, damage: 50 })]).toEqual([
    "surrender",
    "controlled drift",
    "controlled drift",
  ]);
});

test("the screen is left even against an enemy as fast, who may get round it", () => {
  const screen = (blue) => suggested("orders", { red: { front: [gun(), "force screen"] }, blue }).screen;
  expect([screen(ARMED), screen({ ...ARMED, rear: [TORCH] })]).toEqual(["even", "front"]);
});

test("an aggressive one rams instead, and a cautious one runs at 0 HP", () => {
  expect(suggested("orders", { doctrine: "aggressive", blue: ARMED })).toMatchObject({
    move: "close",
    goal: "ram",
  });
  const hurt = { range: "neutral", red: { ...ARMED, damage: 20 }, blue: ARMED };
  expect([
    suggested("orders", hurt).move,
    suggested("orders", { ...hurt, doctrine: "cautious" }).move,
  ]).toEqual(["close", "retreat"]);
});

test("an ace stunts against an equal, and a novice does not", () => {
  const stunt = (piloting) =>
    suggested("orders", {
      red: { ...ARMED, crew: pilot({ piloting }) },
      blue: { ...ARMED, competence: piloting },
    }).stunt;
  expect(stunt(20)).toBeGreaterThan(0);
  expect(stunt(10)).toBe(0);
});

test("a sentry holds course, turns its front to the nearest enemy, and leaves its screen even", () => {
  const before = ({ rules, state, red, ship }) =>
    rules.setRange(state, red, ship("Blue 2"), rules.format.ranges.indexOf("engaged"));
  const keys = {
    doctrine: "sentry",
    range: "neutral",
    red: { front: [gun(), "force screen"] },
    blue: [{}, {}],
  };
  expect(suggested("orders", keys, { before })).toMatchObject({
    move: "hold course",
    facing: "front",
    target: 2,
    screen: "even",
    stunt: 0,
    shoots: true,
  });
});

test("the reason for holding fire is not given as the reason for blowing up", () => {
  const blasts = [1, 2, 3, 4, 5, 6]
    .flatMap((seed) => runBattle(exampleNamed("dreadnought-assault"), { seed }).log)
    .filter(({ text }) => text.includes("blows up."));
  expect(blasts).not.toEqual([]);
  expect(blasts.filter(({ reason }) => reason)).toEqual([]);
});

test.each([
  [2, true],
  [10, false],
])("a wingman follows a stunt at -%i: %s", (stunt, answer) => {
  // Piloting 14 and Handling +2 make it 14 or less, or 6 or less.
  const { rules, state } = battle({ red: { competence: 14 } });
  expect(rules.doctrines.standard["match stunt"]({ ship: 0, stunt }, state).answer).toBe(answer);
});
