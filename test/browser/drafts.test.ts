import { expect, test } from "vitest";
import { exampleNamed } from "../../src/index.js";
import { draftOf } from "../../src/web/setup/draft.js";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { battleOpened, expectToFit, field, inLobby, part, press, secondTab, visit } from "./lobby.js";

const TUG = { kind: "ship", rules: "expanse", data: { name: "Tug", size: "small", weapons: ["torpedo"] } };
const withTug = async ({ api }) => `#/library/${(await api("POST", "library", [TUG]))[0].id}`;
const shownIn = (page, label) => expect.poll(() => field(page, label).inputValue(), { timeout: 10_000 });
const choose = (page, name) => page.getByRole("radio", { name }).check();

async function withParty({ api }) {
  const { id } = await api("POST", "campaigns", { title: "Saga", rules: "expanse" });
  await api("PATCH", `campaigns/${id}`, { type: "add ship", spec: TUG.data });
  return `#/campaign/${id}`;
}

async function save(page, button = "Save") {
  await press(page, button);
  await page.getByText("Saved in the library").waitFor();
}

async function importScenario(page, title, jackals) {
  const sides = [
    { name: "Us", ships: [{ from: "Kestrel" }] },
    { name: "Them", ships: [{ from: "Jackal", count: jackals }] },
  ];
  const buffer = Buffer.from(JSON.stringify({ rules: "expanse", title, sides }));
  const file = { name: `${title}.yaml`, mimeType: "text/yaml", buffer };
  await page.locator("input[type=file]").first().setInputFiles(file);
  await page.getByText("Brought in 1 scenario").waitFor();
}

