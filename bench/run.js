// Prints the tables in docs/performance.md. Usage: npm run bench -- [--quick] [answers|workers|memory|ships|odds ...]
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { RULESETS } from "../dist/rules/index.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" } },
});
/** A quick run only shows that the benchmark works: it is too short for the compiler and the heap to settle. */
const SCALE = values.quick ? 0.1 : 1;

const whole = (value) => Math.round(value).toLocaleString("en-US");
const times = (ratio) => `${ratio >= 100 ? whole(ratio) : ratio.toPrecision(3)}×`;
const atLeast = (ratio, least) => times(ratio) + (ratio >= least ? "" : " (short)");
const atMost = (ratio, most) => times(ratio) + (ratio <= most ? "" : " (over)");

/** Each measurement has a fresh process, so that none warms the compiler or fills the heap for another. */
function measure(module, options) {
  const script = fileURLToPath(new URL("measure.js", import.meta.url));
  const env = { ...process.env, NODE_ENV: "production" };
  const stdio = ["ignore", "pipe", "inherit"];
  return JSON.parse(
    execFileSync(process.execPath, [script, module, JSON.stringify(options)], { env, stdio }),
  );
}

function row(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

function head(...cells) {
  console.log();
  row(...cells);
  console.log(`|${"---|".repeat(cells.length)}`);
}

function agreed(...results) {
  const checksums = new Set(results.map(({ checksum }) => checksum));
  if (checksums.size > 1)
    throw new Error(`These should have done the same work: ${[...checksums].join(", ")}`);
  return `\`${results[0].checksum}\``;
}

/** The second bundled scenario of each rule set is a crew's fight, of middling size. */
const middling = ({ format }) => Object.keys(format.scenarios)[1];

const SECTIONS = {
  answers() {
    head("Answers on one core", "Each second", "Against boardgame.io (least 25×, goal 100×)", "Checksum");
    const peer = measure("boardgame", { moves: 20_000 * SCALE });
    row("boardgame.io, one d6 a move", whole(peer.rate), "1×", agreed(peer));
    for (const { name, format } of RULESETS) {
      for (const example of Object.keys(format.scenarios)) {
        const ours = measure("answers", { example, answers: 1e6 * SCALE });
        row(`${name}, \`${example}\``, whole(ours.rate), atLeast(ours.rate / peer.rate, 25), agreed(ours));
      }
    }
  },

  workers() {
    head("Answers each second", "1 worker", "2 workers", "Gain (least 1.7×)", "Checksum");
    for (const rules of RULESETS) {
      const job = { example: middling(rules), answers: 2e7 * SCALE };
      const [one, two] = [1, 2].map((workers) => measure("pool", { ...job, workers }));
      row(rules.name, whole(one.rate), whole(two.rate), atLeast(two.rate / one.rate, 1.7), agreed(one, two));
    }
  },

  memory() {
    head("Peak memory", "Short run", "Ten times the battles", "Growth (most 1.2×)", "Checksums");
    for (const rules of RULESETS) {
      const job = { example: middling(rules), answers: 3e6 * SCALE, workers: 2 };
      const [few, many] = [1, 10].map((repeats) => measure("pool", { ...job, repeats }));
      const cell = ({ megabytes, battles }) => `${whole(megabytes)} MB for ${whole(battles)}`;
      const growth = atMost(many.megabytes / few.megabytes, 1.2);
      row(rules.name, cell(few), cell(many), growth, `${agreed(few)} ${agreed(many)}`);
    }
  },

  ships() {
    head("Time for each answer", "10 ships", "100 ships", "Growth (most 5×)", "Checksums");
    for (const rules of RULESETS) {
      const job = { example: middling(rules), answers: 5e5 * SCALE };
      const [few, many] = [10, 100].map((ships) => measure("answers", { ...job, ships }));
      const cell = ({ rate }) => `${(1e6 / rate).toFixed(2)} µs`;
      row(
        rules.name,
        cell(few),
        cell(many),
        atMost(few.rate / many.rate, 5),
        `${agreed(few)} ${agreed(many)}`,
      );
    }
  },

  odds() {
    head("Exact FFG odds, uncached", "Convolution", "Broadside", "Gain (least 5×)", "Checksum");
    const POOLS = { 8: "2a 2p 1b 2d 1s", 15: "3a 3p 2b 3d 2c 2s", 24: "4a 4p 4b 4d 4c 4s" };
    for (const [dice, roll] of Object.entries(POOLS)) {
      const calls = Math.ceil((SCALE * 4e5) / dice ** 2.5);
      const [plain, ours] = ["convolution", "oddsOfPool"].map((method) =>
        measure("odds", { roll, method, calls }),
      );
      const cell = ({ microseconds }) => `${whole(microseconds)} µs`;
      row(
        `${dice} dice`,
        cell(plain),
        cell(ours),
        atLeast(plain.microseconds / ours.microseconds, 5),
        agreed(plain, ours),
      );
    }
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section "${unknown}": use ${Object.keys(SECTIONS).join(", ")}.`);

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) SECTIONS[name]();
