import { InputError } from "../base/errors.js";
import { asStored } from "../base/json.js";
import { inSlices } from "../base/work.js";
import { isSame } from "../engine/diff.js";
import type { Save } from "../engine/save.js";
import { resumeBattle } from "../rules/battles.js";
import type { LibraryEntry } from "./api.js";
import { type Backup, backupFile, type RestoreReport, readBackup } from "./backup-format.js";
import type { Bin } from "./bin.js";
import type { Campaign } from "./campaign/campaign.js";
import { type Documents, put } from "./documents.js";
import { homeOf } from "./links.js";
import { Damaged, NotFound, Refusal } from "./refusal.js";
import type { Rooms } from "./rooms.js";
import { saveFrom } from "./save-text.js";
import type { DocumentChange } from "./store.js";
import { addBattle, type Storage } from "./stored-battle.js";
import { markedTitle } from "./titles.js";

/** A battle that cannot be read is left out. */
export async function backUp(documents: Documents, rooms: Rooms): Promise<Blob> {
  const [library, campaigns, links] = await documents.inTurn(() =>
    Promise.all([documents.all("library"), documents.all("campaign"), documents.all("link")]),
  );
  const battles: Backup<Blob>["battles"] = [];
  for (const { id, title, changed } of await rooms.listings()) {
    try {
      battles.push({ id, title, changed, save: await rooms.of(id).file() });
    } catch (error) {
      if (!(error instanceof Damaged || error instanceof NotFound)) throw error;
    }
  }
  // A battle that ended meanwhile would be kept with a party that it had not yet been handed back to.
  for (const { id, changed } of campaigns)
    if ((await documents.one("campaign", id))?.changed !== changed) return backUp(documents, rooms);
  const homes = new Set([...campaigns, ...battles].map(({ id }) => id));
  return backupFile({ library, campaigns, battles, links: links.filter((link) => homes.has(homeOf(link))) });
}

interface Target {
  storage: Storage;
  documents: Documents;
  rooms: Rooms;
  bin: Bin;
}

export async function restore(file: Blob, target: Target): Promise<RestoreReport> {
  const backup = await readBackup(file);
  const stored = new Set((await target.storage.store.battles()).map(({ id }) => id));
  return new Restoration(backup, target, stored).run();
}

type Outcome = "added" | "beside" | "present";

/** The id of a version that is kept beside the present one. It is the same each time, so a second restore finds it. */
function idBeside(id: string, changed: number): string {
  // A copy's own copy needs an id that differs from it, within the 100 characters that an id may have.
  return `${id.slice(0, 88)}-${changed.toString(36)}`;
}

function titleBeside(title: string): string {
  return markedTitle(title, "from backup");
}

/** Each thing is written whole, with its links, so a restore that was cut short is finished by running it again. */
class Restoration {
  readonly #report: RestoreReport = { added: [], beside: [], present: [], failed: [] };
  readonly #unclaimed: Map<string, Backup<string>["battles"][number]>;

  constructor(
    private readonly backup: Backup<string>,
    private readonly target: Target,
    /** The ids of the battles in the store, deleted or not. */
    private readonly stored: Set<string>,
  ) {
    this.#unclaimed = new Map(backup.battles.map((battle) => [battle.id, battle]));
  }

