// Where ships go on the plot. The rules keep ranges, not positions, so only the band that a ship is in means anything.
// Each ship has a berth of its own in a column. A berth's size depends on nothing that a turn can change but ranges.
import { at, sumOf, times } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import type { ShipId } from "../../engine/state.js";
import type { Board, ShipView } from "../../view/board.js";
import type { ArrivalView } from "../../view/mission.js";
import { widthOf, wrapped } from "./lettering.js";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;

/** A silhouette with its words beneath. `x` and `y` are the middle of the silhouette. */
export interface Berth extends Point {
  box: Box;
  hull: Size;
  name: string[];
}

/** A band's far edge: a curve that is at `edge` halfway down, and falls back by the layout's `bend`. */
export interface Ring {
  band: string;
  edge: number;
  label: Box;
}

export interface Layout extends Size {
  /** The size of a name, in pixels. */
  font: number;
  bend: number;
  rings: Ring[];
  berths: Map<ShipId, Berth>;
  arrivals: (Berth & { arrival: ArrivalView })[];
}

/** Lesser words, against a name. */
export const SMALL = 0.86;
export const LINE = 1.2;

/** A name's size in pixels, and in ems a column's width and the longest hull. */
interface Density {
  font: number;
  column: number;
  hull: number;
}

/** The first at which every ship fits is used. */
const DENSITIES: Density[] = [
  { font: 16, column: 16, hull: 16 },
  { font: 15, column: 14, hull: 13 },
  { font: 14, column: 11, hull: 10.5 },
  { font: 13, column: 9, hull: 8.6 },
  { font: 13, column: 7.6, hull: 7 },
  { font: 12, column: 6.8, hull: 5.6 },
  { font: 11, column: 5.8, hull: 4.6 },
  { font: 11, column: 5.8, hull: 3 },
];
/** At 1920 pixels, the lesser words on a TV are no smaller than 24. */
const TV = { width: 1920, zoom: 2.1, leastFont: 28 };
/** In ems. */
const HEALTH_BAR = 0.75;
const LONGEST_WORD = 8;
const GAP = 0.35;
const BAND_LINE = 1.5;
/** In columns. */
const EMPTY_BAND = 0.25;

type Occupant = ShipView | ArrivalView;
type Sized = Pick<Berth, "hull" | "name"> & { occupant: Occupant; height: number };

/** It is taller than `window` only if the ships would not otherwise fit. `tvWidth` is the whole screen's. */
export function layOut(board: Board, centre: ShipView, window: Size, tvWidth?: number): Layout {
  const groups = groupsOf(board, centre);
  const densities = DENSITIES.map((density) =>
    tvWidth
      ? { ...density, font: (Math.max(TV.leastFont, density.font * TV.zoom) * tvWidth) / TV.width }
      : density,
  );
  for (const density of densities.slice(0, -1)) {
    const layout = arranged(board.bands, groups, density, window);
    if (layout.height <= window.height && layout.font === density.font) return layout;
  }
  return arranged(board.bands, groups, at(densities, densities.length - 1), window);
}

/** From left to right: the central ship with the friends beside it, each band, and those who have yet to come. */
function groupsOf({ ships, ranges, bands, arrivals }: Board, centre: ShipView): Occupant[][] {
  const fromCentre = at(ranges, ships.indexOf(centre));
  const bandOf = (ship: ShipView, place: number): number | null =>
    fromCentre[place] === 0 && ship.side === centre.side ? null : (fromCentre[place] ?? null);
  const within = (band: number | null): ShipView[] =>
    ships.filter((ship, place) => bandOf(ship, place) === band);
  const escorts = within(null).filter((ship) => ship !== centre);
  return [
    escorts.toSpliced(Math.ceil(escorts.length / 2), 0, centre),
    ...bands.map((_, band) => within(band)),
    arrivals,
  ];
}

function sized(occupant: Occupant, { font, column, hull }: Density): Sized {
  const { bulk = 0.6, craft = undefined } = "bulk" in occupant ? occupant : {};
  const length = Math.max(2, hull * (0.26 + 0.74 * bulk)) * (craft === undefined ? 1 : 1.45);
  const width = Math.min(length, column * 0.8) * font;
  const height = width * (craft === undefined ? 0.66 : 0.8);
  const name = wrapped(occupant.name, column - GAP);
  return {
    occupant,
    name,
    hull: { width, height },
    height: height + font * (name.length * LINE + HEALTH_BAR + SMALL * LINE + GAP),
  };
}

