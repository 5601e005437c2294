import type { Command } from "commander";
import { type Advice, advise } from "../../advice/advise.js";
import { InputError } from "../../base/errors.js";
import { LIMITS } from "../../base/limits.js";
import { percent, plural, roughly } from "../../base/words.js";
import { loadSave } from "../loading.js";
import { jsonOption, seedOption, wholeOption } from "../options.js";
import { columns, headingText, paint, print, printJson, warn } from "../terminal.js";

interface Options {
  seed?: number;
  playOuts?: number;
  json?: boolean;
}

export function adviseCommand(program: Command): void {
  program
    .command("advise")
    .description("show the chance of winning with each plan for a saved battle's next choice")
    .argument("<save>")
    .addOption(seedOption())
    .addOption(
      wholeOption(
        "--play-outs <N>",
        "how many times to play out each plan (default: up to 800)",
        1,
        LIMITS.playOuts,
      ),
    )
    .addOption(jsonOption())
    .action(async (file: string, { json, ...options }: Options) => {
      const battle = loadSave(file);
      if (battle.requests.length === 0 && !battle.state.outcome) {
        if (battle.state.ships.every(({ autopilot }) => autopilot))
          throw new InputError("Every ship in this battle is on autopilot, so nobody has a choice to make.");
        warn("This battle stopped between rounds. The advice is for the next choice that comes up.");
        battle.playOn();
      }
      const advice = await advise(battle, options);
      if (json) printJson(advice);
      else print(adviceText(advice));
    });
}

function adviceText({ who, title, side, playOuts, options }: Advice): string[] {
  const rows = options.map(({ label, who, rank, chance, winRate, interval: [low, high] }, place) => [
    rank === options[place - 1]?.rank ? "same" : roughly(chance),
    who ? `${who}: ${label}` : label,
    `won ${percent(winRate)} (${percent(low)} to ${percent(high)})`,
  ]);
  return [
    headingText(title, who),
    paint(`The chance for ${side}, by what it knows, over ${plural(playOuts, "play-out")} of each:`),
    ...columns(rows),
    ...(rows.some(([chance]) => chance === "same")
      ? [paint('"same": the difference from the line above is within the noise.', "dim")]
      : []),
  ];
}
