import { expect, test } from "vitest";
import { exampleNamed } from "../../src/index.js";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { downloaded, expectToFit, field, inLobby, MARKUP, part, press } from "./lobby.js";
import { button, confirm, PHONE } from "./table.js";

const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();

async function ask(phone, seat) {
  await field(phone, "Your name").fill(MARKUP);
  await phone.getByRole("radio", { name: seat }).check();
  await press(phone, "Ask for this seat");
}

describeInBrowser("a campaign", (open) => {
  test("a game master and three phones play two battles in a row, with no new invitation", async () => {
    const { page: master } = await inLobby(open, async ({ api }) => {
      const { id } = await api("POST", "campaigns", { title: "The long haul", rules: "expanse" });
      const spec = exampleNamed("ice-field").sides[0].ships[0];
      const { opening } = await api("PATCH", `campaigns/${id}`, { type: "add ship", spec });
      const hulk = { from: "Rock hopper", doctrine: "sentry", weapons: [{ type: "pdc", damage: "1d6" }] };
      const sides = [opening.sides[0], { name: "Raiders", ships: [hulk] }];
      for (const title of ["First blood", "The rematch"])
        await api("PATCH", `campaigns/${id}`, { type: "prepare", scenario: { ...opening, title, sides } });
      return `#/campaign/${id}`;
    });
    await press(master, "Invite");
    await master.getByRole("switch", { name: "One code for everyone" }).click();
    const code = await part(master, "One code for everyone").getByRole("link").getAttribute("href");
    const phones = [];
    for (const person of ["Mara", "Ilya", "Bex"]) {
      const phone = await open(code, PHONE);
      await ask(phone, `${person} of Kestrel`);
      await press(master, `Let ${MARKUP} in`);
      await heading(phone, person);
      phones.push(phone);
    }
    const [mara, ilya] = phones;
    await expectToFit(mara);
    await expectAccessible(mara);

    await part(master, "Bex of Kestrel", "listitem").getByRole("button", { name: "Revoke" }).dblclick();
    await press(master, "Restore the link");
    await expect.poll(() => button(master, "Revoke").count()).toBe(3);
    await press(phones[2], "Try again");
    await heading(phones[2], "Bex");
    await ilya.goto(code);
    await follow(ilya, "Go on as Ilya of Kestrel");
    await master.keyboard.press("Escape");

    for (const title of ["First blood", "The rematch"]) {
      await press(master, `Fight ${title}`);
      await button(master, "Invite 3").waitFor();
      await ilya.getByRole("heading", { name: /^Waiting for Mara/ }).waitFor();
      if (title === "The rematch") {
        await ask(await open(code, PHONE), "Spectator screen");
        await press(master, "Invite 3 1 waiting");
        await press(master, `Decline ${MARKUP}`);
        await master.keyboard.press("Escape");
      }
      await confirm(mara);
      await master.getByRole("log").getByText("Kestrel").first().waitFor();
      await press(master, "To the end");
      await follow(master, "Back to the campaign");
      for (const phone of phones) await part(phone, "The story so far").getByText(title).waitFor();
    }
    expect(await part(master, "Battles").getByText("The account").count()).toBe(2);
    await expectAccessible(master);
  });

  test("a slow reply from before a change does not put the old campaign back on show", async () => {
    const { page } = await inLobby(open, async ({ api }) => {
      const { id } = await api("POST", "campaigns", { title: "Saga", rules: "expanse" });
      return `#/campaign/${id}`;
    });
    // Coming back to the tab asks for the campaign again, and that reply is held.
    await page.evaluate(async () => {
      const { fetch } = window;
      await new Promise((onHeld) => {
        window.fetch = async (url, init) => {
          if (init.method !== "GET" || !/campaigns\/[^/]+$/.test(url)) return fetch(url, init);
          const old = await (await fetch(url, init)).json();
          onHeld();
          await new Promise((release) => Object.assign(window, { release }));
          return { ok: true, json: async () => old };
        };
        dispatchEvent(new Event("focus"));
      });
    });
    await press(page, "Rename Saga");
    await field(page, "Name of the campaign").fill("Epic");
    await press(page, "Rename");
    await heading(page, "Epic");
    await page.evaluate("release(), new Promise(requestAnimationFrame)");
    expect(await page.locator("h1").innerText()).toBe("Epic");
  });

  test("one that is deleted comes back from the bin, and from a backup", async () => {
    const { page, server } = await inLobby(open, "#/");
    await press(page, "Start a campaign");
    await field(page, "Name of the campaign").fill("Saga");
    await press(page, "Start");
    await heading(page, "Saga");
    await follow(page, "Backups");
    const { name, text } = await downloaded(page, "Back up everything");
    const [{ id }] = await server.api("GET", "campaigns");
    await page.goBack();
    await press(page, "Delete Saga");
    await press(page, "Delete");
    await follow(page, "Recently deleted (1)");
    await press(page, "Restore Saga");
    await expect.poll(() => server.api("GET", "campaigns")).toMatchObject([{ id }]);

    await server.api("DELETE", `campaigns/${id}`);
    await server.api("DELETE", `bin/${id}`);
    await field(page, "The backup to restore").setInputFiles({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await page.getByText("Restored: Saga.").waitFor();
  });
});
