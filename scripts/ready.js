// Makes `npm start` and `npm test` work on a fresh clone: installs and builds whatever is missing or stale.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const sources = readdirSync("src", { recursive: true }).map((path) => join("src", path));

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts");
}
if (changedAt("dist/index.js") < Math.max(...sources.map(changedAt))) run("npm run build");
