import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .map((path) => join("docs", String(path)))
    .filter((path) => path.endsWith(".md")),
];

export function blocksOf(page, language) {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms");
  return [...readFileSync(page, "utf8").matchAll(fenced)].map(([, code]) => code);
}
