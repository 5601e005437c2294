// boardgame.io at its best: the bare reducer, in production mode, with no undo history, client or server.
import { createRequire } from "node:module";
import { checksumOf, timed } from "../tools.js";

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

export default function measure({ moves }) {
  const reducer = CreateGameReducer({ game });
  const roll = { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: "0" } };
  const { result, seconds } = timed(() => {
    let state = InitializeGame({ game, numPlayers: 1 });
    for (let move = 0; move < moves; move++) state = reducer(state, roll);
    return state.G.total;
  });
  if (Math.abs(result / moves - 3.5) > 0.2) throw new Error(`${moves} d6 cannot have come to ${result}.`);
  return { rate: moves / seconds, checksum: checksumOf(result) };
}
