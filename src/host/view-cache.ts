import type { Work } from "../base/work.js";
import type { Battle } from "../engine/battle.js";
import { isSame } from "../engine/diff.js";
import type { Viewer } from "../engine/sight.js";
import type { State } from "../engine/state.js";
import { boardFor } from "../view/board.js";
import { LogFeed } from "./log-feed.js";
import { ScenePart } from "./scene-part.js";

/** The board and the log, which are the same for a whole side and so are worked out once for all its seats. */
export class ViewCache {
  readonly log = new LogFeed();
  board = new ScenePart(null);
  #drawn: State | undefined;
  #revision: number | undefined;

  constructor(private readonly viewer: Viewer) {}

  *catchUp(battle: Battle, revision: number): Work {
    if (revision === this.#revision) return;
    // Many answers only lead to the next question or roll of the same step, and leave the board as it was.
    if (!isSame(battle.state, this.#drawn))
      this.board = new ScenePart(boardFor(battle.rules, battle.state, this.viewer));
    this.#drawn = battle.state;
    yield;
    yield* this.log.refresh(battle, this.viewer);
    this.#revision = revision;
  }
}
