import type { Command } from "commander";
import { freshSeed } from "../../dice/hash.js";
import { Battle } from "../../engine/battle.js";
import { openingPosition } from "../../engine/position.js";
import { playOut } from "../../engine/unattended.js";
import { loadPlayable } from "../../node/files.js";
import { type AccountOptions, printAccount } from "../narrate.js";
import { jsonOption, roundsOption, seedOption } from "../options.js";
import { saverTo } from "../saving.js";
import { warn } from "../terminal.js";

interface RunOptions extends AccountOptions {
  seed?: number;
  rounds: number;
  save?: string;
}

export function runCommand(program: Command): void {
  program
    .command("run")
    .description("let the autopilot fight a battle to its end")
    .argument("<scenario|save>", "a YAML or JSON file, a bundled example or a saved battle")
    .addOption(seedOption())
    .addOption(roundsOption())
    .option("--save <FILE>", "keep the battle, to replay or go on with")
    .option("--brief", "leave out the dice and the autopilot's reasons")
    .addOption(jsonOption())
    .action(run);
}

function run(file: string, options: RunOptions): void {
  const document = loadPlayable(file);
  const { rules } = document;
  const { rounds, save } = options;
  const saved = document.kind === "save" ? document.battle : undefined;
  const scenario = document.kind === "save" ? document.battle.scenario : document.scenario;
  const seed = options.seed ?? saved?.seed ?? freshSeed();
  const { title } = scenario;
  saved?.notices.forEach(warn);

  if (save === undefined) {
    const position = saved ? structuredClone(saved.position) : openingPosition(rules, scenario);
    const log = [...(saved?.finishedLog ?? []), ...playOut(rules, position, { seed, rounds })];
    printAccount({ rules, title, seed, state: position.state, log }, options);
    return;
  }

  const keep = saverTo(save);
  const battle = saved ?? Battle.start(rules, scenario, { seed, rounds });
  if (!battle.state.outcome && battle.state.round <= rounds) battle.autoplay("battle", { rounds, seed });
  keep(battle);
  printAccount({ rules, title, seed, state: battle.state, log: battle.log }, options);
}
