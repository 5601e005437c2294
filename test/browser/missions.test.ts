import { expect, test } from "vitest";
import { exampleNamed } from "../../src/index.js";
import { readScenario } from "../../src/rules/battles.js";
import { rulesNamed } from "../../src/rules/index.js";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { expectToFit, field, part, press, secondTab } from "./lobby.js";
import { atBattle, button, confirm, invited, moving, openOptions, PHONE, tapDice } from "./table.js";

const ESCORT = `
rules: expanse
title: See her through
briefing: The Patient Ox has a hold full of vaccine. Get her past the pickets.
sides:
  - name: The crew
    players: true
    allies: [Haulers]
    objectives: [{ protect: Patient Ox }, { survive: 6 }]
    notes: The airlock sticks.
    modifiers:
      - { name: Hot burn, rolls: [maneuver, stamina], add: 2, optional: true, uses: 2 }
      - { name: Chaff, rolls: electronic warfare, add: -1, incoming: true, optional: true }
    ships: [{ from: Kestrel }]
  - { name: Haulers, ships: [{ from: Ore mule, name: Patient Ox }] }
  - name: Raiders
    objectives: [{ capture: Patient Ox, secret: true }]
    ships: [{ from: Jackal, count: 2 }, { from: Jackal, name: Latecomer, arrives: on cue }]
`;
const MARA = "Mara, pilot of Kestrel";

async function atEscort(open, options = {}) {
  const scenario = readScenario(ESCORT);
  scenario.sides[0].ships = exampleNamed("ice-field").sides[0].ships;
  const { page: master } = await atBattle(open, { scenario, ownDice: true });
  const pilot = await open(await invited(master, `+ ${MARA}`, MARA), { ...PHONE, ...options });
  return { master, pilot };
}

