import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { expandWildcards } from "../../src/node/wildcards.js";
import { forecastRoutes } from "../../src/server/forecast-routes.js";
import { broadside, MAIN } from "../support/cli.js";
import { scratchFolder } from "../support/server.js";

/** Node's flag that runs this code before the program. */
const before = (code) => `--import=data:text/javascript,${encodeURIComponent(code)}`;
const pretend = (object, values) =>
  Object.entries(values)
    .map(([key, value]) => `Object.defineProperty(${object}, "${key}", { value: "${value}" });`)
    .join("");

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  return folder;
}

describe("npm start", () => {
  /** A clone that is installed, in which npm and the build's tools only say that they were called. */
  function clone(files = {}) {
    const tool = (name) => [`bin/${name}`, `#!/bin/sh\necho ${name} $1 $2 >> calls\n`];
    const cwd = folderWith({
      "package.json": readFileSync("package.json"),
      "package-lock.json": "",
      "src/index.ts": "",
      "node_modules/.package-lock.json": "",
      "node_modules/vite/index.js": "",
      calls: "",
      ...Object.fromEntries(["npm", "tsc", "vite"].map(tool)),
      ...files,
    });
    cpSync("scripts", join(cwd, "scripts"), { recursive: true });
    const env = { PATH: join(cwd, "bin") + delimiter + process.env.PATH };
    const node = (...args) => {
      const { status, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: "utf8" });
      return { status, stderr, calls: readFileSync(join(cwd, "calls"), "utf8") };
    };
    return { cwd, node };
  }

  test.each([
    ["18.20.4", false],
    ["20.19.5", false],
    ["20.20.0", true],
    ["21.7.3", false],
    ["22.11.0", false],
    ["22.12.0", true],
    ["24.0.0", true],
  ])("on Node %s goes on: %s", (version, goesOn) => {
    const { node } = clone({ "dist/.built": "" });
    const { status, stderr, calls } = node(
      before(pretend("process.versions", { node: version })),
      "scripts/ready.js",
    );
    expect([status, calls]).toEqual([goesOn ? 0 : 1, ""]);
    expect(stderr.includes(`this is ${version}`)).toBe(!goesOn);
  });

  test("installs again if an older Node left out the bundler's binary", () => {
    const { node } = clone({ "node_modules/vite/index.js": 'throw new Error("Cannot find native binding")' });
    expect(node("scripts/ready.js").calls).toBe("npm ci --include=dev\nnpm run build\n");
  });

  test("builds again after a build that was cut short", () => {
    const vite = "#!/bin/sh\nmkdir -p dist; touch dist/index.js; exit 130\n";
    const { cwd, node } = clone({ "dist/.built": "", "bin/vite": vite });
    expect(node("scripts/build.js").status).toBe(1);
    expect(existsSync(join(cwd, "dist/index.js"))).toBe(true);
    expect(node("scripts/ready.js").calls).toMatch(/npm run build\n$/);
  });

  test("packs a build that is up to date as it is, and builds again once its configuration has changed", () => {
    const { cwd, node } = clone({ "vite.config.js": "", "dist/.built": "" });
    expect(node("scripts/prepare.js").calls).toBe("");
    const later = new Date(Date.now() + 1000);
    utimesSync(join(cwd, "vite.config.js"), later, later);
    expect(node("scripts/prepare.js").calls).toContain("vite build");
  });

  test("says so when npm keeps the flags, as it does under PowerShell", () => {
    const scripts = { start: `node ${join(process.cwd(), "scripts/check-flags.js")}` };
    const cwd = folderWith({ "package.json": JSON.stringify({ scripts }) });
    const npm = (...args) => spawnSync("npm", ["start", ...args], { cwd, encoding: "utf8" });
    const { status, stderr } = npm("--lan", "--port", "8000", "--no-open");
    expect(status).toBe(2);
    expect(stderr).toMatch(/npm kept --lan, --port, --no-open .* npm start "--" --lan/);
    expect(npm("--", "--lan", "--port", "8000").status).toBe(0);
  });
});

