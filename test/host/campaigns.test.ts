import { describe, expect, test } from "vitest";
import { exampleNamed, examples } from "../../src/rules/battles.js";
import { rulesNamed } from "../../src/rules/index.js";
import { campaignOf, edit, end, move, serviceOn } from "./party.js";

const set = (gameMaster, path, value, ship = 0) => edit(gameMaster, { type: "set", ship, path, value });

const GAMES = [
  {
    rules: "expanse",
    gauss: { like: "rail gun", range: "long" },
    ship: { weapons: [{ type: "pdc" }, { type: "torpedo", ammo: 6 }] },
    damage: [["losses", "sensors"], (spec) => spec.losses.sensors],
    ammunition: [["weapons", 1, "ammo"], (spec) => spec.weapons[1].ammo],
  },
  {
    rules: "ffg",
    gauss: { damage: 7, critical: 3, range: "short" },
    ship: {
      minions: undefined,
      weapons: [{ name: "Rack", damage: 6, critical: 3, range: "short", qualities: ["limited ammo 6"] }],
    },
    damage: [["hullTrauma"], (spec) => spec.hullTrauma ?? 0],
    ammunition: [["weapons", 0, "ammo"], (spec) => 6 - (spec.weapons[0].spent ?? 0)],
  },
  {
    rules: "psiwars",
    gauss: { like: "x-ray", divisor: 3 },
    ship: {
      from: rulesNamed("psiwars").format.ships.find((ship) => JSON.stringify(ship).includes("missile")).name,
    },
    damage: [["damage"], (spec) => spec.damage ?? 0],
  },
];

describe.each(GAMES)("under $rules", ({ rules, ship, damage: [damagePath, damageOf], ammunition, gauss }) => {
  test("damage goes to the party at the end, comes back off with an undo, and counts once when played again", async () => {
    const { fight, spec, upkeep, change, open } = await campaignOf(rules, { ship });
    const gameMaster = await fight();
    await set(gameMaster, damagePath, 2);
    expect(damageOf(await spec())).toBe(0);
    await end(gameMaster);
    expect(damageOf(await spec())).toBe(2);
    expect((await open()).battles).toMatchObject([{ title: "A raid", result: "Victory after 1 round" }]);
    await move(gameMaster, "undo");
    expect(damageOf(await spec())).toBe(0);
    expect((await open()).battles[0].result).toBeUndefined();
    await set(gameMaster, damagePath, 3);
    await end(gameMaster);
    expect(damageOf((await open()).opening.sides[0].ships[0])).toBe(3);

    expect((await open()).party[0].needs).toEqual(["repair"]);
    expect(damageOf((await upkeep("repair")).spec)).toBe(0);
    expect(damageOf((await change({ type: "undo" })).party[0].spec)).toBe(3);
  });

  test("a house weapon that is fitted in an encounter's set-up joins the house rules, and the damage comes back", async () => {
    const { fight, encounter, spec, open } = await campaignOf(rules, { ship });
    const scenario = await encounter({}, { weapons: { gauss, unused: gauss } });
    const [wren] = scenario.sides[0].ships;
    const battery = { system: "battery", class: "major", weapon: "gauss" };
    const refit = rules === "psiwars" ? { front: wren.front.with(5, battery) } : { weapons: ["gauss"] };
    scenario.sides[0] = { ...scenario.sides[0], ships: [{ ...wren, ...refit }] };
    const gameMaster = await fight(scenario);
    await set(gameMaster, damagePath, 2);
    await end(gameMaster);
    expect(damageOf(await spec())).toBe(2);
    expect(JSON.stringify(await spec())).toContain('"house":"gauss"');
    expect(Object.keys((await open()).opening.weapons)).toEqual(["gauss"]);
  });

  describe("a house weapon that is removed", () => {
    const battery = { system: "battery", class: "major", weapon: "gauss" };
    const fitted = ({ front }) =>
      rules === "psiwars" ? { front: front.with(5, battery) } : { weapons: ["gauss"] };

    async function armed() {
      const campaign = await campaignOf(rules, { ship });
      const { change, wren } = campaign;
      const plain = await campaign.spec();
      const define = (weapons) => change({ type: "house rules", house: { settings: {}, weapons } });
      const refit = (spec) => change({ type: "edit ship", ship: wren, spec });
      await define({ gauss });
      await refit({ ...plain, ...fitted(plain) });
      return { ...campaign, plain, define, disarm: () => refit(plain) };
    }

    test("is refused while the party carries it, and so is a new name for it", async () => {
      const { define, open } = await armed();
      const before = await open();
      for (const weapons of [undefined, { coilgun: gauss }])
        await expect(define(weapons)).rejects.toThrow('"gauss" is still mounted on Wren');
      expect(await open()).toEqual(before);
    });

    test("stays in a prepared encounter whose enemy carries it", async () => {
      const { change, encounter, plain, disarm, define, open, fight } = await armed();
      await change({
        type: "prepare",
        scenario: await encounter({ ...plain, ...fitted(plain), name: "Raider" }),
      });
      await disarm();
      await define(undefined);
      const [{ scenario }] = (await open()).encounters;
      expect(Object.keys(scenario.weapons)).toEqual(["gauss"]);
      await fight(scenario);
    });

    test("does not lose the damage of a battle that is under way", async () => {
      const { fight, disarm, define, spec } = await armed();
      const gameMaster = await fight();
      await disarm();
      await define(undefined);
      await set(gameMaster, damagePath, 2);
      await end(gameMaster);
      expect(damageOf(await spec())).toBe(2);
      expect(JSON.stringify(await spec())).not.toContain("gauss");
    });

    test("must be put back before a deleted ship that carries it", async () => {
      const { service, change, wren, define, spec } = await armed();
      const before = await spec();
      await change({ type: "remove ship", ship: wren });
      await define(undefined);
      const [{ id }] = await service.bin.list();
      await expect(service.bin.restore(id)).rejects.toThrow('Wren carries "gauss"');
      await define({ gauss });
      await service.bin.restore(id);
      expect(await spec()).toEqual(before);
    });
  });

  test("ammunition stays spent until the ship is rearmed", async () => {
    const { fight, spec, upkeep } = await campaignOf(rules, { ship });
    const full = await spec();
    const gameMaster = await fight();
    const { sheet } = await gameMaster.send({ type: "sheet", ship: 0 });
    const path = ammunition?.[0] ?? sheet.find(({ path, value }) => path.includes("load") && value > 0).path;
    await set(gameMaster, path, 0);
    await end(gameMaster);
    if (ammunition) expect(ammunition[1](await spec())).toBe(0);
    expect((await upkeep("repair")).needs).toEqual(["rearm"]);
    expect((await upkeep("rearm")).spec).toEqual(full);
  });
});

