// An FFG vehicle's stat block.
import { InputError } from "../../base/errors.js";
import { listed, quoted } from "../../base/words.js";
import { type Spec, shipSpec } from "../../rules/ffg/spec.js";
import { CAPITAL, ZONES } from "../../rules/ffg/tables.js";
import { lacksNavicomputer } from "../ffg/adversary-vehicles.js";
import { figuresOf, type Places, sensorRangeIn } from "../ffg/figures.js";
import { writtenWeapon } from "../ffg/mounts.js";
import { Field, type Warnings } from "../field.js";
import { settled } from "../settle.js";
import { Boxes, severalBlocks } from "./figures.js";
import { nameFrom, Sections, titleOf } from "./sections.js";
import { isNothing, oneLine, trimmed } from "./text.js";
import { bracketed, weaponBrackets, weaponsIn } from "./weapon-lines.js";

const DEFENSE = "(?:defen[cs]e|def\\.?|shields)";
const FORE = "(?:fore|forward|front)";
const AFT = "(?:aft|rear)";
const THRESHOLD = "(?: thresh(?:old)?)?";
const zone = (name: string): string => `${DEFENSE}:? \\(?${name}\\)?(?! ?/)|${name} ${DEFENSE}`;
const BETWEEN = "[ /,]{1,3}";

/** A label that holds another comes before it. */
const BOXES = new Boxes({
  silhouette: { title: "Silhouette", label: "silhouette|sil" },
  speed: { title: "Speed", label: "(?:max(?:imum)?\\.? )?speed" },
  handling: { title: "Handling", label: "handling" },
  defense: {
    title: "Defense",
    label: `(?:${DEFENSE}:? ?)?\\(?(?:${FORE}${BETWEEN}(?:port${BETWEEN}(?:starboard|stbd)${BETWEEN})?${AFT}|f/p/s/a)\\)?(?: ${DEFENSE})?|${DEFENSE}(?!\\.?:? \\(?(?:${FORE}|port|starboard|${AFT})\\b)`,
    widths: [4, 2, 1],
  },
  fore: { title: "fore defense", label: zone(FORE) },
  port: { title: "port defense", label: zone("port") },
  starboard: { title: "starboard defense", label: zone("starboard") },
  aft: { title: "aft defense", label: zone(AFT) },
  armor: { title: "Armor", label: "armou?r" },
  hull: { title: "Hull Trauma", label: `(?:hull(?: trauma)?(?! (?:type|class))|htt?)${THRESHOLD}` },
  strain: { title: "System Strain", label: `(?:(?:system )?strain|sst?)${THRESHOLD}` },
});

const PLACES: Places = {
  silhouette: "silhouette",
  speed: "speed",
  handling: "handling",
  fore: "fore defense",
  aft: "aft defense",
  port: "port defense",
  starboard: "starboard defense",
  armor: "armor",
  hull: "hull threshold",
  strain: "strain threshold",
};

const LABELS = {
  weapons: "weapons?|armaments?",
  sensors: "sensors?(?: range)?",
  hyperdrive: "hyperdrive(?: class)?",
  navicomputer: "navi?computer",
  rules: "(?:additional|special) rules",
  other:
    "(?:hull|vehicle) type(?:/ ?(?:class|model))?|manufacturer|maximum altitude|(?:ship's |starfighter |vehicle )?complement|crew|(?:encumbrance|passenger) capacity|consumables|(?:price|cost)(?:/ ?rarity)?|rarity|(?:customization )?hard ?points|sources?",
} as const;

export function isVehicle(text: string): boolean {
  return /\bsil(houette)?\b/i.test(text) && BOXES.countIn(text) >= 3;
}

