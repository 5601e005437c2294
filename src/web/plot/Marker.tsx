import "./marker.css";
import type { CSSProperties, JSX } from "react";
import { at } from "../../base/lists.js";
import { percent } from "../../base/words.js";
import type { Goal } from "../../engine/mission/state.js";
import type { ShipId } from "../../engine/state.js";
import type { Board, ShipView } from "../../view/board.js";
import type { ArrivalView } from "../../view/mission.js";
import { statusWord } from "../fleet/status.js";
import { Drawn } from "../rules/drawings.js";
import { sideColor, sideMark } from "../ui/sides.js";
import { bundled } from "./courses.js";
import type { Berth } from "./layout.js";
import { Silhouette } from "./Silhouette.js";

/** Where a group's craft fly, by how many are drawn. */
const FLIGHTS = [
  ["0 0"],
  ["14 -19", "-14 19"],
  ["24 0", "-22 -24", "-22 24"],
  ["26 -13", "26 17", "-24 -25", "-24 27"],
  ["32 0", "0 -17", "0 17", "-32 -29", "-32 29"],
];
const CRAFT_SCALES = [0.66, 0.6, 0.52, 0.45, 0.36];
const FAILING = 0.3;
/** The goals that single a ship out. */
const AIMS: readonly Goal[] = ["capture", "cripple", "escape", "protect"];

function placed({ box }: Berth, side: number): CSSProperties {
  return { width: box.width, translate: `${box.x}px ${box.y}px`, color: sideColor(side) };
}

/** What is said of a ship, most pressing first. Each is short enough for the one line under its name. */
function notesOn(
  { id, status, hasEscaped, control, craft }: ShipView,
  { objectives, links }: Board,
): string[] {
  if (status !== "fighting") return [statusWord({ status, hasEscaped })];
  const incoming = links.filter(({ to, progress }) => to === id && progress !== undefined).length;
  const aims = objectives.flatMap(({ goal, ships, status }) =>
    status === "open" && ships.includes(id) && AIMS.includes(goal) ? goal : [],
  );
  return [
    control?.hidden && "hidden",
    incoming > 0 && `${incoming} inbound`,
    craft !== undefined && `${craft} craft`,
    aims[0] && `◎ ${aims[0]}`,
  ].filter((note) => typeof note === "string");
}

function linksOf(ship: ShipView, { links, ships, bands }: Board): string[] {
  const nameOf = (id: ShipId): string => ships.find((each) => each.id === id)?.name ?? "afar";
  return bundled(links.filter(({ to, label }) => to === ship.id && !bands.includes(label))).map(
    ({ label, from }) => `${label}, from ${nameOf(from)}`,
  );
}

interface MarkerProps {
  ship: ShipView;
  board: Board;
  berth: Berth;
  /** Such as "long range from Kestrel". */
  range: string | undefined;
  isSelected: boolean;
  isTargetable: boolean;
  facesLeft: boolean;
  onPick: ((ship: ShipId) => void) | undefined;
}

export function Marker({
  ship,
  board,
  berth,
  range,
  isSelected,
  isTargetable,
  facesLeft,
  onPick,
}: MarkerProps): JSX.Element {
  const { name, side, status, health, craft } = ship;
  const notes = notesOn(ship, board);
  const picture = board.pictures[ship.picture ?? -1];
  const hasBar = status === "fighting" && health !== null;
  const label = [
    name,
    board.sides[side]?.name,
    hasBar && `${percent(Number(health.toFixed(2)))} sound`,
    ...notes,
    range,
    isTargetable && "can be targeted",
    ...linksOf(ship, board),
  ]
    .filter(Boolean)
    .join(", ");
  const count = Math.max(1, Math.min(craft ?? 1, FLIGHTS.length));
  const scale = craft === undefined ? 1 : at(CRAFT_SCALES, count - 1);
  const isMirrored = facesLeft !== (status === "fled") && !picture;

  return (
    <button
      type="button"
      className="marker"
      aria-label={label}
      aria-pressed={isSelected}
      title={label}
      disabled={!onPick}
      data-out={status !== "fighting" || undefined}
      data-hidden={ship.control?.hidden || undefined}
      data-targetable={isTargetable || undefined}
      style={placed(berth, side)}
      onClick={() => onPick?.(ship.id)}
    >
      <span className="marker-hull" style={berth.hull}>
        <svg viewBox="-50 -30 100 60" aria-hidden="true">
          <g transform={isMirrored ? "scale(-1 1)" : undefined}>
            {status === "fighting" && craft === undefined && (
              <g transform="scale(3.2 2.2)">
                <Drawn rules={board.rules} place="marker" ship={ship} />
              </g>
            )}
            {at(FLIGHTS, count - 1).map((place) => (
              <g key={place} transform={`translate(${place}) scale(${scale})`}>
                <Silhouette ship={ship} picture={picture} />
              </g>
            ))}
          </g>
        </svg>
      </span>
      <b className="plot-words">{berth.name.join("\n")}</b>
      {status === "fighting" && (
        <span className="marker-health" data-mark={sideMark(side)}>
          <span
            data-unknown={health === null || undefined}
            data-failing={(health ?? 1) < FAILING || undefined}
          >
            {hasBar && <i style={{ scale: `${health} 1` }} />}
          </span>
        </span>
      )}
      {notes[0] && <small className="plot-words">{notes[0]}</small>}
    </button>
  );
}

/** Nothing is known of its looks, so every arrival is the same outline. */
export function ArrivalMarker({ arrival, berth }: { arrival: ArrivalView; berth: Berth }): JSX.Element {
  const when = arrival.round === null ? "on cue" : `round ${arrival.round}`;
  return (
    <div
      className="marker"
      role="img"
      aria-label={`${arrival.name} arrives ${when}`}
      data-out
      style={placed(berth, arrival.side)}
    >
      <span className="marker-hull" style={berth.hull}>
        <svg viewBox="-50 -30 100 60" aria-hidden="true">
          <g transform="scale(-1 1)">
            <Silhouette ship={{ shape: "frigate", bulk: 0, status: "fled", isContact: false }} />
          </g>
        </svg>
      </span>
      <b className="plot-words">{berth.name.join("\n")}</b>
      <small className="plot-words">{when}</small>
    </div>
  );
}
