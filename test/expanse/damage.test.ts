import { describe, expect, test } from "vitest";
import { BLUE, barOn, course, duel, terms } from "./support.js";

const NO_LOSSES = { collateral: 0, hull: 0, maneuverability: 0, sensors: 0, weapons: 0 };
const FULL = { collateral: 6, hull: 6, maneuverability: 6, sensors: 6 };
const TWO_GUNS = [{ type: "rail gun", count: 2 }];
const choose = (...conditions) => ["chosen conditions", ...conditions];
/** The form's conditions are ignored when anything else is picked. */
const instead = (choice) => (question) => [
  choice,
  ...question.input.conditions.map(({ options }) => options[0]),
];

/** Red hits Blue from Close with all it has. Blue's own weapons have no ammunition. */
function strike({ blue = {}, weapons = ["rail gun"], qualities = [], settings = {}, dice, answers }) {
  const fight = duel({ red: { weapons, qualities }, blue, settings, range: "close" });
  const evasion = fight.red.weapons.map(() => 3);
  return { ...fight, ...fight.exchange({ evasion, ...dice }, answers) };
}
const idle = (...types) => types.map((type) => ({ type, ammo: 0 }));

describe("the Hull", () => {
  test.each([
    ["small", 3, "1d3 = 3"],
    ["medium", 6, "1d6 = 6"],
    ["large", 6, "2d6 = 6"],
    ["huge", 6, "3d6 = 6"],
    ["gigantic", 6, "4d6 = 6"],
    ["colossal", 6, "5d6 = 6"],
    ["titanic", 6, "6d6 = 6"],
  ])("of a %s ship stops damage up to its total", (size, total, working) => {
    const { roll, log } = strike({ blue: { size }, dice: { damage: [total], Hull: [total] } });
    expect(roll("Hull").working).toBe(working);
    expect(log).toContain("but the hull stops it");
  });

  test("of a Tiny ship is 1, even against a plasma torpedo, and keeps its plating", () => {
    const blue = { size: "tiny", hullPlating: 1, qualities: ["fragile"] };
    const { log } = strike({ blue, weapons: ["plasma torpedo"], dice: { damage: [5], loss: [3] } });
    expect(log).toContain("3 damage gets past the hull");
  });

  test.each([
    [{ hullPlating: 1, qualities: ["hull plating 1"], losses: { hull: 1 } }, "torpedo", "2d6 + 2 - 1 = 7"],
    [{ size: "colossal", qualities: ["fragile"] }, "torpedo", "4d6 = 6"],
    [{}, "plasma torpedo", "1d6 = 6"],
    [{ size: "huge", qualities: ["fragile"] }, "plasma torpedo", "1d6 = 6"],
  ])("of %j against a %s is %s", (blue, weapon, working) => {
    expect(strike({ blue, weapons: [weapon], dice: { damage: [4], Hull: [6] } }).roll("Hull").working).toBe(
      working,
    );
  });

  test("the Plasma Torpedoes quality changes a ship's torpedoes", () => {
    const { rolls } = strike({
      weapons: ["torpedo"],
      qualities: ["plasma torpedoes"],
      dice: { damage: [4], Hull: [6] },
    });
    expect(rolls.slice(1).map(({ working }) => working)).toEqual(["3d6 = 4", "1d6 = 6"]);
  });

  test("never adds to the damage", () => {
    const { log } = strike({ blue: { losses: { hull: 6 } }, dice: { damage: [4], Hull: [2], loss: [4] } });
    expect(log).toContain("4 damage gets past the hull");
  });
});

