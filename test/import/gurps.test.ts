import { describe, expect, test } from "vitest";
import { gcsSheet, gcsSkill, gurpsActor, only, reasonFor, xml } from "./support.js";

describe("GCS", () => {
  test("the setting's specialties outrank higher levels in others", () => {
    const { rules, member, warnings } = only(
      gcsSheet([
        gcsSkill("Piloting", "Glider", 18),
        gcsSkill("Piloting", "High-Performance Spacecraft", 15),
        gcsSkill("Gunner", "Beams", 14),
        gcsSkill("Gunner", "Cannon", 16),
        gcsSkill("Artillery", "Guided Missile", 13),
        gcsSkill("Tactics", undefined, 11),
      ]),
    );
    expect(rules).toBe("psiwars");
    expect(member).toEqual({
      name: "Ione",
      role: "pilot",
      piloting: 15,
      gunner: 14,
      artillery: 13,
      tactics: 11,
      iq: 12,
      basicSpeed: 6.25,
    });
    expect(warnings).not.toMatch(/Ione: (Piloting|Gunner|Artillery):/);
    expect(warnings.split("\n")).toHaveLength(2);
  });

  test("any other specialty is a guess, which lists the candidates", () => {
    const { member, warnings } = only(
      gcsSheet([gcsSkill("Piloting", "Glider", 16), gcsSkill("Piloting", "Shuttles", 12)]),
    );
    expect(member.piloting).toBe(12);
    expect(warnings).toMatch(
      /Ione: Piloting: .*"Piloting \(Shuttles\)" 12.*also has "Piloting \(Glider\)" 16/,
    );
  });

  test.each([
    ["Low-Performance Spacecraft", 13],
    ["Aerospace", 11],
  ])("%s at 15 flies a fighter at %i", (specialty, level) => {
    expect(only(gcsSheet([gcsSkill("Piloting", specialty, 15)])).member.piloting).toBe(level);
  });

  test("defaults, techniques and containers are not skills, so these are untrained", () => {
    const { member, warnings } = only(
      gcsSheet([
        gcsSkill("Driving", "Car", 15, { defaults: [{ type: "skill", name: "Piloting" }] }),
        gcsSkill("Gunner", "Beams", 19, { id: "q0" }),
        gcsSkill("Artillery", "", 19, { type: "technique" }),
        { id: "S0", name: "Piloting", children: [] },
      ]),
    );
    expect(member).toMatchObject({ piloting: 6, gunner: 9, artillery: 7 });
    expect(warnings).toMatch(/the untrained Piloting 6, Gunner 9 and Artillery 7/);
  });

  test("containers are searched, and placeholders are filled in", () => {
    const row = gcsSkill("Piloting", "@Craft@", 14, {
      replacements: { Craft: "High-Performance Spacecraft" },
    });
    const nested = { id: "S0", name: "Navy", children: [{ id: "S1", name: "Flight", children: [row] }] };
    expect(only(gcsSheet([gcsSkill("Piloting", "Starship", 17), nested])).member.piloting).toBe(14);
  });

  test("a skill saved with no level is asked for, not taken as untrained", () => {
    const { member, warnings } = only(gcsSheet([gcsSkill("Piloting", "Starship", undefined)]));
    expect(member.piloting).toBeUndefined();
    expect(warnings).toMatch(/gives no level for "Piloting \(Starship\)"/);
  });

  test.each(["traits", "advantages"])("%s count unless they, or what holds them, are disabled", (key) => {
    const traits = [{ name: "Combat Reflexes" }, { name: "Serendipity", levels: 2 }];
    const memberWith = (disabled) =>
      only(gcsSheet([], { [key]: [{ name: "Ace", disabled, children: traits }] })).member;
    expect(memberWith(false)).toMatchObject({ combatReflexes: true, serendipity: 2 });
    expect(memberWith(true)).not.toHaveProperty("combatReflexes");
  });

  test("a broomstick is no starfighter, and another Gunner specialty is at -4", () => {
    const { member, warnings } = only(
      gcsSheet([gcsSkill("Piloting", "Broomstick", 13), gcsSkill("Gunner", "Cannon", 16)]),
    );
    expect(member).toMatchObject({ role: "gunner", piloting: 6, gunner: 12 });
    expect(warnings).toMatch(/^Ione: Piloting: is the untrained 6, since "Piloting \(Broomstick\)" 13/);
  });

  test("a wildcard skill is used or told", () => {
    const { member, warnings } = only(gcsSheet([gcsSkill("Pilot!", "", 14), gcsSkill("Fixer!", "", 12)]));
    expect(member.piloting).toBe(14);
    expect(warnings).toMatch(/read from "Pilot!" 14.*left out "Fixer!" 12/s);
  });

  test("Luck and the other traits come along, and so do unspent points", () => {
    const traits = [
      { name: "Luck, Extraordinary", calc: { points: 30 } },
      { name: "Enhanced Dodge (Vehicular)", levels: 2, calc: { points: 10 } },
      { name: "Fit", calc: { points: 5 } },
    ];
    const sensors = gcsSkill("Electronics Operation", "Sensors", 13, { points: 2 });
    expect(only(gcsSheet([sensors], { traits, attributes: [], total_points: 50 })).member).toMatchObject({
      sensors: 13,
      characterPoints: 3,
      talents: ["Extraordinary Luck", "Enhanced Dodge 2"],
    });
  });

  test("a library of skills is not a character", () => {
    expect(reasonFor({ version: 5, rows: [gcsSkill("Piloting")] })).toMatch(/GCS library/);
  });
});

