import type { BattleListing } from "./api.js";

export type Listing = Omit<BattleListing, "id" | "damaged" | "campaign">;

/** A battle apart from its journal. `head` and `scenario` are JSON text, which a store need not look into. */
export interface BattleRecord {
  /** Undefined if it has been lost. */
  listing: Listing | undefined;
  /** The part of a save that every move rewrites. */
  head: string;
  scenario: string;
}

export interface BattleChange extends Partial<BattleRecord> {
  /** The journal keeps its first `keep` moves and gains `moves`, each as JSON text. */
  journal?: { keep: number; moves: readonly string[] };
  documents?: readonly DocumentChange[];
}

/** Adds or replaces the JSON text that is kept under a kind and an id. Null removes it. */
export interface DocumentChange {
  kind: string;
  id: string;
  text: string | null;
}

export interface BattleEntry {
  id: string;
  listing: Listing | undefined;
  /** The store knows that it has lost part of the battle. */
  damaged: boolean;
}

/**
 * Where a Service keeps things. A write that resolves is committed whole, and one that rejects has changed nothing.
 * The Service never has two calls about one battle under way at once.
 */
export interface Store {
  battles(): Promise<BattleEntry[]>;
  battle(id: string): Promise<BattleRecord | undefined>;
  moves(id: string): Promise<string[]>;
  addBattle(
    id: string,
    record: BattleRecord,
    moves: readonly string[],
    documents?: readonly DocumentChange[],
  ): Promise<void>;
  changeBattle(id: string, change: BattleChange): Promise<void>;
  removeBattle(id: string, documents?: readonly DocumentChange[]): Promise<void>;

  /** Everything but battles is a document. They come in any order. Those whose text lacks `containing` may be left out. */
  documents(kind: string, containing?: string): Promise<string[]>;
  document(kind: string, id: string): Promise<string | undefined>;
  changeDocuments(changes: readonly DocumentChange[]): Promise<void>;
}
