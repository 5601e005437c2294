import "./keypad.css";
import { type JSX, type ReactNode, useState } from "react";
import type { DieView } from "../../engine/view/roll.js";
import { Toggle } from "../ui/Toggle.js";
import { Faces } from "./Faces.js";
import { NetSymbols } from "./NetSymbols.js";
import { Percentile } from "./Percentile.js";
import { Total } from "./Total.js";

interface OwnDiceProps {
  dice: readonly DieView[];
  /** The rule needs no more than the total. */
  takesTotal?: boolean;
  /** Takes each face, or a total or net symbols as text. */
  onEnter(dice: number[] | string): unknown;
}

/** Takes real dice in whichever way suits them. */
export function OwnDice({ dice, takesTotal, onEnter }: OwnDiceProps): JSX.Element {
  if (dice.length === 1 && dice[0]?.sides === 100) return <Percentile onEnter={onEnter} />;
  const faces = <Faces dice={dice} onEnter={onEnter} />;
  if (dice.some(({ symbols }) => symbols)) {
    return (
      <Shorthand name="net symbols" otherwise={faces}>
        <NetSymbols dice={dice} onEnter={onEnter} />
      </Shorthand>
    );
  }
  if (!takesTotal) return <div className="own-dice stack">{faces}</div>;
  return (
    <Shorthand name="totals" otherwise={faces}>
      <Total dice={dice} onEnter={onEnter} />
    </Shorthand>
  );
}

interface ShorthandProps {
  name: string;
  otherwise: ReactNode;
  children: ReactNode;
}

/** A player reads every roll the same way, so their browser remembers which. */
function Shorthand({ name, otherwise, children }: ShorthandProps): JSX.Element {
  const key = `broadside gives ${name}`;
  const [isOn, setOn] = useState(localStorage.getItem(key) === "true");
  function choose(on: boolean): void {
    setOn(on);
    localStorage.setItem(key, String(on));
  }
  return (
    <div className="own-dice stack">
      {isOn ? children : otherwise}
      <Toggle label={`Give ${name}`} on={isOn} onChange={choose} />
    </div>
  );
}
