import { describe, expect, test } from "vitest";
import { gcsSheet, gcsSkill, gurpsActor, only, reasonFor } from "./support.js";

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
      basicSpeed: 6.25,
    });
    expect(warnings).not.toMatch(/Ione: (piloting|gunner|artillery):/);
  });

  test("any other specialty is a guess, which lists the candidates", () => {
    const { member, warnings } = only(
      gcsSheet([gcsSkill("Piloting", "Glider", 16), gcsSkill("Piloting", "Shuttles", 12)]),
    );
    expect(member.piloting).toBe(12);
    expect(warnings).toMatch(
      /Ione: piloting: .*"Piloting \(Shuttles\)" 12.*also has "Piloting \(Glider\)" 16/,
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
    expect(warnings).toMatch(/piloting: is not on the sheet, so it is the untrained IQ-6/);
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
