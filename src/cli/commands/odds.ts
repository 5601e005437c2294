import type { Command } from "commander";
import { capitalized, keyInWords, percent } from "../../base/words.js";
import { fractionText, fractionValue } from "../../dice/fraction.js";
import { odds } from "../../rules/battles.js";
import { rulesNamed } from "../../rules/index.js";
import { jsonOption } from "../options.js";
import { columns, print, printJson } from "../terminal.js";

export function oddsCommand(program: Command): void {
  program
    .command("odds")
    .description("print the exact odds of a roll")
    .argument("<rules>", "expanse, ffg or psiwars")
    .argument("<roll...>", 'such as "+2 vs 12" (expanse), "2a 1p 2d" (ffg), "14" or "14 vs 12" (psiwars)')
    .addOption(jsonOption())
    // A roll such as "-1 vs 10" looks like a flag.
    .allowUnknownOption()
    .action((rules: string, words: string[], { json }: { json?: boolean }, command: Command) => {
      const flag = words.find((word) => /^--?[a-z]/i.test(word));
      if (flag) command.error(`error: unknown option '${flag}'`);
      const roll = words.join(" ");
      if (json) printJson(odds(rules, roll));
      else print(columns(oddsRows(rules, roll), ""));
    });
}

function oddsRows(rules: string, roll: string): string[][] {
  return Object.entries(rulesNamed(rules).odds(roll)).map(([name, figure]) => [
    capitalized(keyInWords(name)),
    ...(typeof figure === "number"
      ? [String(figure)]
      : [percent(fractionValue(figure)), fractionText(figure)]),
  ]);
}
