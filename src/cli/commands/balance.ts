import { type Command, Option } from "commander";
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { percent, quoted } from "../../base/words.js";
import { hasAce } from "../../engine/look-ahead/ace.js";
import { startingState } from "../../engine/setup.js";
import { DEFAULT_MOST } from "../../forecast/balance.js";
import { DEFAULT_BATTLES } from "../../forecast/series.js";
import type { Adjustable, BalanceTrial } from "../../forecast/types.js";
import { battlesOption, type JobOptions, runJob, workersOption } from "../forecast/job.js";
import { balanceText } from "../forecast/text.js";
import { loadPlayable } from "../loading.js";
import { jsonOption, roundsOption, seedOption, wholeOption } from "../options.js";
import { print, printJson, warn } from "../terminal.js";

interface Options extends JobOptions, Adjustable {
  /** From 0 to 1. */
  win: number;
  most: number;
}

export function balanceCommand(program: Command): void {
  program
    .command("balance")
    .description(
      "find the count of a ship, or the round of a wave or a deadline, that gives the win rate you want",
    )
    .argument("<scenario>", "a YAML or JSON file, or a bundled example")
    .addOption(
      new Option("--ship <NAME>", "the ship whose count may change").conflicts(["arrival", "deadline"]),
    )
    .addOption(
      new Option("--arrival <NAME>", "or a ship whose wave may come in another round").conflicts("deadline"),
    )
    .addOption(
      wholeOption(
        "--deadline [ROUND]",
        "or move the deadline; ROUND says which of several",
        1,
        LIMITS.rounds,
      ),
    )
    .requiredOption(
      "--win <PERCENT>",
      "how often the players, or the side that faces --ship, should win",
      rateFrom,
    )
    .addOption(
      wholeOption("--most <N>", "the highest count or round to try", 1, LIMITS.ships).default(DEFAULT_MOST),
    )
    .addOption(battlesOption("how many battles to fight for each value shown").default(DEFAULT_BATTLES))
    .addOption(seedOption())
    .addOption(roundsOption())
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(balance);
}

function rateFrom(typed: string): number {
  const value = Number(/^\s*\+?(\d*\.?\d+)\s*%?\s*$/.exec(typed)?.[1]);
  if (!(value <= 100)) throw new InputError(`--win needs a percentage from 0 to 100, not ${quoted(typed)}.`);
  if (value > 0 && value < 1 && !typed.includes("%")) {
    throw new InputError(
      `--win takes a percentage. Write ${percent(value)} or ${value}%, whichever you mean.`,
    );
  }
  return value / 100;
}

async function balance(file: string, options: Options, command: Command): Promise<void> {
  const { ship, arrival, deadline, win, most, battles, seed, rounds } = options;
  if ((ship ?? arrival ?? deadline) === undefined)
    command.error("error: say what may change, with --ship <NAME>, --arrival <NAME> or --deadline");
  const document = loadPlayable(file);
  if (document.kind === "save")
    throw new InputError(`balance changes a scenario, and ${file} is a saved battle.`);
  if (hasAce(startingState(document.rules, document.scenario)))
    warn("Aces fly as standard here, so their side will do better than these figures say.");
  const result = await runJob(options, ({ pool, signal, showProgress }) => {
    const onProgress = (trial: BalanceTrial): void =>
      showProgress(trial.battles / battles, `Trying ${trial.label} · ${percent(trial.winRate)}`);
    return pool.balance(document.scenario, {
      ship,
      arrival,
      deadline,
      win,
      most,
      battles,
      seed,
      rounds,
      signal,
      onProgress,
    });
  });
  if (options.json) printJson(result);
  else print(balanceText(result));
}
