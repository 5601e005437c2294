// How many mounts a weapon has and where they fire, from the words of a stat block.
import { sumOf } from "../../base/lists.js";
import { capitalized, plural, quoted } from "../../base/words.js";
import type { WeaponSpec } from "../../rules/ffg/spec.js";
import { ZONES } from "../../rules/ffg/tables.js";
import { countFrom, NUMBER_WORD, SPELLED_COUNT } from "../counts.js";
import { Field, type Warnings } from "../field.js";
import { shortened } from "../settle.js";
import { ratingIn, type Weapon, weaponSpec } from "./weapons.js";

/** Its name is the whole phrase: "Two port and two starboard-mounted light turbolasers". */
export interface WrittenWeapon extends Omit<Weapon, "qualities" | "personal"> {
  arc?: string;
  qualities: string[];
  /** Any remark that goes with it. */
  aside?: string;
}

/** Mounts in one place. */
interface Group {
  count?: number;
  place?: string;
}

const PLACES = new Map([
  ...[...ZONES, "dorsal", "ventral", "down", "all"].map((arc) => [arc, arc] as const),
  ...Object.entries({
    forward: "fore",
    front: "fore",
    bow: "fore",
    rear: "aft",
    stern: "aft",
    left: "port",
    right: "starboard",
  }),
]);

const NUMBER = `\\d{1,4}(?: ?[x×])?(?= )|${SPELLED_COUNT}`;
const PLACE = `(?:${[...PLACES.keys()].join("|")})\\b`;
const FILLER = "(?:[ -]+(?:side|turrets?|wing(?:tip)?|hull|mounted|facing|retractable)\\b)*-?";
/** One group, and what joins it to the next. */
const GROUP = new RegExp(
  `^(?:(${NUMBER}) )?(?:(?:retractable )?(${PLACE}(?:[ -]${PLACE})?))?${FILLER}(,? (?:and|&) |, |/)?`,
  "i",
);
const SUFFIX = / \(?[x×] ?(\d{1,4})\)?$/i;
/** These words say that each mount has several barrels, which is what its Linked is for. */
const BARRELS = /\b(twin|dual|double|triple|tri|quad|batter(y|ies)|banks?)\b/i;

