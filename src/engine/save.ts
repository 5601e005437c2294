import { z } from "zod";
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { at } from "../base/lists.js";
import { difference } from "./diff.js";
import { isCommon } from "./events.js";
import { type Move, moveSchema, stepSchema } from "./journal.js";
import { migrated, stateVersionOf } from "./migrate.js";
import { format1StepSchema, SAVE_FORMAT } from "./migrations.js";
import { mechanicNamed } from "./own-dice.js";
import { handlerFor, type Ruleset, type Scenario } from "./ruleset.js";
import { Sight } from "./sight.js";
import type { State } from "./state.js";
import { Timeline } from "./timeline.js";

export interface Save {
  /** The version of this layout. */
  broadside: number;
  rules: string;
  /** The version of the rule set's own state. */
  stateVersion: number;
  seed: number;
  scenario: Scenario;
  /** The state after the last finished step of the first `done` moves. */
  state: State;
  /** Moves past this many were undone, and can be redone. */
  done: number;
  journal: readonly Move[];
}

/** A later release wrote it. It is not damaged. */
export class SaveTooNew extends InputError {
  override name = "SaveTooNew";
}

const headSchema = z.looseObject({ broadside: z.int().min(1), rules: z.string() });

const saveSchema = headSchema
  .extend({
    stateVersion: z.int().min(1),
    seed: z.int(),
    scenario: z.looseObject({ title: z.string(), sides: z.array(z.looseObject({})) }),
    state: z.looseObject({ ships: z.array(z.unknown()).max(LIMITS.ships) }),
    done: z.int().min(1),
    journal: z.array(z.looseObject({})),
  })
  .refine(({ done, journal }) => done <= journal.length, "the journal is cut short");

/** What a migration must be able to trust, in a journal of any format. */
function changesSchema({ broadside }: Save): z.ZodType<unknown> {
  const step = broadside === 1 ? format1StepSchema : stepSchema.pick({ changes: true });
  return z.array(z.looseObject({ steps: z.array(step) }));
}

function looksLikeSave(data: unknown): boolean {
  return typeof data === "object" && data !== null && "broadside" in data;
}

/** Turns untrusted data into a save of today's version, or says why it cannot be opened. */
export function checkSave(data: unknown, rulesNamed: (id: string) => Ruleset): Save {
  if (!looksLikeSave(data)) throw new InputError("This is not a saved Broadside battle.");
  const head = checked(headSchema, data);
  if (head.broadside > SAVE_FORMAT) throw tooNew(`format ${head.broadside}`, `format ${SAVE_FORMAT}`);
  const rules = rulesNamed(head.rules);
  const stored = checked(saveSchema, data) as unknown as Save;
  const version = stateVersionOf(rules);
  if (stored.stateVersion > version)
    throw tooNew(`${rules.name} state ${stored.stateVersion}`, `state ${version}`);

  try {
    checked(changesSchema(stored), stored.journal);
    const save = migrated(rules, stored);
    checked(z.array(moveSchema), save.journal);
    checkJournal(rules, save);
    return save;
  } catch (error) {
    throw error instanceof InputError ? error : damaged("its journal does not match its ships");
  }
}

/** Walks the changes to both ends and reads the log, so that a damaged file fails now and not in mid-game. */
function checkJournal(rules: Ruleset, { state, journal, done }: Save): void {
  checkState(rules, state);
  for (const { ship } of journal[done - 1]?.offers ?? [])
    checkPlace("an offer's ship", ship, state.ships, "ship");
  const timeline = new Timeline(state, journal, done);
  while (timeline.done > 0) timeline.back();
  checkState(rules, timeline.state);
  while (timeline.done < done) timeline.forward();
  const [stray] = difference(timeline.state, state);
  if (stray) throw damaged(`${stray.path.join(".")} is not what its journal says`);
  while (timeline.done < journal.length) timeline.forward();
  checkState(rules, timeline.state);
  const sight = new Sight(timeline.state, "game master");
  for (const { event, turn, rolls } of timeline.log) {
    for (const id of [event.ship, event.target, turn?.ship, ...rolls.map(({ roll }) => roll.ship)])
      checkPlace("a ship in the log", id, timeline.state.ships, "ship");
    if (!isCommon(event)) handlerFor(rules.presenter.narration, event.type)(event, sight);
    for (const { mechanic, roll, faces } of rolls) mechanicNamed(rules, mechanic).explain(roll, faces);
  }
}

function checkState(rules: Ruleset, state: State): void {
  const { ships, sides } = checked(rules.stateSchema, state);
  ships.forEach(({ id, side, ranges }, place) => {
    if (id !== place) throw damaged(`ships.${place}.id is ${id}, and should be ${place}`);
    if (ranges.length !== place || ranges.some((band) => band >= rules.format.ranges.length))
      throw damaged(`ships.${place}.ranges is not a range to each earlier ship`);
    checkPlace(`ships.${place}.side`, side, sides, "side");
  });
  sides.forEach(({ stances }, side) => {
    const isMutual = sides.every((other, place) => stances[place] && stances[place] === other.stances[side]);
    if (!isMutual || stances[side] !== "friend")
      throw damaged(`sides.${side}.stances is not a mutual stance to each side`);
  });
  const { objectives, arrivals, contacts, outcome } = state;
  for (const { side } of objectives) checkPlace("an objective's side", side, sides, "side");
  for (const id of contacts) checkPlace("a contact", id, ships, "ship");
  for (const side of [outcome?.winner, ...(outcome?.winners ?? [])])
    checkPlace("a winner", side, sides, "side");
  for (const { name, side, range, spec } of arrivals) {
    checkPlace(`${name}'s side`, side, sides, "side");
    if (!rules.format.ranges.includes(range)) throw damaged(`${name} arrives at no known range`);
    checked(rules.format.ship, spec);
  }
  const sight = new Sight(state, "game master");
  for (const ship of state.ships) rules.presenter.card(ship, state, sight);
}

function checkPlace(
  what: string,
  place: number | null | undefined,
  list: readonly unknown[],
  kind: string,
): void {
  if (typeof place === "number" && !list[place])
    throw damaged(`${what} is ${place}, and there is no such ${kind}`);
}

/** Returns the data itself, whose key order the schema's copy would not keep. */
function checked<T>(schema: z.ZodType<T>, data: unknown): T {
  const { error } = schema.safeParse(data);
  if (!error) return data as T;
  const { path, message } = at(error.issues, 0);
  throw damaged([path.join("."), message].filter(Boolean).join(": "));
}

function damaged(cause: string): InputError {
  return new InputError(`This save is damaged (${cause}).`);
}

function tooNew(found: string, known: string): SaveTooNew {
  return new SaveTooNew(
    `This save is in ${found}, and this Broadside reads up to ${known}. Upgrade to open it.`,
  );
}
