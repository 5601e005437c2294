import { InputError } from "../base/errors.js";
import { unfenced } from "../base/text.js";
import { quoted } from "../base/words.js";
import { Catalogue, isCatalogue, Shelf } from "./ffg/catalogue.js";
import { withoutReplaced } from "./ffg/data-sets.js";
import { oggdudeVehicle } from "./ffg/oggdude.js";
import { Field } from "./field.js";
import { checkSelection, textOf, whyUnread } from "./intake.js";
import { isJson, parseRecords } from "./json.js";
import { importOwn, namesRules } from "./own.js";
import { NEEDS_READER, packsAmong } from "./packs.js";
import { importRecords } from "./records.js";
import { attempt, type ImportFile, type ImportResult, type Intake } from "./result.js";
import { importSheets, isSheet } from "./sheets.js";
import { importStatBlocks } from "./stat-block/index.js";
import { isXml, parseXml, rootOf } from "./xml.js";
import { unzipped } from "./zip.js";

export type { ImportFile, ImportResult, Skipped } from "./result.js";

/**
 * Reads ships and crew from files, telling each format by its content. A bad file is listed, and stops nothing.
 * Throws an InputError only if the files together are past a limit.
 */
export function importFiles(files: readonly ImportFile[]): ImportResult {
  checkSelection(files.map(({ path, bytes }) => ({ path, size: bytes.length })));
  const opened = unzipped(files, whyUnread);
  const { packs, ...loose } = packsAmong(opened.files);
  const unread = packs.map(({ path }) => ({ file: path, reason: NEEDS_READER }));
  return importIntake({ files: loose.files, skipped: [...opened.skipped, ...loose.skipped, ...unread] });
}

/** The same, for files whose zips and packs have been opened already. */
export function importIntake({ files, skipped }: Intake): ImportResult {
  const result: ImportResult = { ships: [], crew: [], skipped: [...skipped] };
  // A vehicle waits until every catalogue has been seen.
  const shelf = new Shelf();
  const vehicles: { file: string; text: string }[] = [];
  const sheets: typeof vehicles = [];
  for (const { path: file, bytes } of files) {
    attempt(result, file, () => {
      const text = unfenced(textOf({ path: file, bytes }));
      if (isCatalogue(text)) shelf.add(new Catalogue(file, text));
      else if (isSheet(text)) sheets.push({ file, text });
      else if (isXml(text)) vehicles.push({ file, text });
      else importText(file, text, result);
    });
  }
  const others = result.ships.length;
  for (const { file, text } of vehicles)
    attempt(result, file, () => importVehicle(file, text, shelf, result));
  const merged = withoutReplaced(result.ships.splice(others));
  result.ships.push(...merged.ships);
  result.skipped.push(...merged.skipped);
  for (const { file, text } of sheets) attempt(result, file, () => importSheets(file, text, result));
  for (const { file, isUsed } of shelf.all) {
    if (!isUsed)
      result.skipped.push({ file, reason: "It is a weapons catalogue, with no vehicle beside or below it." });
  }
  return result;
}

function importVehicle(file: string, text: string, shelf: Shelf, result: ImportResult): void {
  const root = rootOf(text);
  if (root !== "vehicle")
    throw new InputError(`It is not an OggDude vehicle or character: its outer element is ${quoted(root)}.`);
  const vehicle = new Field(parseXml(text)).at("Vehicle").called("");
  const ship = oggdudeVehicle(vehicle, shelf.around(file, vehicle.warnings));
  result.ships.push({
    file,
    rules: "ffg",
    key: vehicle.at("Key").text(),
    ship,
    ...vehicle.warnings.told(ship.name),
  });
}

function importText(file: string, text: string, result: ImportResult): void {
  const json = isJson(text) ? parseRecords(text) : undefined;
  const isOwn = json ? typeof new Field(json.records[0]).at("rules").value === "string" : namesRules(text);
  if (isOwn) importOwn(file, text, result);
  else if (json) importRecords(file, json, result);
  else if (!importStatBlocks(file, text, result))
    throw new InputError(
      "It is not from a tool whose files Broadside reads, and no stat block was found in it.",
    );
}