describe("losses", () => {
  const ONE_LOSS = { damage: [10], Hull: [7], loss: [3] };
  const TWO_LOSSES = { damage: [14], Hull: [7], loss: [3, 4] };

  test("one sheds a d6 and costs two conditions, which may be the same", () => {
    const { blue } = strike({
      dice: ONE_LOSS,
      answers: { losses: [choose("sensors", "sensors")] },
    });
    expect(blue.losses).toEqual({ ...NO_LOSSES, sensors: 2 });
  });

  test("a ship that needs one may take two, as a serious loss, unless it has only one left", () => {
    const { blue, questions } = strike({ dice: ONE_LOSS, answers: { losses: [instead("drive offline")] } });
    expect([blue.driveOffline, blue.losses]).toEqual([true, NO_LOSSES]);
    expect(questions.filter(({ kind }) => kind === "losses")).toHaveLength(1);

    const twice = (losses, loss) =>
      strike({
        weapons: TWO_GUNS,
        settings: { lossesPerRound: true },
        dice: { damage: [10, 10], Hull: [7, 7], loss },
        answers: { losses },
      });
    const last = twice([choose("sensors", "sensors")], [3, 3]).questions.findLast(
      ({ kind }) => kind === "losses",
    );
    expect(last.input.choice.options).not.toContain("drive offline");
    expect(twice([instead("drive offline")], [3]).blue.status).toBe("disabled");
  });

  test("two shed 2d6 and cost four conditions", () => {
    const answers = { losses: [choose("hull", "hull", "sensors", "maneuverability")] };
    const { blue } = strike({ dice: TWO_LOSSES, answers });
    expect(blue.losses).toEqual({ ...NO_LOSSES, hull: 2, sensors: 1, maneuverability: 1 });
  });

  test("or Drive Offline, once", () => {
    const { blue } = strike({ dice: TWO_LOSSES, answers: { losses: [instead("drive offline")] } });
    expect([blue.driveOffline, blue.losses]).toEqual([true, NO_LOSSES]);
    const { prompt } = strike({ blue: { driveOffline: true }, dice: TWO_LOSSES });
    expect(barOn(prompt("losses"), "drive offline")).toContain("already offline");
  });

  test("a ship with two weapons takes Weapon Offline at most twice, at random", () => {
    const { blue, prompts, events, log } = strike({
      weapons: [{ type: "rail gun", count: 3 }],
      blue: { weapons: idle("pdc", "torpedo") },
      dice: { damage: [14, 14, 14], Hull: [7, 7, 7], loss: [3, 4, 3, 4, 3, 4], "weapon struck": [2] },
      answers: { losses: [instead("weapon offline"), instead("weapon offline")] },
    });
    expect(log).toContain("weapon struck (1: PDC, 2: torpedo): 1d2 = 2");
    const lost = events.filter(({ type }) => type === "serious loss");
    expect(lost.map(({ weapon }) => weapon)).toEqual(["torpedo", "PDC"]);
    expect(blue.weapons.map(({ condition }) => condition)).toEqual(["offline", "offline"]);
    expect(barOn(prompts.at(-1), "weapon offline")).toContain("no weapon is left");
  });

  test("a seventh Sensors loss is not offered, nor taken by asking twice for a sixth", () => {
    const { question } = strike({ blue: { losses: { sensors: 6 } }, dice: ONE_LOSS });
    expect(question("losses").input.conditions[0].options).toEqual(["collateral", "hull", "maneuverability"]);
    const answers = { losses: [choose("sensors", "sensors")] };
    expect(() => strike({ blue: { losses: { sensors: 5 } }, dice: ONE_LOSS, answers })).toThrow(
      "more than 6",
    );
  });

  test("rolled conditions follow the table, and reroll a 6, a full one, and Weapons on an unarmed ship", () => {
    const { blue } = strike({
      blue: { losses: { hull: 5 } },
      dice: { ...TWO_LOSSES, Hull: [12], "loss condition": [6, 5, 1, 2, 2, 3, 4] },
      answers: { losses: [instead("rolled conditions")] },
    });
    expect(blue.losses).toEqual({ collateral: 1, hull: 6, maneuverability: 1, sensors: 1, weapons: 0 });
  });

  test("by a setting they are always rolled", () => {
    const { blue, prompt } = strike({
      blue: { weapons: idle("pdc") },
      settings: { randomConditions: true },
      dice: { ...ONE_LOSS, "loss condition": [5, 5] },
    });
    expect(barOn(prompt("losses"), "chosen conditions")).toContain("always rolled");
    expect(prompt("losses").fields.map(({ minor }) => minor)).toEqual([false, true, true]);
    expect(blue.losses.weapons).toBe(2);
  });

  test.each([
    [ONE_LOSS, 3],
    [TWO_LOSSES, 5],
  ])("Vulnerable Systems costs one condition more", (dice, collateral) => {
    expect(strike({ blue: { qualities: ["vulnerable systems"] }, dice }).blue.losses).toEqual({
      ...NO_LOSSES,
      collateral,
    });
  });

  test("a ship with no room for conditions pays for even a scratch with a serious loss, and then with its life", () => {
    const dice = { damage: [3], Hull: [8] };
    const scratch = { ...dice, loss: [1, 1] };
    expect(strike({ blue: { losses: FULL }, dice: scratch }).blue).toMatchObject({
      driveOffline: true,
      status: "fighting",
    });
    expect(strike({ blue: { losses: FULL, driveOffline: true }, dice }).blue.status).toBe("disabled");
  });

  test.each([
    [false, [3, 4, 6], "fighting"],
    [true, [3, 4], "disabled"],
  ])("two are allowed for each hit, or by a setting (%s) for each round", (lossesPerRound, loss, status) => {
    const dice = { damage: [14, 8], Hull: [7, 7], loss };
    expect(strike({ weapons: TWO_GUNS, settings: { lossesPerRound }, dice }).blue.status).toBe(status);
  });

  test("two for each round are there again in the next", () => {
    const dice = { damage: [14], Hull: [7], loss: [3, 4] };
    const fight = strike({ settings: { lossesPerRound: true }, dice });
    fight.finishRound();
    fight.exchange({ evasion: [3], ...dice });
    expect(fight.blue.status).toBe("fighting");
  });

  test("the defender orders the hits, each meets a fresh Hull, and a new loss counts from the next", () => {
    const { rolls } = strike({
      weapons: ["pdc", "rail gun"],
      dice: { damage: [10, 5], Hull: [7, 7], loss: [3] },
      answers: { "Blue next hit": [1], losses: [choose("hull", "hull")] },
    });
    expect(rolls.slice(2).map(({ working }) => working)).toEqual([
      ...["3d6 = 10", "2d6 = 7", "1d6 = 3"],
      ...["2d6 = 5", "2d6 - 2 = 5"],
    ]);
  });

  test("each Collateral does 1d6, less Armor, to everyone in one occupied compartment", () => {
    const crew = [
      { name: "Ash", armor: 2 },
      { name: "Bel", health: 4 },
      { name: "Cy", compartment: "galley" },
    ];
    const dice = { ...ONE_LOSS, "compartment struck": [1, 2], collateral: [5, 1] };
    const { blue, log } = strike({ blue: { crew }, dice });
    expect(blue.crew.map(({ harm }) => harm)).toEqual([3, 4, 1]);
    expect(log).toContain("compartment struck (1: bridge, 2: galley)");
    expect(log).toContain("Bel is caught in the blast and loses 4 Health, and is down");
  });
});

