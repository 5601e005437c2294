// boardgame.io at its best: the bare reducer, in production mode, with no undo history, client or server.
import { createRequire } from "node:module";

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");

const game = {
  seed: 1,
  disableUndo: true,
  setup: () => ({ total: 0 }),
  moves: {
    roll({ G, random }) {
      G.total += random.D6();
    },
  },
};
const reducer = CreateGameReducer({ game });
const ROLL = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: "0" } };

export function rollInBoardgame(moves) {
  let state = InitializeGame({ game, numPlayers: 1 });
  for (let move = 0; move < moves; move++) state = reducer(state, ROLL);
  const { total } = state.G;
  if (Math.abs(total / moves - 3.5) > 0.5) throw new Error(`${moves} d6 cannot have come to ${total}.`);
  return total;
}
