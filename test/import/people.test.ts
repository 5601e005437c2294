import { describe, expect, test } from "vitest";
import { imported, mount, only, reasonFor, vehicleXml, xml } from "./support.js";

const SCORES = { Brawn: 2, Agility: 4, Intellect: 3, Cunning: 2, Willpower: 3, Presence: 1 };
const READ = { brawn: 2, agility: 4, intellect: 3, cunning: 2, willpower: 3, presence: 1 };
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

describe("sw-adversaries", () => {
  const adversary = (more) => [
    { name: "Oru", type: "Nemesis", characteristics: SCORES, derived: { wounds: 14, strain: 15 }, ...more },
  ];

  test("a nemesis has ranks and talents, and Grit is not counted twice", () => {
    const { member, warnings } = only(
      adversary({
        skills: { "Pilot: Space": 3, "Piloting: Planetary": 4, Gunnery: 2, Brawl: 5 },
        talents: ["Adversary 2", { name: "Brilliant Evasion", description: "Prose." }, "Grit 2", "Parry 3"],
      }),
    );
    expect(member).toMatchObject({
      ...READ,
      kind: "nemesis",
      role: "pilot",
      piloting: 3,
      gunnery: 2,
      strain: 13,
    });
    expect(member.talents).toEqual(["Adversary 2", "Brilliant Evasion", "Grit 2"]);
    expect(warnings).toMatch(/make it 4.*left out "Parry 3"/s);
  });

  test("a rival's threshold is of wounds, and a minion has no ranks", () => {
    expect(only(adversary({ type: "Rival" })).member).toMatchObject({ kind: "rival", strain: 14 });
    const { member, warnings } = only(adversary({ type: "Minion", skills: ["Gunnery", "Melee"] }));
    expect(member).toMatchObject({ kind: "minion", gunnery: 0 });
    expect(warnings).toMatch(/To use Gunnery, make the ship a minion group/);
  });

  test("a vehicle's mounts are counted from its weapons' names", () => {
    const { ship } = only([
      {
        name: "Heron",
        info: { hyperdrive: { primary: 2 }, sensors: "Long" },
        characteristics: { Silhouette: 4, Speed: 3, Handling: "+1" },
        derived: {
          armour: 3,
          hull: 20,
          system: 12,
          defence: { fore: 2, port: null, starboard: null, aft: 1 },
        },
        weapons: [
          { name: "Two aft lasers", arc: "Rear", damage: 5, critical: 3, range: "Close" },
          { name: "Beam", arc: "All", damage: null, range: "Short", qualities: ["Tractor 2"] },
        ],
      },
    ]);
    expect(ship).toMatchObject({
      handling: 1,
      defense: { fore: 2, aft: 1 },
      hull: 20,
      strain: 12,
      hyperdrive: 2,
    });
    expect(ship.weapons).toMatchObject([{ count: 2, arcs: ["aft"] }, { qualities: ["Tractor 2"] }]);
  });
});