  async run(): Promise<RestoreReport> {
    for (const entry of this.backup.library) this.#report[await this.#entry(entry)].push(entry.name);
    for (const campaign of this.backup.campaigns)
      this.#report[await this.#campaign(campaign)].push(campaign.title);
    for (const id of this.#unclaimed.keys()) await this.#battle(id);
    return this.#report;
  }

  async #entry(entry: LibraryEntry): Promise<Outcome> {
    const { documents } = this.target;
    const wasDeleted = await this.#undelete(entry.id);
    const present = await documents.one("library", entry.id);
    if (present && isSame(present.data, entry.data)) return wasDeleted ? "added" : "present";
    if (!present) return documents.write([put("library", entry)]).then(() => "added");
    const id = idBeside(entry.id, entry.changed);
    if (await this.#undelete(id)) return "beside";
    if (await documents.one("library", id)) return "present";
    const name = titleBeside(entry.name);
    await documents.write([put("library", { ...entry, id, name, data: { ...entry.data, name } })]);
    return "beside";
  }

  async #campaign(campaign: Campaign): Promise<Outcome> {
    const { documents } = this.target;
    const wasDeleted = await this.#undelete(campaign.id);
    const present = await documents.one("campaign", campaign.id);
    if (present?.changed === campaign.changed) return wasDeleted ? "added" : "present";

    const id = present ? idBeside(campaign.id, campaign.changed) : campaign.id;
    const wasCopyDeleted = await this.#undelete(id);
    const battles: Campaign["battles"] = [];
    for (const battle of campaign.battles) {
      // A battle is in one campaign only, so this one needs a copy of any that another has.
      const isTaken = present || (await documents.campaignOf(battle.id));
      battles.push({ ...battle, id: await this.#battle(battle.id, isTaken ? campaign.changed : undefined) });
    }
    if (await documents.one("campaign", id)) return wasCopyDeleted ? "beside" : "present";
    const copy = present && { title: titleBeside(campaign.title), code: undefined };
    await documents.write([
      put("campaign", { ...campaign, ...copy, id, battles }),
      ...(await this.#linksTo(id)),
    ]);
    return present ? "beside" : "added";
  }

  /** Returns the id that the backup's version has here. With `copyOf`, that is a copy even if nothing differs. */
  async #battle(original: string, copyOf?: number): Promise<string> {
    const battle = this.#unclaimed.get(original);
    this.#unclaimed.delete(original);
    if (!battle) return idBeside(original, copyOf ?? 0);
    const { storage } = this.target;
    const { title, changed } = battle;
    try {
      const { save } = await inSlices(saveFrom(await storage.checkSave(battle.save)));
      const wasDeleted = copyOf === undefined && (await this.#undelete(original));
      const isBeside =
        copyOf !== undefined || (this.stored.has(original) && !(await this.#holds(original, save)));
      const id = isBeside ? idBeside(original, copyOf ?? changed) : original;
      const isNew = !this.stored.has(id);
      if (isNew) {
        resumeBattle(save);
        const scenario =
          isBeside && copyOf === undefined ? { ...save.scenario, title: titleBeside(title) } : save.scenario;
        await addBattle(storage, id, { ...save, scenario }, await this.#linksTo(id), changed);
        this.stored.add(id);
      }
      const isBack = isNew || wasDeleted || (await this.#undelete(id));
      this.#report[isBack ? (isBeside ? "beside" : "added") : "present"].push(title);
      return id;
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof Refusal) throw error;
      this.#report.failed.push(`${title}: ${error.message}`);
      return idBeside(original, copyOf ?? changed);
    }
  }

  async #holds(id: string, save: Save): Promise<boolean> {
    try {
      return await this.target.rooms.of(id).withBattle((battle) => {
        const { scenario, state, done, journal } = battle.save();
        const facts = [save.scenario, save.state, save.done, save.journal.length];
        return isSame(asStored([scenario, state, done, journal.length]), facts);
      });
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** Takes it out of the bin, if it is there. */
  async #undelete(id: string): Promise<boolean> {
    const item = await this.target.documents.one("bin", id);
    if (item) await this.target.bin.restore((item.kind === "battle" && item.within) || id);
    return item !== undefined;
  }

  /** Links come back only with a thing that was gone, so that an old backup revives none that has since been replaced. */
  async #linksTo(home: string): Promise<DocumentChange[]> {
    const changes: DocumentChange[] = [];
    for (const link of this.backup.links.filter((link) => homeOf(link) === home))
      if (!(await this.target.documents.one("link", link.id))) changes.push(put("link", link));
    return changes;
  }
}
