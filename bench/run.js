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
const code = (text) => `\`${text}\``;
const atMost = (ratio, most) => times(ratio) + (ratio <= most ? "" : " (over)");

/** The rate of a run that takes as many answers from each scenario, so the slowest counts the most. */
const harmonicMean = (rates) => rates.length / rates.reduce((sum, rate) => sum + 1 / rate, 0);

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

/** The second bundled scenario of each rule set is a crew's fight, of middling size. */
const middling = ({ format }) => Object.keys(format.scenarios)[1];

const SECTIONS = {
  answers() {
    head("Answers each second", "boardgame.io", "Broadside", "Gain (least 25×, goal 100×)", "Checksum");
    for (const { name, format } of RULESETS) {
      const runs = Object.keys(format.scenarios).map((example) => {
        const run = measure("answers", { example, answers: 15e4 * SCALE, moves: 4_000 * SCALE });
        row(
          `${name}, ${code(example)}`,
          whole(run.peerRate),
          whole(run.rate),
          atLeast(run.gain, 25),
          code(run.checksum),
        );
        return run;
      });
      const [peerRate, rate, gain] = ["peerRate", "rate", "gain"].map((figure) =>
        harmonicMean(runs.map((run) => run[figure])),
      );
      row(`**${name}, all three**`, whole(peerRate), whole(rate), `**${atLeast(gain, 25)}**`, "");
    }
  },

  workers() {
    head("Answers each second", "1 worker", "2 workers", "Gain (least 1.7×)", "Checksum");
    for (const rules of RULESETS) {
      const { rates, gain, checksum } = measure("workers", {
        example: middling(rules),
        answers: 3e6 * SCALE,
      });
      row(rules.name, ...rates.map(whole), atLeast(gain, 1.7), code(checksum));
    }
  },

  memory() {
    head("Peak memory", "Short run", "Ten times the battles", "Growth (most 1.2×)", "Checksums");
    for (const rules of RULESETS) {
      const job = { example: middling(rules), answers: 3e6 * SCALE };
      const [few, many] = [1, 10].map((repeats) => measure("memory", { ...job, repeats }));
      const cell = ({ megabytes, battles }) => `${whole(megabytes)} MB for ${whole(battles)}`;
      const growth = atMost(many.megabytes / few.megabytes, 1.2);
      row(rules.name, cell(few), cell(many), growth, `${code(few.checksum)} ${code(many.checksum)}`);
    }
  },

  ships() {
    head("Time for each answer", "10 ships", "100 ships", "Growth (most 5×)", "Checksum");
    for (const rules of RULESETS) {
      const job = { example: middling(rules), answers: 1e5 * SCALE, few: 10, many: 100 };
      const { microseconds, growth, checksum } = measure("ships", job);
      row(
        rules.name,
        ...microseconds.map((time) => `${time.toFixed(2)} µs`),
        atMost(growth, 5),
        code(checksum),
      );
    }
  },

  odds() {
    head("Exact FFG odds, uncached", "Convolution", "Broadside", "Gain (least 5×)", "Checksum");
    const POOLS = { 8: "2a 2p 1b 2d 1s", 15: "3a 3p 2b 3d 2c 2s", 24: "4a 4p 4b 4d 4c 4s" };
    for (const [dice, roll] of Object.entries(POOLS)) {
      const calls = Math.ceil((SCALE * 1e5) / dice ** 2.5);
      const { microseconds, gain, checksum } = measure("odds", { roll, calls });
      row(
        `${dice} dice`,
        ...microseconds.map((time) => `${whole(time)} µs`),
        atLeast(gain, 5),
        code(checksum),
      );
    }
  },
};

const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) throw new Error(`There is no section "${unknown}": use ${Object.keys(SECTIONS).join(", ")}.`);

console.log(`Node ${process.versions.node} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
for (const name of positionals.length > 0 ? positionals : Object.keys(SECTIONS)) SECTIONS[name]();