describe("OggDude", () => {
  const Characteristics = {
    CharCharacteristic: Object.entries({ BR: 2, AG: 4, INT: 3, CUN: 2, WIL: 3, PR: 1 }).map(
      ([Key, score]) => ({
        Key,
        Rank: { SpeciesRanks: 1, TalentRanks: score - 1, PurchasedRanks: "" },
      }),
    ),
  };
  const tree = (...talents) => ({ Talents: { CharTalent: talents } });
  const character = xml({
    Character: {
      Name: "",
      Description: { CharName: "Oru" },
      Characteristics,
      Skills: {
        CharSkill: { Key: "PILOTSP", Rank: { CareerRanks: 1, PurchasedRanks: 2, NonCareerRanks: 2 } },
      },
      Attributes: { StrainThreshold: { SpeciesRanks: 10, StartingRanks: 3, TalentRanks: 1 } },
      Specializations: {
        CharSpecialization: [
          tree({ Key: "SKILLJOCK", Purchased: true }, { Key: "MASPIL" }, { Key: "GRIT", Purchased: true }),
          tree({ Key: "SKILLJOCK", Purchased: true }, { Key: "TRICK", Purchased: false }),
        ],
      },
      Vehicles: {
        CharVehicle: {
          Key: "0f8f",
          ItemKey: "HERON",
          Name: "Old Luck",
          PurchasedAttachments: { CharItemAttachment: { AttachKey: "Hull Reinforcement" } },
        },
      },
    },
  });

  test("a character's ledgers are added up, and only what was bought counts", () => {
    const { crew, skipped } = imported({ "Oru.xml": character });
    expect(crew[0].member).toMatchObject({ name: "Oru", ...READ, piloting: 3, strain: 13 });
    expect(crew[0].member.talents).toEqual(["Skilled Jockey 2", "Grit 1"]);
    expect(skipped[0].reason).toMatch(/"Old Luck".*"HERON".*data set/);
  });

  test("an owned vehicle takes its figures from the data set", () => {
    const { ships } = imported({
      "Oru.xml": character,
      "Vehicles/Heron.xml": vehicleXml([mount("LASERLT")]),
    });
    expect(ships.find(({ file }) => file === "Oru.xml").ship).toMatchObject({
      name: "Old Luck",
      hull: 11,
      weapons: [{ damage: 5 }],
      attachments: ["Hull Reinforcement"],
    });
  });

  test("an adversary", () => {
    const Adversary = {
      Name: "Oru",
      Description: "Prose.",
      Type: "Rival",
      Characteristics,
      Attributes: { WoundThreshold: { PurchasedRanks: 9 } },
      ...tree({ Key: "ADV", Ranks: 2 }),
    };
    expect(only(xml({ Adversary })).member).toMatchObject({
      kind: "rival",
      strain: 9,
      talents: ["Adversary 2"],
    });
  });
});

test("a Hyperdrive character gains their free ranks, and brings their vehicle", () => {
  const { ships, crew } = imported({
    file: {
      Name: "",
      Characteristics: SCORES,
      Skills: [
        { Key: "COOL", skill: "Cool" },
        { Key: "PILOTSP", skill: "Piloting (Space)", value: 1 },
      ],
      CareerRanks: ["Cool", "Piloting (Space)"],
      SpecRanks: ["Piloting (Space)"],
      Strain: 13,
      BoughtTalents: [
        { key: "DEFDRI", count: 2 },
        { key: "MASPIL", count: 0 },
      ],
      Vehicles: [
        {
          Key: "SLED",
          Name: "Sled",
          Silhouette: "2",
          HullTrauma: "6",
          VehicleWeapons: [mount("LASERLT", { Qualities: [{ Key: "LINKED", Count: "1" }] })],
        },
      ],
    },
  });
  expect(crew[0].member).toMatchObject({ ...READ, cool: 1, piloting: 3, talents: ["Defensive Driving 2"] });
  expect(ships[0].ship).toMatchObject({ name: "Sled", hull: 6, weapons: [{ qualities: ["Linked 1"] }] });
});

