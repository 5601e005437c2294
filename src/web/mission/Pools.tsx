import "./mission.css";
import type { ComponentType, JSX } from "react";
import type { PointPool } from "../../engine/ruleset.js";

export type PoolControl = ComponentType<{ pool: PointPool }>;

const MOST_PIPS = 6;

export function Pools({
  pools,
  Control,
}: {
  pools: readonly PointPool[];
  Control?: PoolControl;
}): JSX.Element | null {
  if (pools.length === 0) return null;
  return (
    <ul className="pools" aria-label="Pools">
      {pools.map((pool) => (
        <li key={pool.name}>
          <span className="eyebrow">{pool.name}</span>
          {pool.points <= MOST_PIPS && <span aria-hidden>{"◆".repeat(pool.points)}</span>}{" "}
          <b>{pool.points}</b> {Control && <Control pool={pool} />}
        </li>
      ))}
    </ul>
  );
}