describe("serve", () => {
  /** No native binary loads. `as` changes what the process is only then, so that Node's own paths still work. */
  function withoutSqlite(code, as, ...args) {
    const refuse = `import Module from "node:module";
      Module._extensions[".node"] = () => {
        ${pretend("process", as)}
        throw Object.assign(new Error("wrong ELF class\\nRequire stack"), { code: "${code}" });
      };`;
    return spawnSync(process.execPath, [before(refuse), MAIN, ...args], {
      encoding: "utf8",
      timeout: 60_000,
    });
  }

  test.each([
    ["MODULE_NOT_FOUND", { platform: "win32", arch: "arm64" }, "needs the x64 edition of Node."],
    ["ERR_DLOPEN_FAILED", { platform: "win32", arch: "x64" }, "Visual C++ Redistributable (x64)."],
    ["ERR_DLOPEN_FAILED", { platform: "linux" }, "did not load: wrong ELF class."],
  ])("says why SQLite cannot load (%s on %o), and points to the one file", (code, as, cause) => {
    const flags = ["--no-open", "--port", "0", "--data", scratchFolder()];
    const { status, stderr } = withoutSqlite(code, as, "serve", ...flags);
    expect(status).toBe(1);
    expect(stderr.trimEnd().split("\n")).toEqual([
      expect.stringContaining(cause),
      expect.stringMatching(/dist.broadside\.html.*broadside page --out broadside\.html/),
    ]);
  });

  test("the other commands need no SQLite", () => {
    const out = join(scratchFolder(), "broadside.html");
    expect(withoutSqlite("ERR_DLOPEN_FAILED", {}, "page", "--out", out).status).toBe(0);
    expect(readFileSync(out, "utf8")).toMatch(/^<!doctype html>/i);
  });

  test.each(["SIGINT", "SIGHUP"])("closes its database on %s, even if npm sends it again", async (signal) => {
    const data = scratchFolder();
    const again = `process.once("${signal}", () => queueMicrotask(() => process.kill(process.pid, "${signal}")));`;
    const flags = ["--no-open", "--port", "0", "--data", data];
    const server = spawn(process.execPath, [before(again), MAIN, "serve", ...flags]);
    onTestFinished(() => server.kill("SIGKILL"));
    await once(server.stdout, "data");
    server.kill(signal);
    await once(server, "close");
    expect(readdirSync(data)).toEqual(["broadside.db"]);
  });

  test("goes on when there is nothing to open a browser with", async () => {
    // `open` then passes over its own launcher, and finds none on the path.
    const deny = 'import fs from "node:fs/promises"; fs.access = () => Promise.reject();';
    const flags = [before(deny), MAIN, "serve", "--port", "0"];
    const server = spawn(process.execPath, [...flags, "--data", scratchFolder()], {
      env: { PATH: scratchFolder() },
    });
    onTestFinished(() => server.kill());
    const [[greeting], [warning]] = await Promise.all([
      once(server.stdout, "data"),
      once(server.stderr, "data"),
    ]);
    expect(String(warning)).toBe("No browser could be opened. Copy the link into one.\n");
    const [, port] = /:(\d+)\//.exec(greeting);
    expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(200);
  });

  test("a balance of two minutes is never silent for one, and its reply is still one line of JSON", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval", "Date"] });
    onTestFinished(() => vi.useRealTimers());
    const search = () => new Promise((resolve) => setTimeout(resolve, 120_000, { count: 3 }));
    const routes = forecastRoutes({ prepareBalance: async () => search });
    const { body } = await routes.request("/balance", { method: "POST", body: "{}" });
    let [text, heard, longestSilence] = ["", Date.now(), 0];
    const reading = (async () => {
      for await (const piece of body.pipeThrough(new TextDecoderStream())) {
        longestSilence = Math.max(longestSilence, Date.now() - heard);
        [text, heard] = [text + piece, Date.now()];
      }
    })();
    await Promise.all([reading, vi.advanceTimersByTimeAsync(120_000)]);
    expect(longestSilence).toBeLessThan(60_000);
    expect(JSON.parse(text)).toEqual({ result: { count: 3 }, done: true });
    expect(text.trimEnd()).not.toContain("\n");
  });
});

describe("with a Windows shell", () => {
  test.each([
    ["Ships (old)/*.yaml", ["Ships (old)/B.YAML", "Ships (old)/a [2].yaml"]],
    ["*/a [2].y?ml", ["Ships (old)/a [2].yaml"]],
    ["**/c.yaml", ["Ships (old)/crew/c.yaml"]],
    ["Ships (old)/cr*", ["Ships (old)/crew/"]],
    ["*.xml", ["*.xml"]],
  ])("%s is expanded", async (pattern, found) => {
    const names = ["a [2].yaml", "B.YAML", "crew/c.yaml"];
    const folder = folderWith(Object.fromEntries(names.map((name) => [`Ships (old)/${name}`, ""])));
    expect(await expandWildcards([join(folder, pattern)])).toEqual(found.map((name) => join(folder, name)));
  });

  test("--out writes an example that a pattern finds, and replaces nothing unasked", () => {
    const cwd = folderWith({ "fleet/mine.yaml": "my work" });
    const write = (...flags) =>
      broadside(["examples", "ice-field", "--out", "fleet/mine.yaml", ...flags], { cwd });
    expect(write()).toMatchObject({ status: 1, stderr: expect.stringContaining("--replace") });
    expect(readFileSync(join(cwd, "fleet/mine.yaml"), "utf8")).toBe("my work");
    expect(write("--replace").status).toBe(0);
    expect(broadside(["check", "fleet/*.yaml", "--json"], { cwd }).json().files).toMatchObject([
      { file: "fleet/mine.yaml", ok: true, rules: "expanse" },
    ]);
  });
});