describe("being taken out", () => {
  test.each(["disabled", "destroyed"])(
    "with damage left after two losses, the attacker may pick %s",
    (fate) => {
      const dice = { damage: [15], Hull: [7], loss: [3, 4] };
      expect(strike({ dice, answers: { "Red fate": [fate] } }).blue.status).toBe(fate);
    },
  );

  test("a ship may refuse its losses", () => {
    const dice = { damage: [8], Hull: [7], loss: [3] };
    expect(strike({ dice, answers: { losses: [instead("taken out")] } }).blue.status).toBe("disabled");
  });

  test("its own attacks still land, as they were when it fired", () => {
    const armed = { weapons: ["rail gun"] };
    const fight = duel({ red: armed, blue: armed });
    fight.exchange({ evasion: [3, 3], damage: [18, 18], Hull: [2, 2], loss: [1, 1, 1, 1] });
    fight.finishRound();
    expect(fight.state.outcome).toEqual({ winner: null, winners: [] });
  });
});

describe("a targeted attack", () => {
  const aimedAt = (aim, dice, blue = {}) => strike({ blue, dice, answers: { attack: [[BLUE, aim]] } });

  test.each([
    [5, 0],
    [6, 2],
    [18, 2],
  ])(
    "meets half the Hull, rounded down: %i against 11 gives %i conditions and no more",
    (damage, sensors) => {
      const { blue } = aimedAt("sensors", { damage: [damage], Hull: [9] }, { hullPlating: 2 });
      expect([blue.status, blue.losses]).toEqual(["fighting", { ...NO_LOSSES, sensors }]);
    },
  );

  test("for a drive that is already offline costs Maneuverability, with no loss die", () => {
    const { blue } = aimedAt("drive offline", { damage: [18], Hull: [2] }, { driveOffline: true });
    expect(blue.losses).toEqual({ ...NO_LOSSES, maneuverability: 2 });
  });

  test("stops at the cap of six", () => {
    expect(aimedAt("hull", { damage: [18], Hull: [2] }, { losses: { hull: 5 } }).blue.losses.hull).toBe(6);
  });

  test.each([
    ["drive offline", 3, { driveOffline: true, losses: NO_LOSSES }],
    ["drive offline", 4, { driveOffline: false, losses: { maneuverability: 2 } }],
    ["weapon offline", 3, { weapons: [{ condition: "offline" }], losses: NO_LOSSES }],
    ["weapon offline", 4, { weapons: [{ condition: "working" }], losses: { weapons: 2 } }],
  ])("for %s must outlast a loss die: 4 damage against %i", (aim, loss, result) => {
    expect(
      aimedAt(aim, { damage: [8], Hull: [8], loss: [loss] }, { weapons: idle("pdc") }).blue,
    ).toMatchObject(result);
  });
});

