// A zip as the folder that it stands for. Its directory is checked against the limits before anything is unpacked.
import { Inflate, strFromU8 } from "fflate";
import { InputError } from "../base/errors.js";
import { LIMITS } from "../base/limits.js";
import { sumOf } from "../base/lists.js";
import { checkSize, isClutter, overLimit } from "./intake.js";
import { attempt, type ImportFile, type Intake } from "./result.js";

const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_ENTRY = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const END_BYTES = 22;
const LONGEST_COMMENT = 65_535;
const ENCRYPTED = 0x1;
const UTF8_NAME = 0x800;
const STORED = 0;
const DEFLATED = 8;
/** Deflate packs at most about a thousand bytes into one, so a step unpacks to at most 17 MB. */
const STEP = 16_384;

interface Entry {
  name: string;
  flags: number;
  method: number;
  size: number;
  packed: Uint8Array;
}

/** Takes a file's path, and gives the reason to leave it packed, if there is one. */
export type Screen = (path: string) => string | undefined;

/** Each zip is replaced by its files, under the zip's own path. All the zips share one limit on what is unpacked. */
export function unzipped(files: readonly ImportFile[], whyUnread: Screen): Intake {
  const intake: Intake = { files: [], skipped: [] };
  const room = { bytes: LIMITS.zipUnpackedBytes, files: LIMITS.importFiles };
  for (const file of files) {
    if (!isZip(file.bytes)) {
      intake.files.push(file);
      continue;
    }
    attempt(intake, file.path, () => {
      const inside = unpack(file, whyUnread, room);
      intake.files.push(...inside.files);
      intake.skipped.push(...inside.skipped);
    });
  }
  return intake;
}

function isZip(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && [LOCAL_HEADER, DIRECTORY_END].includes(viewOf(bytes).getUint32(0, true));
}

function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

function unpack(zip: ImportFile, whyUnread: Screen, room: { bytes: number; files: number }): Intake {
  checkSize(zip.bytes.length, zip.path);
  const { files, skipped }: Intake = { files: [], skipped: [] };
  const wanted: (Entry & { path: string })[] = [];
  for (const entry of directoryOf(zip.bytes)) {
    const parts = entry.name.split(/[/\\]/).filter((part) => part !== "." && part !== "..");
    if (parts.at(-1) === "" || parts.some(isClutter)) continue;
    const path = [zip.path, ...parts].join("/");
    const reason = /\.zip$/i.test(path) ? "It is a zip within a zip. Unpack the outer one." : whyUnread(path);
    if (reason) skipped.push({ file: path, reason });
    else wanted.push({ ...entry, path });
  }
  if (wanted.length + skipped.length === 0) throw new InputError("It is empty.");

  const bytes = sumOf(wanted, ({ size }) => size);
  if (bytes > room.bytes)
    throw new InputError(`It would unpack to more than the limit of ${LIMITS.zipUnpackedBytes} bytes.`);
  if (wanted.length > room.files)
    throw new InputError(`It has more than the limit of ${LIMITS.importFiles} files to read.`);
  room.bytes -= bytes;
  room.files -= wanted.length;
  for (const entry of wanted) {
    if (entry.size <= LIMITS.importBytes) files.push({ path: entry.path, bytes: contentOf(entry) });
    else skipped.push({ file: entry.path, reason: overLimit(LIMITS.importBytes) });
  }
  return { files, skipped };
}

function damaged(): InputError {
  return new InputError(
    "It is a zip that is damaged, cut short or in the Zip64 form. Try unpacking it first.",
  );
}

/** fflate's own `unzipSync` believes each stated size, and works on through a stream that is far longer. */
function directoryOf(zip: Uint8Array): Entry[] {
  const view = viewOf(zip);
  const short = (at: number): number => {
    if (at < 0 || at + 2 > zip.length) throw damaged();
    return view.getUint16(at, true);
  };
  const long = (at: number): number => short(at) + short(at + 2) * 0x10000;

  let end = zip.length - END_BYTES;
  while (long(end) !== DIRECTORY_END) if (zip.length - --end > END_BYTES + LONGEST_COMMENT) throw damaged();
  const count = short(end + 10);
  if (count > LIMITS.zipEntries)
    throw new InputError(`It has more than the limit of ${LIMITS.zipEntries} entries.`);

  const entries: Entry[] = [];
  for (
    let at = long(end + 16);
    entries.length < count;
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32)
  ) {
    const header = long(at + 42);
    if (long(at) !== DIRECTORY_ENTRY || long(header) !== LOCAL_HEADER) throw damaged();
    const flags = short(at + 8);
    const start = header + 30 + short(header + 26) + short(header + 28);
    entries.push({
      name: strFromU8(zip.subarray(at + 46, at + 46 + short(at + 28)), !(flags & UTF8_NAME)),
      flags,
      method: short(at + 10),
      size: long(at + 24),
      packed: zip.subarray(start, start + long(at + 20)),
    });
  }
  // Entries that share their bytes would have them read over and over.
  if (sumOf(entries, ({ packed }) => packed.length) > zip.length) throw damaged();
  return entries;
}

function contentOf({ flags, method, size, packed }: Entry): Uint8Array {
  if (flags & ENCRYPTED) throw new InputError("It is a zip with a password. Unpack it first.");
  if (method !== STORED && method !== DEFLATED)
    throw new InputError("It is a zip that is packed by an unusual method. Unpack it first.");
  const content = new Uint8Array(size);
  let length = 0;
  const append = (chunk: Uint8Array): void => {
    // This throws as soon as there is more than the directory stated.
    content.set(chunk, length);
    length += chunk.length;
  };
  const inflater = new Inflate(append);
  try {
    if (method === STORED) append(packed);
    else
      for (let at = 0; at < packed.length; at += STEP)
        inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  } catch {
    throw damaged();
  }
  if (length !== size) throw damaged();
  return content;
}