export function writtenWeapon(written: WrittenWeapon, warnings: Warnings): WeaponSpec[] {
  const { groups, rest } = groupsIn(written.name);
  const name = shortened(capitalized(rest.split(/—| - | \(/)[0]?.trim() || "Unnamed weapon"));
  const qualities = written.qualities.map(ratingIn);
  const isPersonal = /personal[ -]scale/i.test(`${written.name} ${written.aside}`);
  const weapon = { ...written, name, qualities, personal: isPersonal ? "its stat block says so" : undefined };
  const arc = new Field(written.arc, warnings, `${name}, fire arc`);
  const stated = arcsIn(arc);
  const linked = qualities.findLast((quality) => quality.name === "Linked")?.rating ?? 0;
  const tell = (reading: string): void =>
    warnings.add(name, `${quoted(written.name)} was read as ${reading}`);

  const batteries = new Map<string, { arcs: string[]; count: number }>();
  for (const group of groups) {
    const arcs = arcsOf(group, groups, stated);
    const count = (batteries.get(String(arcs))?.count ?? 0) + (group.count ?? groups[0]?.count ?? 1);
    batteries.set(String(arcs), { arcs, count });
  }
  const mounts = [...batteries.values()];
  const total = sumOf(mounts, ({ count }) => count);
  const areTurrets = groups.length > 1 && /turret/i.test(written.name);
  const mayBeBarrels = linked > 0 && total > 1 && mounts.length === 1 && !BARRELS.test(rest) && !areTurrets;
  if (mayBeBarrels && total === linked + 1) {
    tell(`one mount, since Linked ${linked} already counts its ${total} guns`);
    for (const mount of mounts) mount.count = 1;
  } else if (mayBeBarrels || (groups.length > 1 && groups.some(({ count }) => count === undefined))) {
    tell(`${plural(total, "mount")} in all. Check the count`);
  } else if (new RegExp(`\\b${NUMBER_WORD}|\\b\\d+ ?[x×] `, "i").test(rest)) {
    tell(`${plural(total, "mount")}, though it has another number in it. Check the count`);
  }

  return mounts.flatMap(({ arcs, count }) => {
    const flags = new Field(Object.fromEntries(arcs.map((each) => [each, true])), warnings);
    const title =
      mounts.length > 1
        ? shortened(`${name} (${arcs.length === ZONES.length ? "all round" : arcs.join(", ")})`)
        : name;
    return weaponSpec({ ...weapon, name: title }, { arcs: flags, count }, warnings);
  });
}

/** Takes the counts and places off the front of a weapon's name. There is always one group. */
function groupsIn(phrase: string): { groups: Group[]; rest: string } {
  const [, times] = SUFFIX.exec(phrase) ?? [];
  const groups: Group[] = [];
  let rest = phrase.replace(SUFFIX, "").replace(/^(retractable|turret-mounted) (?=\w+ (and|&) )/i, "");
  for (;;) {
    const [found = "", number, place, joiner] = GROUP.exec(rest) ?? [];
    if (!number && !place) break;
    const places = placesIn(place ?? "");
    groups.push({
      count: number ? countFrom(number) : undefined,
      place: places.findLast(isZone) ?? places[0],
    });
    rest = rest.slice(found.length).replace(/^[ -]+/, "");
    if (!joiner) break;
  }
  if (groups.length < 2)
    return { groups: [{ ...groups[0], count: groups[0]?.count ?? Number(times ?? 1) }], rest: bare(rest) };
  return { groups, rest: bare(rest) };
}

function bare(name: string): string {
  return name.replace(/^(\w+[ -]){0,2}mounted /i, (words) =>
    BARRELS.test(words) || /^\w+ \w/.test(words) ? words : "",
  );
}

function isZone(place: string | undefined): boolean {
  return ZONES.some((zone) => zone === place);
}

function placesIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/\P{L}+/u)
    .flatMap((word) => PLACES.get(word) ?? []);
}

/** The arcs on each side of an "or". */
function arcsIn(arc: Field): string[][] {
  const text = arc.text() ?? "";
  const main = text.replace(/\([^()]*\)|\b(except|but|not)\b.*/gi, "");
  const [, excepted] = /\ball\b.{0,8}\b(?:except|but)\b(.*)/i.exec(text) ?? [];
  const choices =
    excepted === undefined
      ? main.split(/\bor\b/i).map(placesIn)
      : [ZONES.filter((zone) => !placesIn(excepted).includes(zone))];
  const isPlain = text
    .split(/\P{L}+/u)
    .every((word) => /^(and|or|)$/i.test(word) || placesIn(word).length > 0);
  if (!isPlain)
    arc.warn(`${quoted(text)} was read as ${[...new Set(choices.flat())].join(", ") || "no arc"}`);
  return choices;
}

/** One line gives the arcs of all its groups together, so a group on one side does not have the other groups' sides. */
function arcsOf({ place }: Group, groups: readonly Group[], choices: readonly string[][]): string[] {
  const stated = [...new Set(choices.flat())];
  if (groups.length === 1 || !place || !isZone(place) || !stated.includes(place)) {
    return stated.includes("all") ? [...ZONES] : stated;
  }
  const own = choices.filter((arcs) => arcs.includes(place));
  const [only] = own;
  if (
    only &&
    own.length === 1 &&
    choices.length === groups.length &&
    choices.every((arcs) => arcs.length > 1)
  )
    return only;
  return stated.filter(
    (arc) => arc === place || (arc !== "all" && !groups.some((group) => group.place === arc)),
  );
}
