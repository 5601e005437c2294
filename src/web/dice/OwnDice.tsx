import "./keypad.css";
import { type JSX, useState } from "react";
import type { DieView } from "../../engine/view/roll.js";
import { Toggle } from "../ui/Toggle.js";
import { Faces } from "./Faces.js";
import { NetSymbols } from "./NetSymbols.js";
import { Percentile } from "./Percentile.js";

interface OwnDiceProps {
  dice: readonly DieView[];
  /** What may be typed in place of each face. */
  shorthand?: string;
  /** Takes each face, or typed text. */
  onEnter(dice: number[] | string): unknown;
}

const LARGEST_KEYPAD = 20;
const NET_SYMBOLS = "broadside net symbols";

/** Takes real dice in whichever way suits them. */
export function OwnDice({ dice, shorthand, onEnter }: OwnDiceProps): JSX.Element {
  if (dice.length === 1 && dice[0]?.sides === 100) return <Percentile onEnter={onEnter} />;
  if (dice.some(({ symbols }) => symbols)) return <SymbolDice dice={dice} onEnter={onEnter} />;
  const hasKeypad = dice.every(({ sides }) => sides <= LARGEST_KEYPAD);
  return (
    <div className="own-dice stack">
      {hasKeypad && <Faces dice={dice} onEnter={onEnter} />}
      {(shorthand || !hasKeypad) && <Typed what={shorthand ?? "the roll"} onEnter={onEnter} />}
    </div>
  );
}

/** A player reads every roll the same way, so their browser remembers which. */
function SymbolDice({ dice, onEnter }: OwnDiceProps): JSX.Element {
  const [isNet, setNet] = useState(localStorage.getItem(NET_SYMBOLS) === "true");
  function choose(on: boolean): void {
    setNet(on);
    localStorage.setItem(NET_SYMBOLS, String(on));
  }
  return (
    <div className="own-dice stack">
      {isNet ? <NetSymbols dice={dice} onEnter={onEnter} /> : <Faces dice={dice} onEnter={onEnter} />}
      <Toggle label="Give net symbols" on={isNet} onChange={choose} />
    </div>
  );
}

function Typed({ what, onEnter }: { what: string; onEnter(typed: string): unknown }): JSX.Element {
  return (
    <form className="row" action={(form) => void onEnter(String(form.get("typed")))}>
      <input name="typed" inputMode="numeric" required aria-label={what} placeholder={`Or type ${what}`} />
      <button type="submit" className="button">
        Enter
      </button>
    </form>
  );
}
