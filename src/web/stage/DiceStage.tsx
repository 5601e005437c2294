import "./stage.css";
import { type CSSProperties, type JSX, useMemo } from "react";
import { capitalized } from "../../base/words.js";
import type { Board } from "../../view/board.js";
import type { RollView } from "../../view/roll.js";
import { type Landing, landingOf, resultText } from "../../view/story/beats.js";
import { namesOn } from "../../view/story/names.js";
import { DieFace } from "../dice/DieFace.js";
import { nameMarker } from "../log/names.js";
import type { Playback } from "./usePlayback.js";

interface DiceStageProps {
  playback: Playback;
  board: Board;
  size?: "desk" | "phone" | "tv";
}

const MOST_ROLLS = 4;

/** The latest roll: its faces, its result and what came of it. */
export function DiceStage({ playback, board, size = "desk" }: DiceStageProps): JSX.Element {
  const { staged, latest } = playback;
  const nameOf = useMemo(() => namesOn(board), [board]);
  const marked = useMemo(() => nameMarker(board), [board]);
  const landing = staged && landingOf(staged, nameOf);
  const [roll, ...others] = landing?.rolls ?? [];
  const unshown = others.length + 1 - MOST_ROLLS;

  return (
    <section className="dice-stage" aria-label="Dice" data-size={size} data-empty={!roll || undefined}>
      {/* A screen reader gets the result at once, and is not dragged through the playback. */}
      <p className="for-readers" aria-live="polite" aria-atomic="true">
        {latest && announcement(landingOf(latest, nameOf))}
      </p>
      {landing && roll && (
        <div
          key={`${roll.roller} ${roll.label} ${roll.dice.map(({ face }) => face)}`}
          className="landing"
          data-playing={playback.beat !== undefined || undefined}
          data-private={landing.isPrivate || undefined}
        >
          <p className="landing-who">
            <strong>{marked(roll.roller)}</strong>
            <span>
              {landing.isPrivate && "Private · "}
              {capitalized(roll.label)}
            </span>
          </p>
          <Dice roll={roll} />
          <p className="landing-result" data-succeeded={landing.succeeded}>
            {landing.verdict && <strong>{landing.verdict}</strong>}
            <span>{besideDice(roll)}</span>
          </p>
          <p className="landing-outcome">{marked(landing.outcome)}</p>
          {others.length > 0 && (
            <ul className="landing-others">
              {others.slice(0, MOST_ROLLS - 1).map((other, place) => (
                <li key={place}>
                  {other.label === roll.label ? other.roller : capitalized(other.label)}
                  <Dice roll={other} />
                  {besideDice(other)}
                </li>
              ))}
              {unshown > 0 && <li>and {unshown} more in the log</li>}
            </ul>
          )}
        </div>
      )}
    </section>
  );
}

/** A lone die with nothing added speaks for itself. */
function besideDice(roll: RollView): string {
  const [{ sides, face } = {}, second] = roll.dice;
  return !second && roll.working === `1d${sides} = ${face}` ? "" : resultText(roll);
}

/** A roll typed as a total has no faces to show. */
function Dice({ roll }: { roll: RollView }): JSX.Element {
  return (
    <span className="dice-row">
      {roll.dice.map(
        (die, place) =>
          die.face !== null && (
            <span key={place} className="landing-die" style={{ "--place": place } as CSSProperties}>
              <DieFace die={die} />
            </span>
          ),
      )}
    </span>
  );
}

function announcement({ rolls: [roll], outcome }: Landing): string {
  return roll ? `${roll.roller}, ${roll.label}: ${resultText(roll)}. ${outcome}` : outcome;
}
