import type { z } from "zod";
import { isRecord } from "../base/json.js";
import { LIMITS } from "../base/limits.js";
import { sumOf } from "../base/lists.js";
import { quoted } from "../base/words.js";
import type { Ruleset, Scenario, ShipSpec } from "../engine/ruleset.js";
import { namesOf } from "../engine/setup.js";
import { DOCTRINES } from "../engine/state.js";
import { entry, flag, label, list, prose, word } from "./fields.js";
import { chase, checkMission, SIDE_KEYS } from "./mission.js";
import { holderKeys } from "./modifiers.js";

/** `ship` reads one ship, and so decides what `from` may refer to. */
export function scenarioSchema(
  rules: Ruleset,
  ship: z.ZodType<ShipSpec> = rules.format.ship,
): z.ZodType<Scenario> {
  const { ranges, defaultRange, settings } = rules.format;
  const side = entry({
    name: label(),
    players: flag().default(false).describe("Its ships are the players'."),
    doctrine: word(DOCTRINES).default("standard").describe("How the autopilot flies its ships."),
    ...SIDE_KEYS,
    ...holderKeys(rules.rolls),
    ships: list(ship, LIMITS.ships, 1),
  });
  return entry({
    rules: word([rules.id]),
    title: label().default("Untitled battle"),
    briefing: prose().optional().describe("A few sentences to read out. Every player sees them."),
    range: word(ranges).default(defaultRange).describe("The range between sides at the start."),
    secretRolls: flag()
      .optional()
      .describe("Players are told what came of an enemy's roll, but not its dice."),
    coach: flag().optional().describe("Players are shown the chance of winning with each of their plans."),
    chase: chase.optional().describe("Plays the rule set's chase."),
    ...holderKeys(rules.rolls),
    ...(rules.format.scenarioKeys as object),
    settings: settings.prefault({}),
    sides: list(side, LIMITS.sides, 2).superRefine(checkRoster, {
      when: ({ value }) => Array.isArray(value),
    }),
  }).superRefine((scenario, context) => checkMission(rules, scenario, context), {
    when: ({ issues }) => issues.length === 0,
  });
}

/** Runs even when other faults were found, so the sides may be only partly read. */
function checkRoster(sides: readonly unknown[], context: z.RefinementCtx): void {
  const ships = sides.flatMap((side, sideIndex) =>
    (isRecord(side) && Array.isArray(side.ships) ? side.ships : []).flatMap((ship, index) =>
      isRecord(ship) && typeof ship.name === "string"
        ? {
            name: ship.name,
            count: Math.max(1, Number(ship.count) || 1),
            path: [sideIndex, "ships", index, "name"],
          }
        : [],
    ),
  );
  const total = sumOf(ships, ({ count }) => count);
  if (total > LIMITS.ships) {
    context.addIssue({ code: "custom", message: `hold ${total} ships, and the limit is ${LIMITS.ships}` });
    return;
  }

  const refuseRepeats = (named: { name: unknown; path: (string | number)[] }[], kind: string): void => {
    const seen = new Set<unknown>();
    for (const { name, path } of named) {
      if (name !== undefined && seen.has(name)) {
        context.addIssue({
          code: "custom",
          path,
          message: `${quoted(name)} is already another ${kind}'s: rename one`,
        });
      }
      seen.add(name);
    }
  };
  refuseRepeats(
    sides.map((side, index) => ({ name: isRecord(side) ? side.name : undefined, path: [index, "name"] })),
    "side",
  );
  refuseRepeats(
    ships.flatMap((ship) => namesOf(ship).map((name) => ({ name, path: ship.path }))),
    "ship",
  );
}
