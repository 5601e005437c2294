import "./keypad.css";
import { type JSX, useState } from "react";
import { times } from "../../base/lists.js";

import type { DieView } from "../../engine/view/roll.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { DieFace } from "./DieFace.js";
import { NetSymbols } from "./NetSymbols.js";

/** Each face, or typed text. */
type Given = number[] | string;

interface OwnDiceProps {
  dice: readonly DieView[];
  /** What may be typed in place of each face. */
  shorthand?: string;
  onEnter(dice: Given): unknown;
}

const LARGEST_KEYPAD = 20;

/** One tap for each die. The last tap sends them. */
export function OwnDice({ dice, shorthand, onEnter }: OwnDiceProps): JSX.Element {
  const [faces, setFaces] = useState(dice.map(({ face }) => face));
  const next = faces.indexOf(null);
  const die = dice[next];
  const hasKeypad = dice.every(({ sides }) => sides <= LARGEST_KEYPAD);
  const keys = die && hasKeypad ? distinctFaces(die) : [];

  function tap(face: number): void {
    const entered = faces.with(next, face);
    setFaces(entered);
    if (entered.every((each) => each !== null)) onEnter(entered);
  }
  useShortcuts({
    ...Object.fromEntries(keys.map((face, place) => [place + 1, () => tap(face)])),
    Backspace: next > 0 ? () => setFaces(faces.with(next - 1, null)) : undefined,
  });

  return (
    <div className="own-dice stack">
      <div className="dice-row">
        {dice.map((each, place) => (
          <button
            key={place}
            type="button"
            aria-current={place === next}
            onClick={() => setFaces(faces.with(place, null))}
          >
            <DieFace die={{ ...each, face: faces[place] ?? null }} />
          </button>
        ))}
      </div>
      {die && (
        <div className="keypad">
          {keys.map((face) => (
            <button key={face} type="button" className="button" onClick={() => tap(face)}>
              {die.symbols ? <DieFace die={{ ...die, face }} /> : face}
            </button>
          ))}
        </div>
      )}
      {dice.some(({ symbols }) => symbols) ? (
        <NetSymbols dice={dice} onEnter={onEnter} />
      ) : (
        (shorthand || !hasKeypad) && <Typed what={shorthand ?? "the roll"} onEnter={onEnter} />
      )}
    </div>
  );
}

/** A symbol die repeats its faces, and nobody knows them by number. */
function distinctFaces({ sides, symbols }: DieView): number[] {
  const faces = times(sides, (index) => index + 1);
  return faces.filter((face) => !symbols || symbols.indexOf(symbols[face - 1] ?? "") === face - 1);
}

function Typed({ what, onEnter }: { what: string; onEnter(dice: Given): unknown }): JSX.Element {
  return (
    <form className="row" action={(form) => void onEnter(String(form.get("typed")))}>
      <input name="typed" inputMode="numeric" required aria-label={what} placeholder={`Or type ${what}`} />
      <button type="submit" className="button">
        Enter
      </button>
    </form>
  );
}