test.each(examples().map(({ name }) => name))(
  "%s, once fought, becomes a campaign whose party can fight again",
  async (name) => {
    const service = serviceOn();
    const scenario = exampleNamed(name);
    const battle = await service.startBattle({ scenario, seed: 2, flownByPeople: [] });
    const starting = service.campaigns.start({ title: "Onward", battle: battle.id });
    if (!scenario.sides.some(({ players }) => players)) return expect(starting).rejects.toThrow("no party");
    const { id } = await starting;
    await expect(service.campaigns.start({ title: "Twice", battle: battle.id })).rejects.toThrow(
      "already part of Onward",
    );
    for (const { id: ship, lost, needs } of (await service.campaigns.open(id)).party) {
      if (lost) await service.campaigns.change(id, { type: "recover", ship });
      for (const chore of needs) await service.campaigns.change(id, { type: "upkeep", ship, chore });
    }
    const { party, opening, battles } = await service.campaigns.open(id);
    expect(party.flatMap(({ needs }) => needs)).toEqual([]);
    const { conditions, settings } = rulesNamed(scenario.rules).format;
    for (const key of conditions) expect(opening.settings[key]).toEqual(settings.parse({})[key]);
    expect(battles[0].account[0]).toMatch(/^Round \d+\. \S/);
    opening.sides[1].ships = [{ ...party[0].spec, name: "Double" }];
    await service.startBattle({ scenario: opening, campaign: id, seed: 1 });
    expect((await service.campaigns.open(id)).battles).toHaveLength(2);
  },
);