describe("rolling over", () => {
  test.each(["surrender", "abandon ship", "play dead"])(
    "to %s comes after defenses and before damage",
    (choice) => {
      expect(strike({ answers: { terms: [choice] } }).blue.status).toBe("surrendered");
    },
  );

  test("attacks that the ship has made still stand", () => {
    const armed = { weapons: ["rail gun"] };
    const { log } = duel({ red: armed, blue: armed }).exchange(
      { evasion: [3, 3], "Blue damage": [3], Hull: [7] },
      { "Blue terms": ["surrender"] },
    );
    expect(log).toContain("Blue's rail gun hits Red");
  });

  test("a ship that is not hit may do so at its maneuver, and so lose the battle", () => {
    const fight = duel();
    fight.maneuver({}, { "Blue maneuver": course("roll over") });
    fight.finishRound();
    expect([fight.blue.status, fight.state.outcome]).toEqual(["surrendered", { winner: 0, winners: [0] }]);
  });

  test("only a ship with Self-Destruct may destroy itself and all aboard", () => {
    const answers = { terms: ["self-destruct"] };
    expect(() => strike({ answers })).toThrow("not an option");
    const { blue } = strike({ blue: { qualities: ["self-destruct"], crew: ["Ash"] }, answers });
    expect(blue).toMatchObject({ status: "destroyed", crew: [{ harm: 30 }] });
  });
});

test("a hit that follows the one that takes a ship out has a line in the log", () => {
  const fight = duel({ red: { weapons: [{ type: "rail gun", count: 2 }] } });
  const { log } = fight.exchange({ evasion: [3, 3], damage: [18], Hull: [2], loss: [1, 1] });
  expect(log).toContain("Blue is out of the fight before Red's rail gun 2 can harm it.");
});

