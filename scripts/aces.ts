// Is the ace to be feared? Usage: npm run aces -- [BATTLES] [SCENARIO[:SIDE]...], where the first side is 1.
import { percent } from "../src/base/words.js";
import { loadPlayable } from "../src/cli/loading.js";
import { wilsonInterval } from "../src/forecast/wilson.js";
import { ForecastPool } from "../src/node/forecast-pool.js";
import { mirrorMatch } from "../test/forecast/mirror.js";

const FIGHTS = ["warrant-duel", "ice-field", "veil-duel", "toll-gate", "ace-duel", "spice-run"];

const [battles = "50", ...named] = process.argv.slice(2);
const options = { battles: Number(battles), seed: 1 };
const pool = new ForecastPool();
const onProgress = ({ battles, sides: [first] }) =>
  console.error(`Seated first, ${first.name} has won ${percent(first.winRate)} of ${battles}.`);
const forecast = (scenario, options) => pool.forecast({ scenario }, { ...options, onProgress });

console.log(`\`ace\` against \`standard\`, ${battles} battles a seating.\n`);
console.log(
  "| Rules | Scenario | Ships | Won | Lost | Share | 95% interval |\n|---|---|---|---|---|---|---|",
);
for (const fight of named.length > 0 ? named : FIGHTS) {
  const [, name, place] = /^(.*?)(?::(\d+))?$/.exec(fight);
  const document = loadPlayable(name);
  const scenario = document.kind === "save" ? document.battle.scenario : document.scenario;
  for (const side of place ? scenario.sides.slice(place - 1, place) : scenario.sides) {
    const { wins, losses } = await mirrorMatch(forecast, scenario, side, ["ace", "standard"], options);
    const interval = wilsonInterval(wins, wins + losses)
      .map(percent)
      .join(" to ");
    const cells = [
      document.rules.name,
      name,
      side.name,
      wins,
      losses,
      percent(wins / (wins + losses)),
      interval,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
await pool.close();