describe("Foundry StarWarsFFG", () => {
  const actor = (type, items = [], more = {}) => ({
    name: "Oru",
    type,
    items,
    system: {
      characteristics: mapped(SCORES, (value) => ({ value })),
      skills: { "Piloting: Space": { rank: 2 }, Gunnery: { rank: 0, groupskill: true } },
      stats: { strain: { value: 3, max: 12 }, wounds: { value: 0, max: 15 } },
      ...more,
    },
  });
  const effect = (key, value, disabled = false) => ({ disabled, changes: [{ key, value, mode: 2 }] });

  test("talents are items, or the learned cells of a specialization", () => {
    const cells = { talent0: { name: "Skilled Jockey", islearned: true }, talent1: { name: "Master Pilot" } };
    const items = [
      { name: "Pilot", type: "specialization", system: { talents: cells } },
      { name: "Skilled Jockey", type: "talent", system: { ranks: { ranked: true, current: 2 } } },
    ];
    expect(only(actor("character", items)).member).toMatchObject({
      ...READ,
      piloting: 2,
      strain: 12,
      strainTaken: 3,
      talents: ["Skilled Jockey 3"],
    });
  });

  test("what an item adds counts once, as a modifier or as an effect", () => {
    const system = { attributes: { one: { modtype: "Characteristic", mod: "Agility", value: 1 } } };
    const key = "system.characteristics.Agility.value";
    for (const effects of [[], [effect(key, "1"), effect(key, "2", true)]]) {
      const { member, warnings } = only(
        actor("nemesis", [{ name: "Avian", type: "species", system, effects }]),
      );
      expect(member.agility).toBe(5);
      expect(warnings).toMatch(/Check them against the sheet/);
    }
  });

  test("a rival and a minion count wounds", () => {
    expect(only(actor("rival")).member).toMatchObject({ kind: "rival", strain: 15 });
    const { member } = only(actor("minion", [], { unit_wounds: { value: 5 } }));
    expect(member).toMatchObject({ kind: "minion", strain: 5, piloting: 0 });
  });

  test("a blank sheet is refused", () => {
    const characteristics = mapped(SCORES, () => ({ value: 0 }));
    expect(reasonFor(actor("character", [], { characteristics }))).toMatch(/has not been filled in/);
  });
});

describe("Expanse characters", () => {
  const item = (type, name, system = {}) => ({ type, name, system });
  const SKILLS = { piloting: 6, computers: 3, engineering: 1, stamina: 2, leadership: -1 };

  test("age-system", () => {
    const armor = (equiped, value) => ({ equiped, itemMods: { impactArmor: { isActive: true, value } } });
    const { rules, member } = only({
      name: "Mara",
      type: "char",
      system: {
        abilities: mapped({ dex: 3, int: 1, cons: 2, comm: -1, cunn: 0 }, (value) => ({ value })),
        health: { value: 20, set: 24 },
      },
      items: [
        item("focus", "Piloting", { initialValue: 3, improved: true }),
        item("focus", "Technology", { initialValue: 2 }),
        item("talent", "Pilot", { shortDesc: "Master" }),
        item("talent", "Hacking", { degree: 1 }),
        item("talent", "Expertise (Piloting- Drones)"),
        item("equipment", "Vest", armor(true, 2)),
        item("equipment", "Suit", armor(false, 4)),
      ],
    });
    expect(rules).toBe("expanse");
    expect(member).toMatchObject({ ...SKILLS, role: "pilot", fortune: 24, armor: 2 });
    expect(member.talents).toEqual(["Pilot Master", "Hacking Expert"]);
  });

  test("the official system, where a ticked box is no focus", () => {
    const { member } = only({
      name: "Mara",
      type: "npc",
      system: {
        abilities: {
          dexterity: { rating: 3, focus: "Free-fall, Piloting +3" },
          intelligence: { rating: 1 },
          constitution: { rating: 2, useFocus: true },
          communication: { rating: -1 },
        },
        attributes: { fortune: { value: 18, max: 18 } },
        talent1: "Scout (Novice)",
      },
      items: [
        item("focus", "Technology"),
        item("talent", "Pilot", { ranks: { novice: { active: true }, expert: { active: true } } }),
      ],
    });
    expect(member).toMatchObject({ ...SKILLS, fortune: 18, talents: ["Pilot Expert", "Scout Novice"] });
  });
});

test("a character is imported though their vehicle cannot be", () => {
  const attachments = { CharItemAttachment: Array(201).fill({ AttachKey: "RACK" }) };
  const character = {
    Description: { CharName: "Oru" },
    Characteristics: { CharCharacteristic: { Key: "AG", Rank: { SpeciesRanks: 3 } } },
    Vehicles: { CharVehicle: { ItemKey: "HERON", PurchasedAttachments: attachments } },
  };
  const { crew, skipped } = imported({ "heron.xml": vehicleXml(), "oru.xml": xml({ Character: character }) });
  expect(crew).toMatchObject([{ member: { name: "Oru", agility: 3 } }]);
  expect(skipped).toEqual([{ file: "oru.xml", reason: expect.stringContaining("attachments") }]);
});