describeInBrowser("a mission", (open) => {
  test("the game master steers it, and a phone follows", async () => {
    const { master, pilot } = await atEscort(open);
    const dialog = master.getByRole("dialog");
    const mission = part(pilot, "Mission");
    await mission.getByText("6 rounds left").waitFor();
    expect(await pilot.locator("body").innerText()).toMatch(/vaccine.*Allied with Haulers/s);
    expect(await pilot.locator("body").innerText()).not.toMatch(/Capture|Latecomer/);

    await press(master, "Bring in Latecomer");
    await button(pilot, "Latecomer").waitFor();

    await press(master, "+ Task");
    await field(dialog, "Name").fill("Mend the drive");
    await press(dialog, "Add the task");
    await part(pilot, "Tasks", "list").getByText("0 of 3").waitFor();

    await press(master, "Jackal 1");
    await press(master, "Orders");
    await dialog.getByRole("combobox").selectOption("Attack");
    await field(dialog, "Kestrel").check();
    await field(dialog, "Give it to every Jackal").check();
    await press(dialog, "Give the order");
    await press(master, "Jackal 2");
    await part(master, "Jackal 2", "article").getByText("Orders: attack Kestrel").waitFor();

    await press(master, "+ Another of these");
    await dialog.getByLabel("They arrive").selectOption("Later");
    await dialog.getByLabel("Their enemies are told").check();
    await press(dialog, "Put them on their way");
    await mission.getByText(/Jackal 3 round 2/).waitFor();

    await press(master, "Mission");
    await press(dialog, "+ Add an objective");
    await field(dialog, "Every Jackal").check();
    await press(dialog, "Add the objective");
    await dialog.getByLabel("Defeat Jackal").selectOption("Met");
    await mission.getByText("Defeat Jackal met").waitFor();
    await field(dialog, "Patient Ox").check();
    await expectAccessible(master);
    await press(dialog, "Start the chase");
    await press(dialog, "End the chase");
    await press(dialog, "Close");

    await press(master, "Kestrel");
    await press(master, "Call for a check");
    await dialog.getByRole("combobox", { name: /^Who/ }).selectOption("Mara");
    await dialog.getByRole("combobox", { name: /^Difficulty/ }).selectOption("Other…");
    await field(dialog, "Other difficulty").fill("13");
    await field(dialog, "Their ability").fill("2");
    // Half of all throws of 3d6 make 11 or more.
    await dialog.getByText("50%").waitFor();
    await moving(pilot, () => press(dialog, "Ask for the dice"));
    await tapDice(pilot, 5);
    await master.getByRole("log").getByText("Mara passes a check").waitFor();
    await expectAccessible(pilot);
    await expectToFit(pilot);

    await press(master, "More");
    await press(master, "End the fight");
    await dialog.getByRole("combobox").selectOption("The crew");
    await press(dialog, "End it");
    const redo = button(master, "Redo this step");
    await redo.or(part(master, "Summary")).waitFor();
    if (await redo.isVisible()) await redo.click();
    await pilot.getByRole("heading", { name: "Victory for The crew and Haulers" }).waitFor();
    await part(master, "Summary").getByText("Defeat Jackal met").waitFor();
    await moving(master, () => press(master, "Play on"));
  });

  test("a switch keeps what was picked and tapped, and the next tap counts", async () => {
    const { master, pilot } = await atEscort(open, { realTime: true });
    const burn = part(pilot, "Prompt").getByRole("switch", { name: /Hot burn/ });
    const isOn = (on) =>
      expect.poll(() => burn.getAttribute("aria-checked"), { interval: 5 }).toBe(String(on));
    const picked = () =>
      pilot.locator(".dock input").evaluateAll((inputs) => inputs.map((input) => input.checked));
    await pilot.waitForTimeout(900);
    await openOptions(pilot);
    expect(await burn.innerText()).toMatch(/[\d.]+% off, [\d.]+% on/);
    await pilot.locator(".dock .option-cards input:enabled:not(:checked)").first().click();
    const picks = await picked();
    await burn.click();
    await isOn(true);
    await burn.click();
    await isOn(false);
    expect(await picked()).toEqual(picks);

    await confirm(master);
    await pilot.locator(".keypad").waitFor();
    await pilot.waitForTimeout(900);
    const six = pilot.locator(".dock .keypad button").nth(5);
    await six.click();
    await burn.click();
    await isOn(true);
    await six.click();
    await moving(pilot, () => six.click());
    await part(master, "Mission")
      .getByText(/1 use left/)
      .waitFor();

    await pilot.getByRole("switch", { name: "Use Chaff" }).click();
    await master.getByRole("switch", { name: "Use Chaff", checked: true }).waitFor();
    await press(master, "End Chaff");
    await pilot.getByText("Chaff").waitFor({ state: "detached" });
    await press(master, "+ Modifier");
    await field(master, "Because of").fill("Good omens");
    await field(master, "Evasion").check();
    await expectAccessible(master);
    await press(master, "Add the modifier");
    await part(pilot, "Kestrel", "article").getByText("Good omens").waitFor();
  });

  test("the terrain changes in play, and an open Mission follows a change made elsewhere", async () => {
    const sides = exampleNamed(Object.keys(rulesNamed("ffg").format.scenarios)[0]).sides;
    const { page } = await atBattle(open, { scenario: { rules: "ffg", sides } });
    await press(page, "Mission");
    await field(page, "Terrain").fill("2");
    await press(page, "Change the conditions");
    await page.getByRole("log").getByText("The terrain is now 2.").waitFor();
    expect(await button(page, "Change the conditions").isDisabled()).toBe(true);

    await press(await secondTab(page), /^Undo/);
    await expect.poll(() => field(page, "Terrain").inputValue()).toBe("0");
    expect(await button(page, "Change the conditions").isDisabled()).toBe(true);
  });

  test("a side's seat and real dice reach its ships that are still to come", async () => {
    const { page, server } = await atBattle(open, { scenario: readScenario(ESCORT) });
    const [{ id }] = await server.api("GET", "battles");
    const latecomer = async () => (await server.api("GET", `battles/${id}`)).state.arrivals[0];
    await button(page, /^Invite/).click();
    await page.getByLabel("Another seat").selectOption("Every ship of Raiders");
    await expect.poll(latecomer).toMatchObject({ autopilot: false, ownDice: false });
    await page.keyboard.press("Escape");
    await press(page, "More");
    await page.getByRole("switch", { name: "People roll real dice" }).click();
    await expect.poll(latecomer).toMatchObject({ autopilot: false, ownDice: true });
  });

  test("an offer is a button beside the prompt, and a talent that is not applied says so", async () => {
    const { page } = await atBattle(open, { scenario: exampleNamed("ice-field") });
    const offer = {
      request: 7,
      ship: 0,
      who: "Mara",
      title: "Missed by 2",
      options: [{ label: "Spend Luck", cost: "1 use" }],
    };
    const sent = [];
    await page.routeWebSocket(/live/, (screen) => {
      const server = screen.connectToServer();
      screen.onMessage((text) => sent.push(JSON.parse(text).command) && server.send(text));
      server.onMessage((text) => {
        const message = JSON.parse(text);
        if (message.scene?.board) {
          message.scene.offers = [offer, { ...offer, request: 8, title: "Missed by 5" }];
          message.scene.board.pools = [{ name: "Light side", points: 3, max: 5 }];
          message.scene.board.ships[0].crew[0].talents = [{ label: "Green thumb", applied: false }];
        }
        screen.send(JSON.stringify(message));
      });
    });
    await page.reload();
    await page.getByText("Green thumb · not applied").waitFor();
    await page.getByText("Missed by 5").waitFor();
    await button(page, /^Roll 2 of 2/).click();
    await button(page, /^Spend Luck/).click();
    await press(page, "One less Light side");
    await expect
      .poll(() => sent.slice(-2))
      .toMatchObject([
        { type: "spend", request: 7, option: 0 },
        { edit: { type: "pool", name: "Light side", points: 2 } },
      ]);
    await expectAccessible(page);
  });
});
