import { InputError } from "../base/errors.js";
import { at, countOf, sharedStart } from "../base/lists.js";
import { inSlices } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import type { Move } from "../engine/journal.js";
import { SAVE_FORMAT } from "../engine/migrations.js";
import { type Save, SaveTooNew } from "../engine/save.js";
import { resumeBattle } from "../rules/battles.js";
import { BATTLE_DAMAGED, Damaged, NotFound, Refusal } from "./refusal.js";
import { headText, moveTexts, type SaveChecker, type SaveText, saveFile, saveFrom } from "./save-text.js";
import type { BattleRecord, DocumentChange, Listing, Store } from "./store.js";

export interface Storage {
  store: Store;
  checkSave: SaveChecker;
  /** The battles that have failed to open. */
  damaged: Set<string>;
}

export async function addBattle(
  { store, damaged }: Storage,
  id: string,
  save: Save,
  documents: readonly DocumentChange[] = [],
  changed: number = Date.now(),
): Promise<void> {
  const listing = { ...listingOf(save), changed };
  const record = { listing, head: headText(save), scenario: JSON.stringify(save.scenario) };
  await store.addBattle(id, record, await inSlices(moveTexts([...save.journal])), documents);
  // A backup can bring back, under the same id, a damaged battle that was erased.
  damaged.delete(id);
}

/** Keeps one battle and its stored copy in step. Only new moves are written, so an answer costs the same however long the battle. */
export class StoredBattle {
  #battle: Battle | undefined;
  #storedMoves: Move[] = [];

  constructor(
    readonly id: string,
    private readonly storage: Storage,
  ) {}

  get isLoaded(): boolean {
    return this.#battle !== undefined;
  }

  async open(): Promise<Battle> {
    this.#battle ??= await this.#load();
    return this.#battle;
  }

  /** For when the battle in memory may differ from what is stored. */
  forget(): void {
    this.#battle = undefined;
  }

  async commit(battle: Battle, documents: readonly DocumentChange[]): Promise<void> {
    const save = battle.save();
    await this.#write(save, { listing: listingOf(save), documents });
  }

  async rename(title: string): Promise<void> {
    const record = await this.#record();
    const listing = record.listing ?? listingOf((await this.open()).save());
    const scenario = JSON.stringify({ ...this.#parsed(record.scenario), title });
    await this.storage.store.changeBattle(this.id, { listing: { ...listing, title }, scenario });
    if (this.#battle) this.#battle.scenario.title = title;
  }

  /** As stored, so that even a battle that will not open can be exported. */
  async file(): Promise<Blob> {
    if (Number(this.#parsed((await this.#record()).head).broadside) < SAVE_FORMAT) {
      // Opening shrinks it, and an old one can be too large for anything to read back.
      await this.open().catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
    }
    const { head, scenario } = await this.#record();
    const shell = { ...this.#parsed(head), scenario: this.#parsed(scenario) };
    return inSlices(saveFile(shell, await this.storage.store.moves(this.id)));
  }

  async #load(): Promise<Battle> {
    const { battle, save, wasMigrated } = await this.#read();
    this.storage.damaged.delete(this.id);
    this.#storedMoves = wasMigrated ? [] : [...save.journal];
    if (!wasMigrated) return battle;
    // On a full disk it can still be looked at, and is stored afresh with the next answer.
    await this.#write(save).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    return battle;
  }

  async #read(): Promise<{ battle: Battle; save: Save; wasMigrated: boolean }> {
    const { store, checkSave, damaged } = this.storage;
    let text: SaveText;
    try {
      const { head, scenario } = await this.#record();
      text = { head, scenario, moves: await store.moves(this.id) };
    } catch (error) {
      // A read that merely fails says nothing about the battle, and the game master must not be told to delete it.
      if (error instanceof Damaged) damaged.add(this.id);
      throw error;
    }
    try {
      const { save, wasMigrated } = await inSlices(saveFrom(await checkSave(text)));
      return { battle: resumeBattle(save), save, wasMigrated };
    } catch (error) {
      if (error instanceof SaveTooNew || error instanceof Refusal) throw error;
      damaged.add(this.id);
      throw new Damaged(error instanceof InputError ? `${BATTLE_DAMAGED} ${error.message}` : BATTLE_DAMAGED);
    }
  }

  async #write(
    save: Save,
    extra: { listing?: Listing; documents?: readonly DocumentChange[] } = {},
  ): Promise<void> {
    const keep = sharedStart(this.#storedMoves, save.journal);
    const fresh = save.journal.slice(keep);
    const journal = { keep, moves: await inSlices(moveTexts(fresh)) };
    await this.storage.store.changeBattle(this.id, { head: headText(save), journal, ...extra });
    this.#storedMoves.length = keep;
    for (const move of fresh) this.#storedMoves.push(move);
  }

  async #record(): Promise<BattleRecord> {
    const record = await this.storage.store.battle(this.id);
    if (!record || (await this.storage.store.document("bin", this.id)))
      throw new NotFound("There is no such battle. It may have been deleted.");
    return record;
  }

  #parsed(text: string): Record<string, unknown> {
    try {
      return { ...JSON.parse(text) };
    } catch {
      this.storage.damaged.add(this.id);
      throw new Damaged(BATTLE_DAMAGED);
    }
  }
}

export function listingOf({ rules, scenario, state: { round, sides, ships, outcome } }: Save): Listing {
  return {
    title: scenario.title,
    rules,
    round,
    sides: sides.map(({ name }, side) => ({
      name,
      ships: countOf(ships, (ship) => ship.side === side && !ship.removed),
    })),
    finished: outcome !== null,
    winner: sides[outcome?.winner ?? -1]?.name ?? null,
    ...(outcome &&
      outcome.winners.length > 1 && { winners: outcome.winners.map((side) => at(sides, side).name) }),
    changed: Date.now(),
  };
}
