import type { Command } from "commander";
import { InputError } from "../../base/errors.js";
import { readOneFile } from "../../node/one-file.js";
import { printOrWrite } from "../output.js";
import { paint, print } from "../terminal.js";

export function pageCommand(program: Command): void {
  program
    .command("page")
    .description("write the whole table as one HTML file, which needs no server")
    .option("--out <FILE>", "where to write it", "broadside.html")
    .option("--replace", "let --out replace a file that holds something else")
    .action(({ out, replace }: { out: string; replace?: boolean }) => {
      if (!/\.html?$/i.test(out))
        throw new InputError(
          `A browser would not open ${out} as a page. Give --out a name that ends in .html.`,
        );
      printOrWrite(readOneFile(), { out, replace });
      print([paint(`Wrote ${out}. Open it in a browser.`)]);
    });
}
