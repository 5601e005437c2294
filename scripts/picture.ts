// Renews docs/table.png: the game master's screen, at a close moment of a bundled mission.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exampleNamed, forecast, type Scenario, startBattle, viewOf } from "../src/index.js";
import { startServer } from "../src/server/server.js";
import { landingOf, lastRolled } from "../src/view/story/beats.js";
import { namesOn } from "../src/view/story/names.js";
import { press } from "../test/browser/lobby.js";
import { confirm } from "../test/browser/table.js";
import { launchBrowser, postdateInput } from "../test/support/browser.js";
import { apiOf } from "../test/support/client.js";

const MISSION = "cold-start";
/** Until the unannounced wave has come, the coach does not count it, and disagrees with the forecast. */
const ROUND = 4;
/** How far from even the players' chance may be. */
const CLOSE = 0.12;
const MOST_SEEDS = 200;

/** Plays as suggested, seed after seed, until a close fight has a hit on show and odds on its first plan. */
function closeMoment(scenario: Scenario): { seed: number; confirms: number } {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const battle = startBattle(scenario, { seed });
    for (let confirms = 0; ; confirms++) {
      const { board, prompts, log } = viewOf(battle);
      const [prompt] = prompts;
      if (prompt?.type !== "question" || board.round > ROUND) break;
      const { key, plans, isForm, suggestion } = prompt;
      const beat = lastRolled(log);
      const isLively =
        board.round === ROUND &&
        plans[0]?.chance &&
        beat &&
        landingOf(beat, namesOn(board)).verdict?.startsWith("Hit");
      const chance = isLively && forecast(battle, { battles: 400, seed }).sides[0]?.winRate;
      if (chance && Math.abs(chance - 0.5) <= CLOSE) return { seed, confirms };
      if (plans.length > 0) battle.playPlan(key, 0);
      else battle.answer(key, isForm ? suggestion.values : (suggestion.values[0] ?? ""));
    }
  }
  throw new Error(`No battle of ${MISSION} has a close moment in round ${ROUND}.`);
}

const scenario = exampleNamed(MISSION);
if (!scenario) throw new Error(`There is no mission named ${MISSION}.`);
const { seed, confirms } = closeMoment(scenario);
console.log(`Seed ${seed}, after ${confirms} confirms.`);

const data = mkdtempSync(join(tmpdir(), "broadside-"));
const server = await startServer({ port: 0, data });
const browser = await launchBrowser();
try {
  const { id } = await apiOf(server)("POST", "battles", { scenario, seed });
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    colorScheme: "dark",
    reducedMotion: "reduce",
  });
  await page.addInitScript(postdateInput);
  await page.goto(server.url);
  await page.getByRole("heading", { level: 1 }).waitFor();
  await page.goto(page.url().replace(/#.*/, `#/battle/${id}`));

  // Each forecast adds a point to the chance over time. The coach is wanted only for the last prompt.
  const toggleCoach = async (): Promise<void> => {
    await press(page, "More");
    await page.getByRole("switch", { name: "Coach on this screen", exact: true }).click();
    await page.keyboard.press("Escape");
  };
  const outlook = page.locator('.forecast-glance[aria-busy="false"] strong');
  await toggleCoach();
  await outlook.waitFor();
  for (let move = 0; move < confirms; move++) {
    await confirm(page);
    await page.keyboard.press("Shift");
    await outlook.waitFor();
  }
  await toggleCoach();
  await page.locator(".win-chance:not([data-rough])").first().waitFor({ timeout: 120_000 });
  await page.locator("h1").click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/table.png" });
} finally {
  await browser.close();
  await server.close();
  rmSync(data, { recursive: true, force: true });
}
