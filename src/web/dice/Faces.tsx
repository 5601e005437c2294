import { type JSX, useState } from "react";
import { times } from "../../base/lists.js";
import type { DieView } from "../../engine/view/roll.js";
import { useShortcuts } from "../ui/useShortcuts.js";
import { DieFace } from "./DieFace.js";

interface FacesProps {
  dice: readonly DieView[];
  onEnter(faces: number[]): unknown;
}

/** One tap for each die. The last tap sends them. */
export function Faces({ dice, onEnter }: FacesProps): JSX.Element {
  const [faces, setFaces] = useState(dice.map(({ face }) => face));
  const next = faces.indexOf(null);
  const die = dice[next];
  const keys = die ? distinctFaces(die) : [];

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
    <>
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
    </>
  );
}

/** A symbol die repeats its faces, and nobody knows them by number. */
function distinctFaces({ sides, symbols }: DieView): number[] {
  const faces = times(sides, (index) => index + 1);
  return faces.filter((face) => !symbols || symbols.indexOf(symbols[face - 1] ?? "") === face - 1);
}