test.each(["expanse", "psiwars", "ffg"])(
  "under %s, the players' ships that never arrived are in the party that a battle becomes",
  async (rules) => {
    const service = serviceOn();
    const from = rulesNamed(rules).format.ships[0].name;
    const late = { from, name: "Tender", count: 2, arrives: 9, announced: true, shape: "hauler" };
    const sides = [
      { name: "Crew", players: true, ships: [{ from, name: "Wren" }, late] },
      {
        name: "Raiders",
        ships: [
          { from, name: "Raider" },
          { ...late, name: "Wave" },
        ],
      },
    ];
    const battle = await service.startBattle({ scenario: { rules, sides }, seed: 1 });
    await end(await service.join({ battle: battle.id }));
    const { id } = await service.campaigns.start({ title: "Onward", battle: battle.id });
    const { party } = await service.campaigns.open(id);
    expect(party.map(({ spec }) => spec.name)).toEqual(["Wren", "Tender 1", "Tender 2"]);
    expect(party[1].spec.shape).toBe("hauler");
    expect(party[1].spec.arrives).toBeUndefined();
  },
);

test("a battle cannot start a second campaign while its first may yet be restored", async () => {
  const { service, id, fight } = await campaignOf();
  const battle = (await fight()).id;
  await service.deleteBattle(battle);
  await service.deleteCampaign(id);
  await service.bin.restore(battle);
  const start = () => service.campaigns.start({ title: "Twice", battle });
  await expect(start()).rejects.toThrow("part of The long haul, which has been deleted");
  await service.bin.purge(id);
  expect((await service.campaigns.open((await start()).id)).battles).toMatchObject([{ id: battle }]);
});

test.each([
  ["ice-field", "piloting", 5],
  ["veil-duel", "piloting", 17],
  ["spice-run", "piloting", 5],
])(
  "the ship of %s fights three battles on one link, and is made good after each",
  async (name, skill, level) => {
    const { rules, range, sides } = exampleNamed(name);
    const ship = sides[0].ships[0];
    const { service, fight, open, spec, change, upkeep, invite, wren } = await campaignOf(rules, {
      ship: { ...ship, name: "Wren" },
    });
    const whole = await spec();
    const [first, ...others] = whole.crew;
    whole.crew = [{ ...first, [skill]: level }, ...others];
    await change({ type: "edit ship", ship: wren, spec: whole });
    const player = await service.join({ token: await invite(`${first.name} of Wren`) });
    const needs = [];
    for (const seed of [1, 2, 3]) {
      const { opening } = await open();
      const scenario = { ...opening, title: `Fight ${seed}`, range, sides: [opening.sides[0], sides[1]] };
      const gameMaster = await fight(scenario, { seed });
      expect(player.screen.title).toBe(scenario.title);
      await move(gameMaster, "autoplay", { extent: "battle" });
      await gameMaster.leave();
      const [after] = (await open()).party;
      needs.push(...after.needs);
      if (after.lost) await change({ type: "recover", ship: wren });
      for (const chore of after.needs) await upkeep(chore);
      // Character points are awarded by hand.
      const mended = await spec();
      const crew = mended.crew.map((person, place) => ({
        ...person,
        ...(rules === "psiwars" && { characterPoints: whole.crew[place].characterPoints }),
      }));
      await change({ type: "edit ship", ship: wren, spec: { ...mended, crew } });
      expect(await spec()).toEqual(whole);
      expect(player.between).toMatchObject({ figures: { [skill]: level }, battles: { length: seed } });
    }
    expect(needs).toContain("repair");
  },
);

