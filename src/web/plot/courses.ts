// The lines between ships, and where there is room to name them.
import { at } from "../../base/lists.js";
import { clamp } from "../../base/numbers.js";
import type { Link } from "../../engine/presenter.js";
import type { ShipId } from "../../engine/state.js";
import type { Board } from "../../view/board.js";
import { type Berth, type Box, type Layout, LINE, overlap, type Point, SMALL } from "./layout.js";
import { widthOf } from "./lettering.js";

export interface Course {
  key: string;
  link: Link;
  path: string;
  /** The arrowhead, or the thing in flight. `heading` is in degrees. */
  head: Point & { heading: number };
  /** In a busy fight, it has nothing to do with the selected ship. */
  isFaint: boolean;
  /** Left out where there is no room. */
  label?: Box & { lines: string[] };
}

const MOST_COURSES = 120;
const BUSY = 10;
const MOST_LABELS = { quiet: 8, busy: 3 };
/** How far something in flight may be moved along its line, to keep it off a ship or its words. */
const NUDGES = [0, 0.05, -0.05, 0.1, -0.1, 0.15, -0.15, 0.22, -0.22];
/** How far along a line its label is tried, and how many of its own heights aside. */
const SPOTS = [-0.7, 0.7, -1.6, 1.6].flatMap((aside) =>
  [0.5, 0.4, 0.6, 0.3, 0.7].map((part) => ({ part, aside })),
);

/** Like links between one pair are drawn once, with their number. */
export function bundled(links: readonly Link[]): Link[] {
  const bundles = new Map<string, { link: Link; count: number }>();
  for (const link of links) {
    const key = JSON.stringify(link);
    bundles.set(key, { link, count: (bundles.get(key)?.count ?? 0) + 1 });
  }
  return [...bundles.values()].map(({ link, count }) =>
    count > 1 ? { ...link, label: `${count} × ${link.label}` } : link,
  );
}

export function coursesOn({ links, bands }: Board, layout: Layout, selected: ShipId | undefined): Course[] {
  const { berths, font } = layout;
  const isNear = ({ from, to }: Link): boolean => from === selected || to === selected;
  const urgency = (link: Link): number =>
    4 * Number(link.progress !== undefined) + 2 * Number(link.threat) + Number(isNear(link));
  const drawn = bundled(links)
    .sort((one, other) => urgency(other) - urgency(one))
    .slice(0, MOST_COURSES);
  const taken = [
    ...[...berths.values(), ...layout.arrivals].map((berth) => inked(berth, font)),
    ...layout.rings.map(({ label }) => label),
  ];
  const lanes = new Map<string, number>();
  const isBusy = drawn.length > BUSY;
  let labelsLeft = isBusy ? MOST_LABELS.busy : MOST_LABELS.quiet;

  const courses = drawn.flatMap((link) => {
    const to = berths.get(link.to);
    if (!to || link.from === link.to) return [];
    const from = berths.get(link.from) ?? { ...to, x: layout.width, y: layout.height / 2 };
    const pair = [link.from, link.to].sort().join();
    const lane = lanes.get(pair) ?? 0;
    lanes.set(pair, lane + 1);
    const side = (lane % 2 ? 1 : -1) * (link.from < link.to ? 1 : -1);
    const curve =
      Math.abs(to.x - from.x) < to.box.width / 2
        ? around(from, to, lane * font, layout)
        : across(from, to, side * Math.ceil((lane + 1) / 2) * 1.3 * font);
    const along = (part: number): Course["head"] => pointOn(curve, part);
    const roomAt = ({ x, y }: Point): Box => ({
      x: x - font / 2,
      y: y - font / 2,
      width: font,
      height: font,
    });
    const spots = NUDGES.map((nudge) => along(clamp((link.progress ?? 1) + nudge, 0.08, 0.92)));
    const clear = spots.find((spot) => !taken.some((box) => overlap(roomAt(spot), box)));
    const head = link.progress === undefined ? along(1) : (clear ?? at(spots, 0));
    if (link.progress !== undefined) taken.push(roomAt(head));
    const key = `${link.kind} ${link.from} ${link.to} ${lane}`;
    return { key, link, path: pathOf(curve), head, along, isFaint: isBusy && !isNear(link) };
  });

  return courses.map(({ along, ...course }) => {
    const { link } = course;
    // The band that a ship stands in already names its range, and a formation's lines speak for themselves.
    const isPlain = bands.includes(link.label) || link.kind === "formation";
    if (isPlain || course.isFaint || labelsLeft === 0) return course;
    const lines = [...link.label.split(" · "), ...(link.note && !isBusy ? [link.note] : [])];
    const width = (Math.max(...lines.map(widthOf)) + 0.6) * SMALL * font;
    const height = lines.length * LINE * SMALL * font + 2;
    const spots =
      link.progress === undefined
        ? SPOTS
        : [...[-0.9, 0.9].map((aside) => ({ part: link.progress ?? 0, aside })), ...SPOTS];
    const box = spots
      .map(({ part, aside }) => ({
        x: along(part).x - width / 2,
        y: along(part).y + (aside - 0.5) * height,
        width,
        height,
      }))
      .find((spot) => isWithin(spot, layout) && !taken.some((other) => overlap(spot, other)));
    if (!box) return course;
    taken.push(box);
    labelsLeft--;
    return { ...course, label: { ...box, lines } };
  });
}

