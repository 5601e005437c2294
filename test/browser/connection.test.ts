import { expect, test } from "vitest";
import { exampleNamed } from "../../src/index.js";
import { RULESETS } from "../../src/rules/index.js";
import { ambush, openTable } from "../support/battles.js";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { Client } from "../support/client.js";
import { onHomeNetwork } from "../support/network.js";
import { testServer } from "../support/server.js";
import { atBattle, button, confirm, moving, openOptions, PHONE, requestOn } from "./table.js";

const PILOT = { type: "crew", ship: 0, crew: 0 };
const LOST = "Connection lost. Reconnecting…";

const tap = (page, face) =>
  page
    .locator(".dock .keypad")
    .getByRole("button", { name: `${face}` })
    .click();
const facesRolled = ({ screen }) =>
  screen.log.flatMap(({ rolls }) => rolls).map(({ dice }) => dice.map(({ face }) => face));

/** Reloads a page that is at a prompt, with a connection that the test can cut and mend. */
async function networkOf(page, onSend = (_text) => {}) {
  let isCut = false;
  const sockets = [];
  await page.routeWebSocket(/live/, (route) => {
    sockets.push(route);
    if (isCut) return route.close();
    const server = route.connectToServer();
    route.onMessage((text) => {
      onSend(text);
      server.send(text);
    });
  });
  await page.reload();
  await page.locator("[data-request]").waitFor();
  return {
    async cut() {
      isCut = true;
      await sockets.at(-1).close();
      await page.getByText(LOST).waitFor();
    },
    async mend() {
      isCut = false;
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await page.getByText(LOST).waitFor({ state: "detached" });
    },
  };
}

describeInBrowser("a phone's connection", (open) => {
  /** A new battle with real dice, and its pilot's phone at the first prompt. */
  async function pilotAt(server) {
    const table = await openTable(server, { ownDice: true });
    const phone = await open(`${server.linkBase}/#/seat/${await table.gameMaster.invite(PILOT)}`, PHONE);
    await phone.locator("[data-request]").waitFor();
    return { ...table, phone };
  }

  test("the server restarts in mid-prompt, and each phone keeps its pick or its half-entered dice", async () => {
    const server = await testServer();
    const [planning, choosing, rolling] = [
      await pilotAt(server),
      await pilotAt(server),
      await pilotAt(server),
    ];
    const phones = [planning.phone, choosing.phone, rolling.phone];
    const pickAnother = (phone) =>
      phone.locator(".dock label.option:has(input:enabled:not(:checked))").first().click();
    const picked = (phone) => phone.locator(".dock label:has(input:checked)").first().innerText();

    await pickAnother(planning.phone);
    await openOptions(choosing.phone);
    await pickAnother(choosing.phone);
    await confirm(rolling.phone);
    await tap(rolling.phone, 2);
    await tap(rolling.phone, 5);
    const picks = [await picked(planning.phone), await picked(choosing.phone)];
    const requests = await Promise.all(phones.map(requestOn));

    await server.close();
    await planning.phone.getByText(LOST).waitFor();
    await testServer({ data: server.data, port: server.port });
    for (const [place, phone] of phones.entries())
      await phone.locator(`[data-request]:not([data-request="${requests[place]}"])`).waitFor();

    expect([await picked(planning.phone), await picked(choosing.phone)]).toEqual(picks);
    await confirm(planning.phone);
    await moving(rolling.phone, () => tap(rolling.phone, 3));
    expect(facesRolled(await Client.connect(server.port, server.token, rolling.id))).toContainEqual([
      2, 5, 3,
    ]);
  });

  test("a phone goes offline, has its dice entered, and sends them when it returns", async () => {
    const { phone, gameMaster } = await pilotAt(await testServer());
    const network = await networkOf(phone);
    await confirm(phone);

    await network.cut();
    for (const face of [4, 1, 6]) await tap(phone, face);
    await phone.getByText("Not connected").waitFor();

    await network.mend();
    await phone.getByText("Connected again").waitFor();
    expect(await phone.getByText(/Not connected|Connection lost/).count()).toBe(0);
    await moving(phone, () => button(phone, "Enter dice").click());
    await expect.poll(() => facesRolled(gameMaster)).toContainEqual([4, 1, 6]);
  });

  test("a pick and a ship's sheet from while offline fill in when the connection is back", async () => {
    const { page } = await atBattle(open, { scenario: exampleNamed("veil-duel") });
    const previews = [];
    const network = await networkOf(page, (text) => text.includes('"preview"') && previews.push(text));
    await openOptions(page);
    await network.cut();
    await page.locator(".dock label.option:has(input:enabled:not(:checked))").first().click();
    await button(page, "Edit").click();
    await page.getByRole("dialog").getByText("Not connected").waitFor();

    await network.mend();
    await page.getByRole("dialog").locator("details").first().waitFor();
    expect(await page.getByText("Not connected").count()).toBe(0);
    await expect.poll(() => previews).toHaveLength(1);
  });

  test("a phone loads no rule set", async () => {
    const { phone } = await pilotAt(await testServer());
    const scripts = await phone.evaluate(() =>
      Promise.all(
        performance
          .getEntriesByType("resource")
          .filter(({ name }) => name.endsWith(".js"))
          .map(async ({ name }) => (await fetch(name)).text()),
      ),
    );
    const isLoaded = (words) => scripts.some((text) => text.includes(words));
    expect(isLoaded("When your moment comes")).toBe(true);
    expect(RULESETS.flatMap(({ format }) => Object.keys(format.scenarios)).filter(isLoaded)).toEqual([]);
  });

  test("the game master answers over a player, who is told", async () => {
    const { phone, gameMaster } = await pilotAt(await testServer());
    const [{ request, title }] = gameMaster.screen.prompts;
    await gameMaster.send({ type: "delegate", request });
    const news = phone.getByText(`The game master answered for you: ${title}`);
    await news.waitFor();
    await expectAccessible(phone);
    await button(phone, "OK").click();
    await news.waitFor({ state: "detached" });
  });

  test("a page that cannot be drawn says so, and comes back on reloading", async () => {
    const { phone } = await pilotAt(await testServer());
    await phone.route(/Station-.*\.js/, (route) => route.abort());
    await phone.reload();
    await phone.getByRole("heading", { name: "This page could not be shown" }).waitFor();
    await phone.unrouteAll();
    await button(phone, "Reload").click();
    await phone.locator("[data-request]").waitFor();
  });

  test("the switch in Invite moves the links to the network, and to another address", async () => {
    onHomeNetwork({ "Ethernet 3": "192.168.56.1", "Wi-Fi": "10.0.0.12" });
    const { page } = await atBattle(open, { scenario: ambush() });
    await button(page, /^Invite/).click();
    await button(page, "+ Spectator screen").click();
    const linkTo = (host) => page.getByRole("link", { name: `http://${host}:` }).waitFor();
    const sharing = page.getByRole("switch", { name: "Share on this network" });
    await linkTo("localhost");
    await sharing.click();
    await linkTo("10.0.0.12");
    await page.getByLabel("Address in the links").selectOption("192.168.56.1");
    await linkTo("192.168.56.1");
    await sharing.click();
    await linkTo("localhost");
  });
});
