import { expect, test } from "vitest";
import { exampleNamed, readScenario, startBattle } from "../../src/index.js";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { battleOpened, downloaded, expectToFit, field, inLobby, MARKUP, part, press } from "./lobby.js";

const row = (page, name) => part(page, name, "listitem");
const forecastDone = (page) => page.locator('.forecast-panel[aria-busy="false"]').waitFor();

describeInBrowser("the set-up", (open) => {
  test("gives a pilot talents and a ship a house weapon and a modifier, which its card then shows", async () => {
    const { page, server } = await inLobby(open, "#/setup/ice-field");
    await page.getByText("House weapons", { exact: true }).click();
    await field(page, "Type of weapon").fill("gauss rifle");
    await page.keyboard.press("Enter");
    await field(part(page, "Gauss rifle", "group"), "Like").selectOption("rail gun");
    await field(part(page, "Gauss rifle", "group"), "Damage").fill("5d6+1");

    await press(page, "Edit Kestrel");
    const ship = page.getByRole("dialog");
    await field(part(ship, "Weapon 1", "group"), "Type").selectOption("gauss rifle");
    await part(ship, "Figures").getByText("5d6+1").first().waitFor();
    await press(ship, "More of crew member 1");
    for (const search of ["hacking master", MARKUP]) {
      await field(part(ship, "Crew member 1", "group"), "Search talents").fill(search);
      await page.keyboard.press("Enter");
    }
    await field(ship, "Rank of Hacking").selectOption("Expert");
    await ship.getByText("Modifiers and notes", { exact: true }).click();
    await press(ship, "+ Add a modifier");
    const modifier = part(ship, "Modifier 1", "group");
    await field(modifier, "Name").fill("Tuned thrusters");
    await field(modifier, "Add").fill("2");
    await field(modifier, "Evasion").check();
    await expectAccessible(page);

    await page.reload();
    await press(page, "Fight");
    const [kestrel] = (await battleOpened(page, server)).scenario.sides[0].ships;
    expect(kestrel.weapons[0].house).toBe("gauss rifle");
    expect(kestrel.modifiers).toEqual([{ name: "Tuned thrusters", rolls: ["maneuver", "evasion"], add: 2 }]);
    const card = page.locator(".ship-card", { hasText: "Kestrel" }).first();
    for (const text of ["Hacking Expert", `${MARKUP} · not applied`, "Tuned thrusters"])
      await card.getByText(text).waitFor();
  });

  test("builds a battle from nothing, keeps it through a reload, and starts it as set", async () => {
    const { page, server } = await inLobby(
      open,
      async ({ api }) => {
        await api("POST", "library", [
          { kind: "ship", rules: "expanse", data: { name: MARKUP, size: "large", weapons: ["rail gun"] } },
          { kind: "crew", rules: "expanse", data: { name: "Zoë", role: "pilot", piloting: 5 } },
        ]);
        return "#/setup";
      },
      { forecasts: true },
    );
    await page.getByText("Add a ship to each side.").waitFor();
    expect(await part(page, "Fight", "button").isDisabled()).toBe(true);

    await press(page, "Add ships to The crew");
    await page.getByRole("button", { name: MARKUP }).waitFor();
    await page.keyboard.type("onerror");
    await page.keyboard.press("Enter");
    await row(page, MARKUP).waitFor();
    expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Add ships to The crew");
    await press(page, `Crew ${MARKUP}`);
    await press(page, "Add Zoë");
    await press(page, "Done");

    await press(page, "Add ships to The enemy");
    await field(page.getByRole("dialog"), "How many").fill("4");
    await page.getByRole("button", { name: /^Jackal/ }).click();
    await field(row(page, "Jackal"), "Hidden").check();
    await field(page, "Medium").check();
    await field(page, "Criticals").check();
    await field(page, "Roll our own dice").check();
    await press(page, "Remove Jackal");
    await page.getByRole("button", { name: "Undo removing the ship" }).click();

    await page.reload();
    await forecastDone(page);
    expect(await part(page, "Forecast", "complementary").innerText()).toContain("Zoë");
    await expectAccessible(page);
    const exported = readScenario((await downloaded(page, "Export YAML")).text);
    await press(page, "Fight");
    const { scenario, state } = await battleOpened(page, server);
    expect(exported).toEqual(scenario);
    expect(scenario).toMatchObject({ range: "medium", settings: { criticals: true } });
    expect(scenario.sides[0].ships[0].crew).toMatchObject([{ name: "Zoë", piloting: 5 }]);
    expect(scenario.sides[1].ships).toMatchObject([{ name: "Jackal", count: 4, hidden: true }]);
    expect(state.ships.map(({ autopilot }) => autopilot)).toEqual([false, true, true, true, true]);
    expect(state.ships[0].ownDice).toBe(true);
  });

  test("builds an escort with a wave and a hidden ship, and starts it", async () => {
    const { page, server } = await inLobby(open, "#/setup");
    const add = async (side, ship) => {
      await press(page, `Add ships to ${side}`);
      await page
        .getByRole("dialog")
        .getByRole("button", { name: new RegExp(`^${ship}`) })
        .click();
    };
    await add("The crew", "Kestrel");
    await add("The crew", "Ore mule");
    await add("The enemy", "Jackal");
    expect(await page.getByRole("button", { name: /mission|objective/i }).count()).toBe(0);

    await field(page, "A mission").check();
    await field(page, "Briefing").fill(MARKUP);
    await press(page, "Add an objective for The crew");
    const objective = part(page, "Objective 1", "group");
    await field(objective, "Goal").selectOption("Protect");
    await objective.getByText("Pick a ship to protect.").waitFor();
    expect(await part(page, "Fight", "button").isDisabled()).toBe(true);
    await field(objective, "Ships").selectOption("Ore mule");
    await press(page, "Add an objective for The crew");
    await field(part(page, "Objective 2", "group"), "Goal").selectOption("Hold out");

    await press(page, "Mission Jackal");
    await field(page, "Attack").check();
    await field(page, "Ships to attack").selectOption("Ore mule");
    await expectAccessible(page);
    await press(page, "+ Add a wave");
    await row(page, "Jackal B").getByText("Arrives in round 3").waitFor();
    await field(row(page, "Jackal"), "Hidden").check();

    await press(page, "Edit Ore mule");
    await field(part(page, "The ship"), "Name").clear();
    await page.keyboard.type("Kestrel 2");
    await press(page, "Done");
    await page.reload();
    await press(page, "Fight");
    const { scenario, state } = await battleOpened(page, server);
    expect(scenario.briefing).toBe(MARKUP);
    expect(scenario.sides[0].objectives).toEqual([{ protect: ["Kestrel 2"] }, { survive: 5 }]);
    expect(scenario.sides[1].ships).toMatchObject([
      { name: "Jackal", hidden: true, orders: { attack: ["Kestrel 2"] } },
      { name: "Jackal B", arrives: 3 },
    ]);
    expect(state.objectives).toHaveLength(2);
  });

  test("opens a template on a phone, and takes its mission off and puts it back", async () => {
    const options = { viewport: { width: 390, height: 844 }, colorScheme: "dark" };
    const { page, server } = await inLobby(open, "#/setup", options);
    await field(page, "A mission").check();
    await part(page, "Escape", "link").click();
    await row(page, "Wayfarer").getByText("Task: Mend the drive").waitFor();
    await expectToFit(page);
    await field(page, "A mission").uncheck();
    expect(await part(page, "Objective 1", "group").count()).toBe(0);
    await page.getByRole("button", { name: "Undo removing the mission" }).click();
    await press(page, "Fight");
    expect((await battleOpened(page, server)).scenario.sides[0].objectives).toEqual([
      { escape: ["Wayfarer"] },
    ]);
  });

  test("balances a fight, and the forecast then gives the figure that it promised", async () => {
    const options = { viewport: { width: 390, height: 844 }, colorScheme: "dark" };
    const { page } = await inLobby(open, "#/setup/ice-field", { ...options, forecasts: true });
    await press(page, "Balance");
    const nearest = page.locator(".trials li", { hasText: "Nearest" });
    const [, count, chance] = /^(\d+) × Jackal.*?(\d+%)/s.exec(await nearest.innerText());
    await expectAccessible(page);
    await expectToFit(page);
    await nearest.getByRole("button").click();
    expect(await field(page, "How many Jackal").inputValue()).toBe(count);
    await page.getByText(`${chance} won by The crew`).waitFor();
  });

  test("keeps a ship out of the fight, and the rolls secret, until the ship is repaired", async () => {
    const { page, server } = await inLobby(open, async ({ api }) => {
      const scenario = { ...exampleNamed("ice-field"), secretRolls: true };
      const [jackal] = scenario.sides[1].ships;
      const wreck = { ...jackal, count: 1, status: "disabled", losses: { sensors: 2 } };
      scenario.sides[1].ships.push({ ...wreck, name: "Hulk" }, { ...wreck, name: "Prize" });
      for (const side of scenario.sides) side.players = true;
      return `#/sequel/${(await api("POST", "battles", { scenario, seed: 1, ownDice: true })).id}`;
    });
    expect(await row(page, "Prize").innerText()).toContain("Disabled: out of the fight");
    await press(page, "Repair Prize");
    await page.reload();
    expect(await field(page, "Secret rolls").isChecked()).toBe(true);
    await press(page, "Fight");
    const { scenario, state } = await battleOpened(page, server);
    expect(state.ships.slice(-2).map(({ status }) => status)).toEqual(["disabled", "fighting"]);
    expect(scenario.sides[1].ships.slice(-2).map(({ losses }) => losses?.sensors ?? 0)).toEqual([2, 0]);
    expect(state.secretRolls).toBe(true);
  });

  test("carries a battle's damage into the next", async () => {
    const { page, server } = await inLobby(open, async ({ api }) => {
      const scenario = exampleNamed("ice-field");
      scenario.range = "close";
      Object.assign(scenario.sides[0].ships[0], { losses: { sensors: 2 } });
      for (const side of scenario.sides) side.players = true;
      const text = JSON.stringify(startBattle(scenario, { seed: 1, ownDice: true }).save());
      return `#/sequel/${(await api("POST", "battles", { file: { name: "save", text } })).id}`;
    });
    expect(await row(page, "Kestrel").innerText()).toContain("Sensors 2/6");
    expect(await field(page, "Roll our own dice").isChecked()).toBe(true);
    await press(page, "Fight");
    const { scenario } = await battleOpened(page, server);
    expect(scenario.title).toBe("Ambush at the ice field, part 2");
    expect(scenario.sides[0].ships[0].losses.sensors).toBe(2);
    expect(scenario.sides[1].ships.map(({ name }) => name)).toEqual(["Jackal 1", "Jackal 2"]);
  });
});
