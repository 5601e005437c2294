import { expect, test } from "vitest";
import { exampleNamed } from "../../src/index.js";
import { describeInBrowser, expectAccessible } from "../support/browser.js";
import { battleOpened } from "./lobby.js";
import { atBattle, button, confirm, confirmAlone, confirmUntil, invited, moving, PHONE } from "./table.js";

const heading = (page, name) => page.getByRole("heading", { name });

describeInBrowser("an FFG table", (open) => {
  test("remembers net symbols, shows what spending costs, and reads 00 and 0 as 100", async () => {
    const scenario = exampleNamed("ace-duel");
    const { page, server } = await atBattle(open, { scenario, ownDice: true });
    await page.setViewportSize(PHONE.viewport);
    await page.getByRole("switch", { name: "Give net symbols" }).click();
    await confirmUntil(page, heading(page, /^Attack with/));

    await button(page, "Adjust").click();
    const sizeOf = (control) => control.boundingBox();
    expect((await sizeOf(page.getByLabel("Because of"))).width).toBeGreaterThan(120);
    await page.keyboard.press("Escape");

    await button(page, /^success/).click();
    await button(page, /^advantage/).click({ clickCount: 3 });
    await moving(page, () => button(page, "Enter symbols").click());
    await expectAccessible(page);
    await button(page, /Critical hit.*3 Advantage/).click();
    await page.getByText(/^That is 2 Advantage too much/).waitFor();
    expect(await button(page, "Confirm").isDisabled()).toBe(true);
    await page
      .getByRole("list", { name: "Spends" })
      .getByRole("button", { name: /Linked/ })
      .click();
    await page.getByText(/^All spent/).waitFor();
    await confirm(page);

    await button(page, "00").click();
    await moving(page, () => page.keyboard.press("0"));
    const { journal } = await battleOpened(page, server);
    const casts = journal.flatMap(({ steps }) => steps).flatMap(({ answers }) => answers?.casts ?? []);
    expect(casts).toContainEqual(expect.objectContaining({ typed: "faces", faces: [100] }));

    await button(page, "To the end").click();
    expect((await sizeOf(page.getByRole("cell", { name: /^Dealt/ }).first())).width).toBeGreaterThan(300);
  });

  test("fits a round's slots on a phone, and leaves its page where it was scrolled", async () => {
    const { page: master } = await atBattle(open, { scenario: exampleNamed("spice-run") });
    const seat = "Juno, pilot of Plausible Story";
    const phone = await open(await invited(master, `+ ${seat}`, seat), PHONE);
    await confirmAlone(master);
    const slots = phone.getByRole("list", { name: "This round" });
    await slots.getByText("Juno").waitFor();
    expect(await slots.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);

    await confirmUntil(master, heading(master, "What does Sil do?"));
    await slots.getByText("Sil").waitFor();
    await phone.evaluate(() => scrollTo({ top: 200 }));
    await confirmUntil(master, heading(master, "What does Wrench do?"));
    await slots.getByText("Wrench").waitFor();
    expect(await phone.evaluate(() => scrollY)).toBeGreaterThan(100);
  });

  test("keeps a mission's strip and the prompt's footer to one line, and shows a phone its next question", async () => {
    const scenario = { ...exampleNamed("cold-start"), destiny: { light: 3, dark: 2 } };
    const { page: master } = await atBattle(open, { scenario });
    await master.getByRole("switch", { name: /^Destiny against/ }).waitFor();
    for (const line of [".mission[data-strip]", ".dock > footer"])
      expect((await master.locator(line).boundingBox()).height, line).toBeLessThan(48);

    const [{ name, crew }] = scenario.sides[0].ships;
    const seat = `${crew[0].name}, ${crew[0].role} of ${name}`;
    const phone = await open(await invited(master, `+ ${seat}`, seat), PHONE);
    await button(phone, /^Other/).click();
    await phone.evaluate(() => scrollTo({ top: 200 }));
    await confirm(phone);
    await expect.poll(() => phone.evaluate(() => scrollY)).toBe(0);
  });
});
