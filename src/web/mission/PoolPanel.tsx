import "./mission.css";
import type { JSX } from "react";
import { countOf } from "../../base/lists.js";
import type { Board } from "../../view/board.js";
import type { ModifierView } from "../../view/modifiers.js";
import { type ModifierControl, Modifiers } from "../spending/Modifiers.js";
import { type PoolControl, Pools } from "./Pools.js";

interface PoolPanelProps {
  board: Board;
  ModifierControl?: ModifierControl;
  PoolControl?: PoolControl;
}

/** The rules' own switches are there in every battle, and on every prompt that they bear on, so they are folded away. */
export function isPoolSwitch({ isTalent, on }: ModifierView): boolean {
  return isTalent && on !== undefined;
}

/** The table's pools of points, and what they can be spent on ahead of a roll. */
export function PoolPanel({
  board: { pools, modifiers },
  ModifierControl,
  PoolControl,
}: PoolPanelProps): JSX.Element | null {
  const switches = modifiers.filter(isPoolSwitch);
  if (pools.length === 0 && switches.length === 0) return null;
  const armed = countOf(switches, ({ on }) => on === true);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="mission pool-panel" aria-label="Shared points" tabIndex={0}>
      <Pools pools={pools} Control={PoolControl} />
      {switches.length > 0 && (
        <details>
          <summary className="eyebrow">Spend ahead{armed > 0 && ` (${armed} on)`}</summary>
          <Modifiers modifiers={switches} Control={ModifierControl} />
        </details>
      )}
    </section>
  );
}