function arranged(bands: readonly string[], groups: Occupant[][], wanted: Density, window: Size): Layout {
  const { width } = window;
  const sharesOf = (counts: number[]): number[] =>
    counts.map((count, group) => count || (group > 1 && group <= bands.length ? EMPTY_BAND : 0));
  const counts: number[] = groups.map(({ length }) => Math.min(1, length));
  const spanOf = (): number => sumOf(sharesOf(counts), Number);
  const font = Math.min(wanted.font, (width - 8) / spanOf() / wanted.column);
  const words = groups.flat().flatMap(({ name }) => name.split(" "));
  const longest = Math.min(LONGEST_WORD, Math.max(...words.map(widthOf)) + GAP + 0.01);
  const column = Math.min(Math.max(wanted.column, longest) * font, (width - 8) / spanOf());
  const members = groups.map((group) =>
    group.map((occupant) => sized(occupant, { ...wanted, font, column: column / font })),
  );
  const depths = (): number[] =>
    members.map((group, place) => Math.max(0, ...inColumns(group, at(counts, place)).map(depthOf)));

  // The deepest group gets another column for as long as it is crowded and there is room.
  for (;;) {
    const deepest = Math.max(...depths());
    const group = depths().indexOf(deepest);
    const isCrowded =
      deepest > window.height - 3 * BAND_LINE * font && at(counts, group) < at(members, group).length;
    if (!isCrowded || (spanOf() + 1) * column > width - 8) break;
    counts[group] = at(counts, group) + 1;
  }

  // Whatever width is spare goes first to the empty bands, so that there is room for their names.
  const spare = width - 8 - spanOf() * column;
  const empties = sharesOf(counts).filter((share) => share === EMPTY_BAND).length;
  const widening = empties && Math.min(5 * font, (spare * 0.6) / empties);
  const pitch = (width - 8 - widening * empties) / spanOf();
  const bend = Math.min((pitch - column) * 0.9, window.height / 7);
  let right = 4;
  const edges = sharesOf(counts).map((share) => {
    right += share * pitch + (share === EMPTY_BAND ? widening : 0);
    return right;
  });
  // Close columns cannot follow much of a curve, but the rings still read as rings if they bend a little more.
  const ringBend = Math.max(bend, column * 0.22);
  const rings = ringsAt(bands, edges, ringBend, font, width);
  const top = Math.max(...rings.map(({ label }) => label.y + label.height));
  const height = Math.max(window.height, top + Math.max(...depths()));

  const layout: Layout = { width, height, font, bend: ringBend, rings, berths: new Map(), arrivals: [] };
  let columnsSoFar = 0;
  members.forEach((group, place) => {
    inColumns(group, at(counts, place)).forEach((stack, index) => {
      const left = (edges[place - 1] ?? 4) + index * pitch + (pitch - column + bend) / 2;
      const gap = (height - top - depthOf(stack)) / (stack.length + 1);
      // Columns ride high and low by turns, so that lines between ships do not run through one another.
      const lift = columnsSoFar++ === 0 ? 0 : gap * (columnsSoFar % 2 ? 0.5 : -0.5);
      let y = top + gap + lift;
      for (const { occupant, hull, name, height: depth } of stack) {
        const x = left - bend * ((2 * y + depth) / height - 1) ** 2;
        const box = { x, y, width: column, height: depth };
        const berth = { x: x + column / 2, y: y + hull.height / 2, box, hull, name };
        if ("id" in occupant) layout.berths.set(occupant.id, berth);
        else layout.arrivals.push({ ...berth, arrival: occupant });
        y += depth + gap;
      }
    });
  });
  return layout;
}

function depthOf(stack: readonly Sized[]): number {
  return sumOf(stack, ({ height }) => height);
}

function inColumns(group: readonly Sized[], count: number): Sized[][] {
  const startOf = (column: number): number => Math.round((column * group.length) / count);
  return times(count, (column) => group.slice(startOf(column), startOf(column + 1)));
}

/** The bands' names go from left to right, each on the first line that has room for it. */
function ringsAt(
  bands: readonly string[],
  edges: number[],
  bend: number,
  font: number,
  room: number,
): Ring[] {
  const lineEnds: number[] = [];
  return bands.map((band, index) => {
    const [near, edge] = [index === 0 ? bend : at(edges, index), at(edges, index + 1)];
    const width = (widthOf(band.toUpperCase()) + 0.8) * SMALL * font;
    const x = clamp((near + edge - width) / 2 - bend * 0.8, 0, room - width);
    const free = lineEnds.findIndex((end) => end <= x);
    const line = free < 0 ? lineEnds.length : free;
    lineEnds[line] = x + width;
    return {
      band,
      edge,
      label: { x, y: (0.4 + line * BAND_LINE) * font, width, height: BAND_LINE * font * 0.95 },
    };
  });
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}
