// Does a crash lose an answer? Usage: npm run kills -- [KILLS] [SEED]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { killRepeatedly } from "../test/server/kills.js";

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
const data = mkdtempSync(join(tmpdir(), "broadside-"));
console.error(`The data folder is ${data}, and is left there if a check fails.`);

const onKill = (tally) => tally.kills % 20 === 0 && console.error(`${tally.kills} of ${kills} kills`);
const tally = await killRepeatedly(data, { kills, seed, onKill });
rmSync(data, { recursive: true });

console.log(`| Kills | ${tally.kills} |
|---|---|
| Acknowledged moves, each stored exactly once | ${tally.acknowledged} |
| Moves under way at a kill, stored whole | ${tally.keptUnacknowledged} |
| Moves under way at a kill, not stored at all | ${tally.droppedUnacknowledged} |
| Battles, all of which opened | ${tally.battles} |`);
