// A campaign as it is stored.
import { z } from "zod";
import { isRecord } from "../../base/json.js";
import { LIMITS } from "../../base/limits.js";
import type { Scenario, ShipSpec } from "../../engine/ruleset.js";

export const CAMPAIGN_LIMITS = { ships: 30, encounters: 100, battles: 1000, roundsTold: 30 } as const;

export const documentId = z.string().regex(/^[\w-]{1,100}$/);
export const titleSchema = z.string().trim().min(1).max(LIMITS.name);
/** Only its own rule set can check a ship or a scenario. */
export const specSchema = z.custom<ShipSpec>(isRecord, "expected a ship");
const scenarioSchema = z.custom<Scenario>(isRecord, "expected a scenario");

/** What every encounter starts with: settings, modifiers, notes, house weapons and the like. */
export type HouseRules = Omit<Scenario, "rules" | "title" | "range" | "sides" | "briefing" | "chase">;
export const houseSchema = z.custom<HouseRules>(isRecord, "expected house rules");

const keptShipSchema = z.strictObject({
  id: documentId,
  spec: specSchema,
  /** It was destroyed or taken, and sits out until the game master brings it back. */
  lost: z.boolean().optional(),
});
export type KeptShip = z.infer<typeof keptShipSchema>;

/** `full` is the ship with all its ammunition and points. */
const partyShipSchema = keptShipSchema.extend({ full: specSchema });
export type PartyShip = z.infer<typeof partyShipSchema>;
const partySchema = z.array(partyShipSchema).max(CAMPAIGN_LIMITS.ships);

export const preparedSchema = z.strictObject({
  scenario: scenarioSchema,
  /** The party and the house rules as they were when it was prepared, so that later changes can be told from its own. */
  opening: scenarioSchema,
  flownByPeople: z.array(z.string()).max(LIMITS.ships),
  ownDice: z.boolean(),
});
const encounterSchema = preparedSchema.extend({ id: documentId });
export type Encounter = z.infer<typeof encounterSchema>;

const foughtSchema = z.object({
  id: documentId,
  encounter: documentId.optional(),
  /** The party's side in it. */
  side: z.int(),
  /** The party's ships as they went in, and as it has handed them back. Only the latest battle keeps these. */
  before: z.array(keptShipSchema),
  after: z.array(keptShipSchema),
  /** By their ids, the present names of the party's ships that have been renamed in it. */
  renamed: z.record(documentId, z.string()).optional(),
  /** How it ended, and each round's recap, as the players saw them. It has neither until it is over. */
  result: z.string().optional(),
  account: z.array(z.string()),
  /** For the game master: where the party's own changes stood against the battle's. */
  notices: z.array(z.string()),
});
export type Fought = z.infer<typeof foughtSchema>;

export const campaignSchema = z.strictObject({
  id: documentId,
  title: titleSchema,
  rules: z.string(),
  /** The name of the party's side. */
  side: titleSchema,
  house: houseSchema,
  ownDice: z.boolean(),
  party: partySchema,
  /** The party before the game master's last change to it. */
  undo: z.strictObject({ deed: z.string(), party: partySchema }).optional(),
  encounters: z.array(encounterSchema),
  /** Oldest first. */
  battles: z.array(foughtSchema),
  /** The token with which players may ask for a seat. */
  code: documentId.optional(),
  changed: z.int().min(0),
});
export type Campaign = z.infer<typeof campaignSchema>;

export function revised(campaign: Campaign, changes: Partial<Campaign>): Campaign {
  // It tells versions apart, so it must rise even if the clock does not.
  const changed = Math.max(Date.now(), campaign.changed + 1);
  return { ...campaign, ...(changes.party && { undo: undefined }), ...changes, changed };
}
