import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { exampleNamed, startBattle } from "../../src/index.js";
import { broadside, MAIN } from "../support/cli.js";
import { scratchFolder } from "../support/server.js";

const SAVE = `${JSON.stringify(startBattle(exampleNamed("ice-field"), { seed: 1, people: { ships: ["Kestrel"] } }).save())}\n`;
const FORECAST = "forecast ice-field --battles 2 --workers 1 --html";

function folderWith(files = {}) {
  const cwd = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    read,
    contents: () => Object.fromEntries(readdirSync(cwd).map((name) => [name, read(name)])),
    run: (line, input = "") => broadside(line.split(" "), { cwd, input }),
  };
}

/** A `play` that has reached its first prompt. */
async function sitting(cwd, ...args) {
  const child = spawn(process.execPath, [MAIN, "play", ...args], { cwd });
  onTestFinished(() => void child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  const ended = once(child, "close").then(([status]) => ({ status, stderr }));
  await new Promise((resolve) => child.stdout.on("data", (text) => `${text}`.endsWith("> ") && resolve(0)));
  return { child, ended };
}

describe("a write that is cut short", () => {
  const ship = `rules: expanse\nname: Tern\nsize: large\ncrew: [${[...Array(30).keys()].map((n) => `{ name: Deck hand number ${n} }`)}]\n`;
  const report = "<!doctype html><title>Old: a Broadside forecast</title>";

  test.each([
    ["play c.json", { "c.json": SAVE }],
    ["play ice-field", {}],
    ["run c.json --rounds 1 --save c.json", { "c.json": SAVE }],
    [`${FORECAST} r.html`, { "r.html": report }],
    ["import ship.yaml --out .", { "ship.yaml": ship }],
  ])("fails %s, and leaves the folder as it was", (line, files) => {
    const { cwd, contents } = folderWith(files);
    const { status, stdout, stderr } = spawnSync(
      "sh",
      ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, MAIN, ...line.split(" ")],
      { cwd, input: "\n\n", encoding: "utf8" },
    );
    expect(stderr).toMatch(/^Cannot write .*: file too large/);
    expect(stdout).not.toContain("Saved");
    expect([status, contents()]).toEqual([1, files]);
  });
});

test("output that is cut short on its way to a file is a failure", () => {
  const { status, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1; exec "$@" > schema.json', "sh", process.execPath, MAIN, "schema"],
    { cwd: scratchFolder(), encoding: "utf8" },
  );
  expect([status, stderr]).toEqual([1, "Cannot write the output: file too large.\n"]);
});

describe("a file that is there already", () => {
  test.each([
    ["play ice-field --save c.json", SAVE, /"broadside play c.json" resumes it.*--replace/],
    ["run ice-field --seed 1 --save c.json", SAVE, /"broadside play c.json" resumes it.*--replace/],
    ["run ice-field --replace --save c.json", "{}", /is not a saved battle/],
    [`${FORECAST} c.html`, "<!doctype html><title>My campaign</title>", /not a Broadside report.*--replace/],
  ])("stops %s before it begins", (line, text, advice) => {
    const files = { [line.split(" ").at(-1)]: text };
    const { run, contents } = folderWith(files);
    const { status, stdout, stderr } = run(line);
    expect([status, stdout, contents()]).toEqual([1, "", files]);
    expect(stderr).toMatch(advice);
  });

  test("is not a saved battle if it is not even text", () => {
    const { run } = folderWith({ "c.png": Buffer.from([0x89, 0x50, 0x4e, 0x47]) });
    expect(run("run ice-field --save c.png").stderr).toContain("is not a saved battle");
  });

  test("gives way to --replace, and to the same seeded run again", () => {
    const { run, read } = folderWith({ "c.json": SAVE });
    const line = "run ice-field --seed 2 --rounds 1 --save c.json";
    expect(run(`${line} --replace`).status).toBe(0);
    expect(JSON.parse(read("c.json")).seed).toBe(2);
    expect(run(line).status).toBe(0);
  });

  test("gives way to a new report, if it is a report", () => {
    const { run, read } = folderWith({ "r.html": "<p>Mine</p>" });
    expect(run(`${FORECAST} r.html --replace --seed 111`).status).toBe(0);
    expect(run(`${FORECAST} r.html --seed 222`).status).toBe(0);
    expect(read("r.html")).toMatch(/seed 222/i);
  });

  test("is written through a link, and stays private", () => {
    const { cwd, run, read } = folderWith();
    writeFileSync(join(cwd, "c.json"), SAVE, { mode: 0o600 });
    symlinkSync("c.json", join(cwd, "link.json"));
    expect(run("play c.json --save link.json", "note Steady\n").status).toBe(0);
    expect(read("c.json")).toContain("Steady");
    expect(lstatSync(join(cwd, "link.json")).isSymbolicLink()).toBe(true);
    expect(statSync(join(cwd, "c.json")).mode & 0o777).toBe(0o600);
  });
});

describe("a save that is being played", () => {
  test("is refused to a second command, until the first is killed, which leaves nothing behind", async () => {
    const { cwd, run, read } = folderWith({ "c.json": SAVE });
    const { child, ended } = await sitting(cwd, "c.json");
    const second = run("play c.json", "note Second\n");
    expect([second.status, read("c.json")]).toEqual([1, SAVE]);
    expect(second.stderr).toContain("is open in another Broadside");

    writeFileSync(join(cwd, `.broadside-${child.pid}.tmp`), "half a save");
    child.kill("SIGKILL");
    await ended;
    expect(run("play c.json", "note Third\n").status).toBe(0);
    expect(read("c.json")).toContain("Third");
    expect(readdirSync(cwd)).toEqual(["c.json"]);
  });

  test("keeps both its own moves and a change made by another program", async () => {
    const { cwd, read } = folderWith({ "c.json": SAVE });
    const { child, ended } = await sitting(cwd, "c.json");
    writeFileSync(join(cwd, "c.json"), "Theirs");
    child.stdin.write("note Mine\n");
    const { status, stderr } = await ended;
    expect([status, read("c.json")]).toEqual([1, "Theirs"]);
    expect(read(/saved as (\S+):/.exec(stderr)[1])).toContain("Mine");
  });
});

test("a name cut short by # is warned of, in a scenario and in its ship files", () => {
  const { run } = folderWith({
    "s.yaml":
      "rules: expanse\nsides:\n- name: Red #2\n  ships: [{ from: t.yaml }]\n- { name: B, ships: [{ from: Jackal }] }\n",
    "t.yaml": "name: Tern #3\nsize: large\n",
  });
  const { status, stderr } = run("run s.yaml --rounds 1");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^s\.yaml:3: warning: .*"Red #2"\nt\.yaml:1: warning: .*"Tern #3"\n$/);
  expect(run("check s.yaml --json").json().files[0].warnings).toMatchObject([
    { file: "s.yaml", line: 3 },
    { file: "t.yaml", line: 1 },
  ]);
});