test.each(["system", "data"])("a Foundry actor under %s", (payload) => {
  const contains = { "00000": { name: "Piloting/TL11^ (High-Performance Spacecraft)", import: "16" } };
  const skills = {
    "00000": { name: "Gunner", import: "", contains },
    "00001": { name: "Leadership", import: 10 },
  };
  const { member } = only(gurpsActor(skills, { "00000": { name: "Combat Reflexes" } }, payload));
  expect(member).toMatchObject({
    piloting: 16,
    gunner: 9,
    leadership: 10,
    basicSpeed: 6.25,
    combatReflexes: true,
  });
});

test("a Foundry GURPS 1.0 actor keeps skills and traits as items", () => {
  const items = [
    { type: "skill", name: "Piloting", system: { importedLevel: 16, specialization: "Starfighter" } },
    { type: "feature", name: "Luck", system: { level: null } },
    { type: "feature", name: "Daredevil", system: { containedBy: "box" } },
    { type: "feature", name: "Suit", _id: "box", system: { disabled: true } },
  ];
  expect(only({ ...gurpsActor(), items }).member).toMatchObject({ piloting: 16, talents: ["Luck"] });
});

test("a GCA 5 character", () => {
  const scores = Object.entries({ DX: 13, IQ: 12, "Basic Speed": 6.25 });
  const traits = {
    attributes: { trait: scores.map(([name, score]) => ({ name, score, level: 1 })) },
    advantages: { trait: [{ name: "Combat Reflexes" }, { name: "Luck", level: 2 }] },
    skills: {
      trait: [
        { name: "Piloting", nameext: "Aerospace", type: "DX/A", level: 17 },
        { name: "Tactics", type: "Tech/H", level: 19 },
      ],
    },
  };
  const { member } = only(`\ufeff${xml({ gca5: { character: { name: "Ione", traits } } })}`);
  expect(member).toMatchObject({
    piloting: 13,
    gunner: 9,
    combatReflexes: true,
    talents: ["Extraordinary Luck"],
  });
  expect(member.tactics).toBeUndefined();
});

test("a Foundry container that is folded shut keeps its skills and traits", () => {
  const shut = (row) => ({ "00000": { name: "Pilot training", contains: {}, collapsed: { "00000": row } } });
  const skill = { name: "Piloting/TL11 (High-Performance Spacecraft)", import: 15 };
  const { member } = only(gurpsActor(shut(skill), shut({ name: "Combat Reflexes" })));
  expect(member).toMatchObject({ piloting: 15, combatReflexes: true });
});