describe("damage control", () => {
  const repairing = (fight, job, dice) => fight.finishRound({ "damage control": [dice] }, { repair: [job] });

  test("is Engineering against TN 11, whose passes add their Drama Die until five clear a loss", () => {
    const crew = [{ name: "Ash", role: "engineer", engineering: 3, repair: 0 }];
    const fight = duel({ red: { crew, losses: { sensors: 2 } } });
    const state = () => [fight.red.losses.sensors, fight.red.repairProgress];
    const { roll } = repairing(fight, "sensors", [2, 2, 4]);
    expect([terms(roll("damage control").modifiers), terms(roll("damage control").target)]).toEqual([
      { Engineering: 3 },
      { Base: 11 },
    ]);
    expect(state()).toEqual([2, 4]);
    repairing(fight, "sensors", [1, 1, 5]);
    expect(state()).toEqual([2, 4]);
    repairing(fight, "sensors", [4, 4, 3]);
    expect(state()).toEqual([1, 2]);
    repairing(fight, "sensors", [4, 4, 6]);
    expect(state()).toEqual([0, 0]);
  });

  test("with readySpares an idle engineer earns up to ten points, which count toward the next repair", () => {
    const crew = [{ name: "Ash", role: "engineer", engineering: 3 }];
    const fight = duel({ red: { crew }, settings: { readySpares: true } });
    repairing(fight, "ready spares", [4, 4, 6]);
    repairing(fight, "ready spares", [4, 4, 6]);
    expect([fight.red.repairProgress, fight.blue.repairProgress]).toEqual([10, 0]);
    expect(fight.finishRound().questions).toEqual([]);
    fight.red.losses.sensors = 1;
    repairing(fight, "sensors", [1, 1, 2]);
    expect([fight.red.losses.sensors, fight.red.repairProgress]).toEqual([0, 5]);
  });

  test("ten points clear two losses", () => {
    const fight = duel({ red: { losses: { maneuverability: 1, sensors: 1 } } });
    repairing(fight, "sensors", [4, 4, 4]);
    expect(repairing(fight, "sensors", [4, 4, 6]).question("next repair")).toBeUndefined();
    expect(fight.red.losses).toEqual(NO_LOSSES);
  });

  test("the engineer picks the second loss that ten points clear", () => {
    const fight = duel({ red: { losses: { maneuverability: 1, sensors: 2 } } });
    repairing(fight, "sensors", [4, 4, 4]);
    const answers = { repair: ["sensors"], "next repair": ["maneuverability"] };
    fight.finishRound({ "damage control": [[4, 4, 6]] }, answers);
    expect(fight.red.losses).toEqual({ ...NO_LOSSES, sensors: 1 });
  });

  test("points lapse when the game master clears the last loss", () => {
    const fight = duel({ red: { losses: { sensors: 1 } } });
    repairing(fight, "sensors", [4, 4, 4]);
    fight.red.losses.sensors = 0;
    fight.finishRound();
    expect(fight.red.repairProgress).toBe(0);
  });

  test("never mends Collateral, Hull or a serious loss", () => {
    const red = { weapons: idle("pdc"), driveOffline: true, losses: { ...FULL, weapons: 1 } };
    const { options } = duel({ red }).finishRound().question("repair").input;
    expect(options).toEqual(["maneuverability", "sensors", "weapons", "nothing"]);
  });

  test("by a setting, TN 13 brings back a drive for as many rounds as the Drama Die shows", () => {
    const fight = duel({ red: { driveOffline: true }, settings: { seriousRepairs: true } });
    expect(repairing(fight, "drive offline", [4, 4, 2]).log).toContain("stays offline");
    repairing(fight, "drive offline", [5, 4, 2]);
    const burns = [3, 4, 5].map(() => {
      const { max } = fight.maneuver().question("maneuver").input.burn;
      fight.finishRound();
      return max;
    });
    expect(burns).toEqual([6, 6, 0]);
  });

  test("or a weapon", () => {
    const red = { weapons: [{ type: "rail gun", offline: true }] };
    const fight = duel({ red, settings: { seriousRepairs: true } });
    repairing(fight, "weapon offline", [5, 5, 1]);
    expect(fight.defend({ evasion: [18] }).log).toContain("Red fires");
    fight.finishRound();
    expect(fight.defend().events).toEqual([]);
  });
});