/** Room for the longest word that may go under a name, in ems. */
const NOTE = 5.8;

/** The part of a berth that is drawn in. */
function inked({ box, hull, name, x }: Berth, font: number): Box {
  const width = Math.min(box.width, Math.max(hull.width, Math.max(NOTE, ...name.map(widthOf)) * font));
  return { ...box, x: x - width / 2, width };
}

function isWithin({ x, y, width, height }: Box, layout: Layout): boolean {
  return x >= 0 && y >= 0 && x + width <= layout.width && y + height <= layout.height;
}

type Curve = [start: Point, control: Point, end: Point];

/** From the edge of one hull to the edge of another, with its middle `bow` pixels off the straight line. */
function across(from: Berth, to: Berth, bow: number): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [cos, sin] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const clearance = ({ hull }: Berth): number => Math.min(length * 0.4, hull.width * 0.55 + 4);
  const [start, end] = [clearance(from), length - clearance(to)];
  const point = (ahead: number, aside: number): Point => ({
    x: from.x + ahead * cos - aside * sin,
    y: from.y + ahead * sin + aside * cos,
  });
  return [point(start, 0), point((start + end) / 2, 2 * bow), point(end, 0)];
}

/** Within one column a straight line would run through names, so it swings out to the side that has more room. */
function around(from: Berth, to: Berth, bow: number, { width }: Layout): Curve {
  const side = from.x < width * 0.7 ? 1 : -1;
  const flank = ({ x, y, hull }: Berth): Point => ({ x: x + side * hull.width * 0.62, y });
  const [start, end] = [flank(from), flank(to)];
  const swing = side * (from.box.width * 0.5 + 2 * bow);
  return [start, { x: (start.x + end.x) / 2 + swing, y: (start.y + end.y) / 2 }, end];
}

function pointOn([start, control, end]: Curve, part: number): Course["head"] {
  const between = (one: Point, other: Point): Point => ({
    x: one.x + (other.x - one.x) * part,
    y: one.y + (other.y - one.y) * part,
  });
  const [behind, ahead] = [between(start, control), between(control, end)];
  return {
    ...between(behind, ahead),
    heading: (Math.atan2(ahead.y - behind.y, ahead.x - behind.x) * 180) / Math.PI,
  };
}

function pathOf([start, control, end]: Curve): string {
  return `M${start.x} ${start.y}Q${control.x} ${control.y} ${end.x} ${end.y}`;
}
