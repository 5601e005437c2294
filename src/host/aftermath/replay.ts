import { at } from "../../base/lists.js";
import type { Battle } from "../../engine/battle.js";
import { stateAfter, stateBefore } from "../../engine/patch.js";
import { Sight, type Viewer } from "../../engine/sight.js";
import type { State } from "../../engine/state.js";
import { type Board, boardFor } from "../../view/board.js";
import { type LogLine, logLines } from "../../view/log.js";

/** Steps through a battle by its stored patches. A frame is a step in which something was logged. */
export class Replay {
  /** For each frame, how many of the battle's steps have been played. The first is the start. */
  readonly #frames: number[];
  #state: State;
  #played: number;

  constructor(private readonly battle: Battle) {
    const { steps, position } = battle;
    this.#frames = [0, ...steps.flatMap((step, index) => (step.log.length > 0 ? index + 1 : []))];
    this.#state = position.state;
    this.#played = steps.length;
  }

  get length(): number {
    return this.#frames.length;
  }

  /** The board after a frame, and the lines of that frame alone. */
  frame(index: number, viewer: Viewer = "game master"): { board: Board; lines: LogLine[] } {
    const { rules, steps } = this.battle;
    const played = at(this.#frames, index);
    this.#state =
      played < this.#played
        ? stateBefore(this.#state, steps.slice(played, this.#played))
        : stateAfter(this.#state, steps.slice(this.#played, played));
    this.#played = played;
    const lines = logLines(rules, steps[played - 1]?.log ?? [], new Sight(this.#state, viewer));
    return { board: boardFor(rules, this.#state, viewer), lines };
  }
}
