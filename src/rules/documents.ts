import { InputError } from "../base/errors.js";
import { unfenced } from "../base/text.js";
import type { Battle } from "../engine/battle.js";
import type { Ruleset, Scenario, ShipSpec } from "../engine/ruleset.js";
import { commentWarnings, type Warning } from "../scenario/comment-warnings.js";
import { parseSource, type Source } from "../scenario/document.js";
import {
  crewFrom,
  isCrewFile,
  isShipFile,
  type OpenShipFile,
  rulesOf,
  scenarioFrom,
  shipFrom,
} from "../scenario/read.js";
import { openBattle } from "./battles.js";
import { RULESETS } from "./index.js";

/** Any of Broadside's own kinds of file. */
export type Document =
  | { kind: "scenario"; rules: Ruleset; scenario: Scenario }
  | { kind: "ship"; rules: Ruleset; ship: ShipSpec }
  | { kind: "crew"; rules: Ruleset; crew: { name: string }[] }
  | { kind: "save"; rules: Ruleset; battle: Battle; source: Source };

/** A save is spotted unparsed, as it may be far larger than a scenario is allowed to be. */
export function isSaveText(text: string): boolean {
  if (/^\s*\{/.test(unfenced(text))) return /"broadside"\s*:/.test(text);
  // With a stray line above it, it is refused as a save, and not for being a poor scenario.
  return /^\{\s*"broadside"\s*:/m.test(text);
}

/** Tells the kind by content. */
export function readDocument(
  source: Source,
  open?: OpenShipFile,
  onWarning?: (warning: Warning) => void,
): Document {
  if (isSaveText(source.text)) {
    try {
      const battle = openBattle(unfenced(source.text));
      return { kind: "save", rules: battle.rules, battle, source };
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${source.name}: ${error.message}`) : error;
    }
  }
  const sources = new Map([[source.name, source]]);
  const openAndNote: OpenShipFile | undefined =
    open &&
    ((path, referrer) => {
      const shipFile = open(path, referrer);
      sources.set(shipFile.name, shipFile);
      return shipFile;
    });
  const document = readYaml(source, openAndNote);
  if (onWarning) for (const warning of [...sources.values()].flatMap(commentWarnings)) onWarning(warning);
  return document;
}

function readYaml(source: Source, open: OpenShipFile | undefined): Document {
  const parsed = parseSource(source);
  const rules = rulesOf(RULESETS, parsed);
  if (isCrewFile(parsed)) return { kind: "crew", rules, crew: crewFrom(rules, parsed) };
  return isShipFile(rules, parsed)
    ? { kind: "ship", rules, ship: shipFrom(rules, parsed, open) }
    : { kind: "scenario", rules, scenario: scenarioFrom(rules, parsed, open) };
}
