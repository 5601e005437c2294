// Scenario and ship files, laid out as a person would write them.

import { Document, isCollection, isMap, isPair, isScalar, type Node, visit } from "yaml";
import { isRecord } from "../base/json.js";
import type { Scenario, ShipSpec } from "../engine/ruleset.js";
import { keepComments } from "./kept-comments.js";

/** An entry stays on one line up to about this many characters. */
const SHORT_ENTRY = 110;
/** Only these are left out when empty. An empty `load`, for one, is no missiles, while a missing one is a full load. */
const USUALLY_EMPTY = ["settings", "weapons", "crew", "qualities"];

/** A ship file, which `from` can name and `import` reads back. */
export function shipYaml(rulesId: string, ship: ShipSpec): string {
  return tidyYaml({ rules: rulesId, ...ship });
}

export function scenarioYaml(scenario: Scenario): string {
  return tidyYaml(scenario);
}

/** `earlier` is the text that this replaces. Each of its comments is kept, by the same key or place if that is left. */
export function tidyYaml(data: object, earlier?: string): string {
  const document = new Document(withoutBlanks(data), { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      if (/[\n\u00a0]/.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
    Seq(_, list) {
      list.flow = list.items.every(isScalar) && isShort(list);
    },
    Map(_, map, ancestors) {
      const isEntry = ancestors.some(isMap) && !needsRoom(ancestors.findLast(isPair)?.key);
      const holdsEntries = map.items.some(({ value }) => isCollection(value) && value.items.some(isMap));
      map.flow = isEntry && !holdsEntries && isShort(map);
    },
  });
  if (earlier !== undefined) keepComments(earlier, document);
  // Line breaks and no-break spaces are escaped, so that reading cannot take them for layout.
  const text = document.toString({ lineWidth: 0, doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY });
  return text.replaceAll("\u00a0", "\\_");
}

function needsRoom(key: unknown): boolean {
  return isScalar(key) && ["settings", "sides", "ships"].includes(String(key.value));
}

function isShort(node: Node): boolean {
  return JSON.stringify(node).length <= SHORT_ENTRY;
}

function withoutBlanks(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutBlanks);
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, withoutBlanks(item)] as const);
  return Object.fromEntries(entries.filter(([key, item]) => !isBlank(key, item)));
}

function isBlank(key: string, value: unknown): boolean {
  if (value === undefined || value === null) return true;
  return USUALLY_EMPTY.includes(key) && typeof value === "object" && Object.keys(value).length === 0;
}