describeInBrowser("drafts", (open) => {
  test("two tabs on one ship keep both changes, and Discard can be undone", async () => {
    const { page, server } = await inLobby(open, withTug);
    const other = await secondTab(page);
    await field(other, "Ammo").fill("6");
    await field(page, "Hull plating").fill("2");
    await shownIn(page, "Ammo").toBe("6");
    await press(page, "Discard");
    await shownIn(other, "Ammo").toBe("");
    await page.reload();
    await press(page, "↶ Undo discarding");
    await save(page);
    await field(other, "Name").fill("Barge");
    await save(other);
    expect(await server.api("GET", "library")).toMatchObject([
      { data: { name: "Barge", hullPlating: 2, weapons: [{ ammo: 6 }] } },
    ]);
  });

  test("a ship saved elsewhere leaves a choice, and one deleted elsewhere is saved as new", async () => {
    const { page, server } = await inLobby(open, withTug, { viewport: { width: 390, height: 844 } });
    const [{ id }] = await server.api("GET", "library");
    await field(page, "Hull plating").fill("2");
    await field(page, "Ammo").fill("6");
    await server.api("PUT", `library/${id}`, {
      ...TUG,
      data: { ...TUG.data, size: "large", hullPlating: 3 },
    });
    await press(page, "Save");
    expect(await part(page, "Hull plating", "group").innerText()).toMatch(
      /Your change\s+2\s+In the library\s+3/,
    );
    await expectAccessible(page);
    await expectToFit(page);
    await page.reload();
    await choose(page, "In the library 3");
    await press(page, "Keep these");
    await save(page);
    const data = { size: "large", hullPlating: 3, weapons: [{ ammo: 6 }] };
    expect(await server.api("GET", "library")).toMatchObject([{ data }]);

    await field(page, "Name").fill("Barge");
    await server.api("DELETE", `library/${id}`);
    await press(page, "Save");
    await part(page, "Save as new", "button").waitFor();
    await visit(page, "#/library");
    await part(page, "Continue Barge", "link").click();
    await save(page, "Save as new");
    expect(await server.api("GET", "library")).toMatchObject([{ name: "Barge", data }]);
  });

  test("a party ship that has changed since its draft began leaves a choice", async () => {
    const { page, server } = await inLobby(open, withParty);
    const [{ id }] = await server.api("GET", "campaigns");
    const [ship] = (await server.api("GET", `campaigns/${id}`)).party;
    await press(page, "Edit Tug");
    await field(page, "Hull plating").fill("2");
    await field(page, "Ammo").fill("6");
    const spec = { ...ship.spec, hullPlating: 3 };
    await server.api("PATCH", `campaigns/${id}`, { type: "edit ship", ship: ship.id, spec });
    await page.reload();
    await press(page, "Edit Tug");
    await choose(page, "The campaign now 3");
    await press(page, "Keep these");
    await press(page, "Save");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect((await server.api("GET", `campaigns/${id}`)).party).toMatchObject([
      { spec: { hullPlating: 3, weapons: [{ ammo: 6 }] } },
    ]);
  });

  test("with the browser's storage full, a party ship's draft says that it will not last, and switches work", async () => {
    const { page } = await inLobby(open, withParty);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await press(page, "Edit Tug");
    await field(page, "Ammo").fill("6");
    await page.getByText("The browser has no room for these changes").waitFor();
    await visit(page, "#/");
    await part(page, "Fight with real dice", "switch").click();
    await page.getByRole("switch", { name: "Fight with real dice", checked: true }).waitFor();
  });

  test("a copy's draft outlives its original", async () => {
    const { page, server } = await inLobby(open, async (server) =>
      (await withTug(server)).replace("library", "library/ship/expanse"),
    );
    await field(page, "Ammo").fill("6");
    const [{ id }] = await server.api("GET", "library");
    await server.api("PUT", `library/${id}`, { ...TUG, data: { name: "Barge", size: "large" } });
    await page.reload();
    await save(page);
    expect((await server.api("GET", "library"))[1].data).toMatchObject({
      name: "Tug (copy)",
      size: "small",
      weapons: [{ ammo: 6 }],
    });
  });

  test("two tabs on one set-up keep both changes, through a rename of the battle before", async () => {
    const { page, server } = await inLobby(open, async ({ api }) => {
      const scenario = exampleNamed("ice-field");
      for (const side of scenario.sides) side.players = true;
      return `#/sequel/${(await api("POST", "battles", { scenario, seed: 1, ownDice: true })).id}`;
    });
    const other = await secondTab(page);
    await field(other, "How many Kestrel").fill("3");
    await field(page, "Secret rolls").check();
    await shownIn(page, "How many Kestrel").toBe("3");
    await press(other, "Start over");
    await press(other, "↶ Undo starting over");
    const [{ id }] = await server.api("GET", "battles");
    await server.api("PATCH", `battles/${id}`, { title: "Raid" });
    await page.reload();
    await shownIn(page, "Title").toBe("Raid, part 2");

    await server.api("DELETE", `battles/${id}`);
    await visit(page, "#/");
    await page.getByRole("link", { name: /^Continue/ }).click();
    await press(page, "Fight");
    const { scenario, state } = await battleOpened(page, server);
    expect(scenario.sides[0].ships[0].count).toBe(3);
    expect(state.secretRolls).toBe(true);
  });

  test("each imported scenario has a draft, and a corrected one is the one that is fought", async () => {
    const { page, server } = await inLobby(open, "#/");
    await importScenario(page, "Raid", 2);
    await press(page, "Set up Raid");
    await field(page, "Secret rolls").check();
    await importScenario(page, "Siege", 2);
    await press(page, "Close");
    await shownIn(page, "Title").toBe("Siege");
    await field(page, "How many Jackal").fill("7");
    await importScenario(page, "Siege", 5);
    await press(page, "Close");
    await choose(page, "Your change 7");
    await press(page, "Keep these");
    await shownIn(page, "How many Jackal").toBe("7");

    await visit(page, "#/");
    await part(page, "Continue Raid", "link").click();
    await importScenario(page, "Raid", 4);
    await press(page, "Close");
    await press(page, "Fight");
    const { scenario } = await battleOpened(page, server);
    expect(scenario).toMatchObject({
      title: "Raid",
      secretRolls: true,
      sides: [{}, { ships: [{ count: 4 }] }],
    });
  });

  test("the single imported draft of an earlier version still opens", async () => {
    const { page } = await inLobby(open, "#/");
    const scenario = { ...exampleNamed("ice-field"), title: "Raid" };
    const origin = draftOf(scenario);
    await page.evaluate((items) => Object.assign(localStorage, items), {
      "broadside imported scenario": JSON.stringify(scenario),
      "broadside draft of scenario/imported": JSON.stringify({
        origin: JSON.stringify(origin),
        draft: { ...origin, title: "Night raid" },
      }),
    });
    await page.reload();
    await visit(page, "#/setup/imported/raid");
    await shownIn(page, "Title").toBe("Night raid");
  });

  test("the wheel scrolls over a focused number, and text that is no number is a fault", async () => {
    const { page } = await inLobby(open, withTug, { viewport: { width: 800, height: 500 } });
    async function expectToScrollOver(input, value) {
      await input.click();
      const before = await page.evaluate(() => scrollY);
      await page.mouse.wheel(0, 40);
      await page.waitForFunction((before) => scrollY > before, before);
      expect(await input.inputValue()).toBe(value);
    }
    await field(page, "Ammo").pressSequentially("6-");
    await page.getByText(/✕ Ammo needs a whole number.*"6-"/).waitFor();
    expect(await part(page, "Save", "button").isDisabled()).toBe(true);
    await page.keyboard.press("Backspace");
    await page.keyboard.press("ArrowUp");
    await expectToScrollOver(field(page, "Ammo"), "7");

    await visit(page, "#/setup/ice-field");
    await field(page, "How many Jackal").fill("6-");
    await part(page, "Jackal", "listitem")
      .getByText(/needs a whole number/)
      .waitFor();
    expect(await part(page, "Fight", "button").isDisabled()).toBe(true);

    // The battle's dialogs use the browser's own number field.
    await page.evaluate(() =>
      document.querySelector("main").insertAdjacentHTML("afterbegin", '<input type="number" value="5">'),
    );
    await expectToScrollOver(page.getByRole("spinbutton"), "5");
    await page.keyboard.press("ArrowUp");
    expect(await page.getByRole("spinbutton").inputValue()).toBe("6");
  });
});