describe("the party", () => {
  const lucky = () =>
    campaignOf("expanse", { ship: { crew: [{ name: "Mara", role: "pilot", fortune: 10 }] } });
  const levelled = (spec, keys) => ({ ...spec, crew: [{ ...spec.crew[0], ...keys }] });

  test("keeps an edit made during a battle, and says where both changed one value", async () => {
    const { fight, spec, change, open, wren } = await lucky();
    const gameMaster = await fight();
    await set(gameMaster, ["crew", 0, "fortune"], 4);
    await set(gameMaster, ["crew", 0, "harm"], 7);
    await change({
      type: "edit ship",
      ship: wren,
      spec: levelled(await spec(), { piloting: 9, fortune: 15 }),
    });
    await end(gameMaster);
    expect((await spec()).crew[0]).toMatchObject({ piloting: 9, fortune: 15, harm: 7 });
    expect((await open()).battles[0].notices).toEqual([expect.stringContaining("crew Mara fortune")]);
  });

  test("rests back to the most Fortune that it has had, and an editor left open loses no wound", async () => {
    const { fight, spec, change, upkeep, wren } = await lucky();
    const basedOn = await spec();
    const gameMaster = await fight();
    await set(gameMaster, ["crew", 0, "fortune"], 4);
    await set(gameMaster, ["crew", 0, "harm"], 7);
    await end(gameMaster);
    await change({ type: "edit ship", ship: wren, basedOn, spec: levelled(basedOn, { piloting: 9 }) });
    await change({ type: "edit ship", ship: wren, spec: levelled(await spec(), { fortune: 6 }) });
    expect((await spec()).crew[0]).toMatchObject({ piloting: 9, fortune: 6, harm: 7 });
    expect((await upkeep("rest")).spec.crew[0]).toMatchObject({ piloting: 9, fortune: 10, harm: 0 });
  });

  test("has its repair bonus rise with engineering, unless the two differ", async () => {
    const crew = [{ name: "Mara" }, { name: "Dex", repair: 4 }];
    const { fight, spec, change, wren, service } = await campaignOf("expanse", { ship: { crew } });
    await end(await fight());
    const ship = await spec();
    const better = ship.crew.map((person) => ({ ...person, engineering: 5 }));
    await change({ type: "edit ship", ship: wren, spec: { ...ship, crew: better } });
    const { state } = JSON.parse(await (await service.exportBattle((await fight()).id)).text());
    expect(state.ships[0].crew.map(({ bonuses }) => bonuses.repair)).toEqual([5, 4]);
  });

  test("gets a destroyed weapon back on rearming, after some torpedoes were put in by hand", async () => {
    const weapons = [{ type: "pdc" }, { type: "rail gun" }, { type: "torpedo", ammo: 6 }];
    const { fight, spec, change, upkeep, wren } = await campaignOf("expanse", { ship: { weapons } });
    const gameMaster = await fight();
    await set(gameMaster, ["weapons", 1, "condition"], "destroyed");
    await set(gameMaster, ["weapons", 2, "ammo"], 0);
    await end(gameMaster);
    const partly = [{ type: "pdc" }, { type: "torpedo", ammo: 3 }];
    await change({ type: "edit ship", ship: wren, spec: { ...(await spec()), weapons: partly } });
    const rearmed = (await upkeep("rearm")).spec.weapons;
    expect(rearmed).toHaveLength(3);
    expect(rearmed).toEqual(expect.arrayContaining(weapons));
  });

  test("gets its FFG reloads back on rearming", async () => {
    const weapons = [{ ...GAMES[1].ship.weapons[0], reloads: 2 }];
    const { fight, open, upkeep } = await campaignOf("ffg", { ship: { minions: undefined, weapons } });
    const gameMaster = await fight();
    await set(gameMaster, ["weapons", 0, "reloads"], 0);
    await end(gameMaster);
    expect((await open()).party[0].needs).toEqual(["rearm"]);
    expect((await upkeep("rearm")).spec.weapons[0].reloads).toBe(2);
  });

  test("is rearmed and restored from a backup after a refit that leaves no room for its old load", async () => {
    const { service, fight, spec, change, upkeep, wren } = await campaignOf("psiwars", {
      ship: GAMES[2].ship,
    });
    const launcher = (ship) => ship.front.find(({ load }) => load);
    const gameMaster = await fight();
    const { sheet } = await gameMaster.send({ type: "sheet", ship: 0 });
    await set(gameMaster, sheet.find(({ field }) => /light missile/i.test(field.name)).path, 1);
    await end(gameMaster);
    const refitted = await spec();
    const load = { "light missile": 1, "light torpedo": 2 };
    launcher(refitted).load = load;
    await change({ type: "edit ship", ship: wren, spec: refitted });
    expect(launcher((await upkeep("rearm")).spec).load).toEqual(load);
    expect((await serviceOn().restore(await service.backUp())).added).toContain("The long haul");
  });

  test("has power again, once repaired, in a Psi-Wars system that was cut off", async () => {
    const { fight, spec, upkeep } = await campaignOf("psiwars");
    const whole = await spec();
    const gameMaster = await fight();
    const { sheet } = await gameMaster.send({ type: "sheet", ship: 0 });
    await set(gameMaster, sheet.find(({ path, value }) => path.includes("allotted") && value > 0).path, 0);
    await end(gameMaster);
    expect(await spec()).not.toEqual(whole);
    expect((await upkeep("repair")).spec).toEqual(whole);
  });

  test.each([
    ["from the start", {}, 0],
    ["on cue", { arrives: "on cue" }, 2],
  ])("keeps a ship that is there %s, and its players, when the battle renames it", async (_, keys, ship) => {
    const { service, fight, encounter, spec, invite } = await campaignOf();
    const token = await invite("Mara of Wren");
    const scenario = await encounter();
    scenario.sides[0].ships = [
      { ...scenario.sides[0].ships[0], ...keys },
      { from: "Jackal", name: "Escort" },
    ];
    const gameMaster = await fight(scenario);
    if (ship > 0) await edit(gameMaster, { type: "cue", names: ["Wren"] });
    for (const name of ["Lark", "Swift"]) await edit(gameMaster, { type: "rename", ship, name });
    await move(gameMaster, "undo");
    await edit(gameMaster, { type: "rename", ship: 1, name: "Wren" });
    expect((await service.join({ token })).screen?.station.name).toBe("Mara, pilot of Lark");
    await set(gameMaster, ["losses", "sensors"], 2, ship);
    await end(gameMaster);
    expect(await spec()).toMatchObject({ name: "Lark", losses: { sensors: 2 } });
    expect((await serviceOn().restore(await service.backUp())).added).toContain("The long haul");
  });

  test("is not touched by an earlier battle that is played on, nor by a copy", async () => {
    const { service, fight, spec } = await campaignOf();
    const first = await fight();
    const copy = await service.join({ battle: (await service.copyBattle(first.id)).id });
    await end(first);
    await fight();
    await move(first, "undo");
    for (const gameMaster of [first, copy]) {
      await set(gameMaster, ["losses", "sensors"], 2);
      await end(gameMaster);
    }
    expect((await spec()).losses.sensors).toBe(0);
  });

  test("loses a destroyed ship, whose people and their links can go to another", async () => {
    const { service, fight, change, open, invite, wren } = await campaignOf();
    const mara = await service.join({ token: await invite("Mara of Wren") });
    const gameMaster = await fight();
    await set(gameMaster, ["status"], "destroyed");
    if (!gameMaster.screen.board.outcome) await end(gameMaster);
    await gameMaster.leave();
    expect((await open()).opening.sides[0].ships).toEqual([]);
    expect(mara.between).toMatchObject({ lost: ["Wren"], ship: null });

    const { party } = await change({ type: "add ship", spec: { from: "Jackal", name: "Heron", crew: [] } });
    await change({ type: "transfer", ship: wren, person: "Mara", to: party[1].id });
    await fight();
    expect(mara.screen.station.name).toBe("Mara, pilot of Heron");
    expect((await change({ type: "recover", ship: wren })).opening.sides[0].ships).toMatchObject([
      { name: "Wren", crew: [{ name: "Dex" }] },
      { name: "Heron" },
    ]);
  });

  test("goes into a prepared encounter as it is on the day, with that encounter's own changes", async () => {
    const { fight, encounter, change, open } = await campaignOf();
    const scenario = await encounter({}, { title: "Later" });
    scenario.sides[0].ships[0].hidden = true;
    await change({ type: "prepare", scenario });
    const gameMaster = await fight();
    await set(gameMaster, ["losses", "sensors"], 2);
    await end(gameMaster);
    await change({ type: "house rules", house: { secretRolls: true, settings: {} } });
    const [later] = (await open()).encounters;
    expect(later.scenario).toMatchObject({ title: "Later", secretRolls: true });
    expect(later.scenario.sides[0].ships).toMatchObject([{ hidden: true, losses: { sensors: 2 } }]);
    await end(await fight(later.scenario, { encounter: later.id }));
    expect(await open()).toMatchObject({ encounters: [{ timesFought: 1 }] });
    expect((await open()).party[0].spec.hidden).toBeUndefined();
  });

  test("refuses a second ship of one name, and a battle under other rules", async () => {
    const { service, change, fight } = await campaignOf();
    await expect(change({ type: "add ship", spec: { from: "Jackal", name: "Wren" } })).rejects.toThrow(
      "already has a ship named",
    );
    const other = exampleNamed(examples().find(({ rules }) => rules === "ffg").name);
    await expect(fight(other)).rejects.toThrow("is played under");
    expect(await service.battles()).toEqual([]);
  });
});
