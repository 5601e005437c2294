import type { Battle } from "../battle.js";
import { type Board, boardFor } from "./board.js";
import { type LogLine, logLines } from "./log.js";
import { type Prompt, promptFor } from "./prompt.js";
import { Sight, type Viewer } from "./sight.js";

export interface BattleView {
  board: Board;
  /** The open requests that are this viewer's to answer. */
  prompts: Prompt[];
  log: LogLine[];
}

/** A whole battle in words and odds, with nothing in it that the viewer may not know. */
export function viewOf(battle: Battle, viewer: Viewer = "game master"): BattleView {
  const { rules, state, requests, log } = battle;
  const sight = new Sight(state, viewer);
  return {
    board: boardFor(rules, state, viewer),
    prompts: requests
      .filter(({ ship }) => sight.owns(ship))
      .map((request) => promptFor(rules, state, request, viewer)),
    log: logLines(rules, log, sight),
  };
}
