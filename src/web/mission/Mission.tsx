import "./mission.css";
import type { JSX } from "react";
import type { Board } from "../../view/board.js";
import { type ModifierControl, Modifiers } from "../spending/Modifiers.js";
import { type ArrivalControl, Arrivals } from "./Arrivals.js";
import { Briefing } from "./Briefing.js";
import { Goals } from "./Goals.js";
import { isPoolSwitch } from "./PoolPanel.js";
import { Pools } from "./Pools.js";

interface MissionProps {
  board: Board;
  briefing?: string;
  /** A panel that spells everything out, the briefing too, in place of a strip. */
  isRoomy?: boolean;
  ModifierControl?: ModifierControl;
  ArrivalControl?: ArrivalControl;
}

/** All that holds for the battle as a whole. A plain fight has none of it. */
export function Mission({
  board,
  briefing = "",
  isRoomy,
  ModifierControl,
  ArrivalControl,
}: MissionProps): JSX.Element | null {
  const { objectives, arrivals, notes } = board;
  // The plot names the conditions, and a PoolPanel has the pools, so only a screen with room spells them out.
  const conditions = isRoomy ? board.conditions : [];
  const pools = isRoomy ? board.pools : [];
  const modifiers = board.modifiers.filter((modifier) => isRoomy || !isPoolSwitch(modifier));
  const prose = isRoomy ? [briefing, notes] : [];
  if ([objectives, arrivals, conditions, pools, modifiers, ...prose].every(({ length }) => length === 0))
    return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="mission" aria-label="Mission" data-strip={!isRoomy || undefined} tabIndex={0}>
      <Goals board={board} />
      <Arrivals arrivals={arrivals} Control={ArrivalControl} showsOnlyNext={!isRoomy} />
      {conditions.length > 0 && (
        <div>
          <p className="eyebrow">Conditions</p>
          <ul aria-label="Conditions">
            {conditions.map(({ label, note }, place) => (
              <li key={place}>
                {label} <small className="muted">{note}</small>
              </li>
            ))}
          </ul>
        </div>
      )}
      <Modifiers modifiers={modifiers} Control={ModifierControl} />
      <Pools pools={pools} />
      {isRoomy && <Briefing board={board} text={briefing} isOpen />}
    </section>
  );
}
