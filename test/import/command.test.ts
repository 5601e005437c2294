import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { broadside } from "../support/cli.js";
import { ageActor, catalogueXml, gcsSheet, mount, vehicleXml } from "./support.js";

const cwd = mkdtempSync(join(tmpdir(), "broadside-import-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const FILES = {
  "data/Weapons.xml": catalogueXml({ Key: "GUN", Damage: 7 }),
  "data/Vehicles/heron.xml": vehicleXml([mount("GUN")]),
  "data/petrel.json": JSON.stringify(ageActor()),
  "data/twin.json": JSON.stringify({ ...ageActor([], { size: 5, crew: {} }), name: "../Petrel\u001b" }),
  "data/ione.gcs": JSON.stringify(gcsSheet()),
  "data/notes.txt": "Buy dice.",
  "data/.git/config": "[core]",
};
for (const [path, text] of Object.entries(FILES)) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}
symlinkSync(join(cwd, "data"), join(cwd, "data/loop"), "junction");

test("a folder gives ships, crew and what was skipped, each once", () => {
  const { status, stderr, json } = broadside(["import", "data", "data/petrel.json", "gone.xml", "--json"], {
    cwd,
  });
  const { ships, crew, skipped } = json();
  expect(status).toBe(0);
  expect([...ships, ...crew].map(({ rules }) => rules)).toEqual(["expanse", "expanse", "ffg", "psiwars"]);
  expect(skipped).toEqual([
    { file: "gone.xml", reason: expect.stringContaining("no such file") },
    { file: join("data", "notes.txt"), reason: expect.any(String) },
  ]);
  expect(stderr).toContain("Imported 3 ships and 1 crew member");
  expect(stderr).not.toContain("\u001b");
});

test("one vehicle finds the catalogue above it, and is printed as YAML", () => {
  const { stdout } = broadside(["import", "heron.xml"], { cwd: join(cwd, "data/Vehicles") });
  expect(stdout).toMatch(/^rules: ffg\nname: Heron\n.*damage: 7/s);
});

test("--out writes files that pass check, and never writes over an edit", () => {
  const run = () =>
    broadside(["import", "data/petrel.json", "data/twin.json", "data/ione.gcs", "--out", "out"], { cwd });
  run();
  expect(readdirSync(join(cwd, "out")).sort()).toEqual(["crew", "petrel.yaml", "petrel_2.yaml"]);
  const crew = readdirSync(join(cwd, "out/crew")).map((file) => `out/crew/${file}`);
  expect(broadside(["check", "out/petrel.yaml", "out/petrel_2.yaml", ...crew], { cwd }).status).toBe(0);

  writeFileSync(join(cwd, "out/petrel_2.yaml"), "edited");
  run();
  expect(readdirSync(join(cwd, "out")).sort()).toEqual([
    "crew",
    "petrel.yaml",
    "petrel_2.yaml",
    "petrel_3.yaml",
  ]);
  expect(readFileSync(join(cwd, "out/petrel_2.yaml"), "utf8")).toBe("edited");
});

test("importing nothing is a failure", () => {
  const { status, stdout, stderr } = broadside(["import", "data/notes.txt"], { cwd });
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("notes.txt: skipped:");
});
