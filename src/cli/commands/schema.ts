import type { Command } from "commander";
import { RULESETS } from "../../rules/index.js";
import { scenarioJsonSchema } from "../../scenario/json-schema.js";
import { printJson } from "../terminal.js";

export function schemaCommand(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema with which editors complete scenario and ship files")
    .action(() => printJson(scenarioJsonSchema(RULESETS)));
}