export function vehicleFrom(source: string, warnings: Warnings): Spec {
  const { title, rest } = titleOf(source, (line) => BOXES.isFigures(line));
  const text = bracketed(rest);
  const sections = new Sections(LABELS, text);
  const { values, rows } = BOXES.read(text, warnings);
  const brackets = weaponBrackets(text);
  const [firstWeapon] = brackets;
  const lists = sections.all.filter(({ key }) => key === "weapons");
  const sides = new Set(rows.map((row) => row < (firstWeapon?.start ?? 0)));
  if (sides.size > 1) throw severalBlocks("It has figures both before and after its weapons");

  const lacking = (["silhouette", "hull", "strain"] as const).filter((key) => !values.has(key));
  if (lacking.length > 0) {
    throw new InputError(
      `It looks like a vehicle, but has no ${listed(
        lacking.map((key) => PLACES[key]),
        "or",
      )}.`,
    );
  }
  const figures = Object.fromEntries(
    [...values].map(([key, [value]]) => [key === "defense" ? key : PLACES[key], value]),
  );
  const defense = defenseOf(values.get("defense") ?? [], figures.silhouette ?? 0, warnings);

  const hasFourZones =
    (figures.silhouette ?? 0) >= CAPITAL || /starboard\W{1,3}aft/i.test(text.slice(0, firstWeapon?.start));
  if (values.get("defense")?.length === 2 && hasFourZones) {
    warnings.add("defense", "has two numbers for its four zones, which were read as fore and aft");
  }

  const armament = lists.length > 0 ? lists.map((list) => list.text).join(" • ") : unlabelledWeapons(text);
  const written = weaponsIn(armament, warnings);
  if (written.length < brackets.length) {
    warnings.add(
      "weapons",
      `left out ${brackets.length - written.length} whose figures are not in its list of weapons`,
    );
  } else if (lists.length === 0 && written.length === 0)
    warnings.add("weapons", "none were found, so it is unarmed");

  const hyperdrive = hyperdriveIn(sections.text("hyperdrive"), warnings);
  const [, massive] = /\bMassive\s\(?(\d{1,3})\b/i.exec(text) ?? [];
  if (!massive && /\bMassive:/.test(text)) warnings.add("Massive", "has no rating, and was left out");
  warnOfRules(sections.text("rules") ?? "", warnings);
  const sensors = /^\W{0,3}(no sensors|\p{L}+)/iu.exec(oneLine(sections.text("sensors") ?? ""))?.[1];
  const draft = {
    name: nameFrom(title, "Unnamed vehicle", warnings),
    ...figuresOf(new Field({ ...defense, ...figures }, warnings), PLACES),
    massive: Number(massive) || undefined,
    sensorRange: sensorRangeIn(new Field(sensors, warnings, "sensor range")),
    hyperdrive,
    navicomputer: hyperdrive && lacksNavicomputer(sections.text("navicomputer")) ? false : undefined,
    weapons: written.flatMap((weapon) => writtenWeapon(weapon, warnings)),
  };
  return settled(shipSpec, draft, warnings);
}

/** Books print it as fore, port, starboard and aft. */
function defenseOf(numbers: readonly number[], silhouette: number, warnings: Warnings): object {
  const [first] = numbers;
  if (first === undefined) return {};
  const flank = numbers.length === 1 && silhouette >= CAPITAL ? first : undefined;
  const [port, starboard] = numbers.length === ZONES.length ? numbers.slice(1) : [flank, flank];
  if (numbers.length === 1 && first > 0)
    warnings.add("defense", `has one number, so it is ${first} in every zone`);
  return {
    [PLACES.fore]: first,
    [PLACES.port]: port,
    [PLACES.starboard]: starboard,
    [PLACES.aft]: numbers.at(-1),
  };
}

/** With no label, the list starts after the last full stop or number that ends a line before the first weapon. */
function unlabelledWeapons(text: string): string {
  const brackets = weaponBrackets(text);
  const [first] = brackets;
  if (!first) return "";
  const lines = text.slice(0, first.start).trimEnd().split("\n");
  const before = lines
    .slice(0, -1)
    .findLastIndex((line) => /[.\d]$|:|^#/.test(line) || BOXES.isFigures(line));
  return `${lines.slice(before + 1).join("\n")} ${text.slice(first.start, brackets.at(-1)?.end)}`;
}

/** "Primary: Class 2, Backup: Class 12" */
function hyperdriveIn(text: string | undefined, warnings: Warnings): number | undefined {
  const words = oneLine(text ?? "")
    .slice(0, 200)
    .replace(/(\d),(?=\d)/, "$1.");
  const [, rating] =
    /^(?:primary:? )?(?:class |x)?(\d*\.?\d+)/i.exec(words) ?? /\bclass (\d*\.?\d+)/i.exec(words) ?? [];
  if (rating) return Number(rating) || undefined;
  if (text === undefined) warnings.note("hyperdrive", "is not given, so it cannot jump");
  else if (!/^(primary:? )?(no|none)\b/i.test(words) && !isNothing(words)) {
    warnings.add("hyperdrive", `${quoted(words)} gives no class, so it cannot jump`);
  }
  return undefined;
}

function warnOfRules(text: string, warnings: Warnings): void {
  const titles = [...text.matchAll(/^([^:.\n]{1,60}):/gm)].map(([, title = ""]) => trimmed(title));
  const rules = titles.length > 0 || isNothing(text) ? titles : [trimmed(text)];
  warnings.addAll(
    "additional rules",
    rules.filter((rule) => !/^massive\b/i.test(rule)).map(quoted),
    (list) => `left out ${list}`,
  );
}
