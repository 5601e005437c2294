import "./deck.css";
import "./bar.css";
import "./deck-narrow.css";
import { type JSX, type ReactNode, useState } from "react";
import type { Board } from "../../view/board.js";
import { SideColors } from "../ui/SideColors.js";
import { Stages } from "./Stages.js";

interface DeckProps {
  board: Board;
  heading: ReactNode;
  /** Who is up. */
  turn?: ReactNode;
  tools?: ReactNode;
  mission: ReactNode;
  pools: ReactNode;
  /** What may be spent on the latest result. */
  offers?: ReactNode;
  ships: ReactNode;
  plot: ReactNode;
  log: ReactNode;
  dock: ReactNode;
}

const PANES = ["Plot", "Ships", "Log"] as const;

/** The frame of a battle's screen. A narrow window shows one pane at a time above the dock. */
export function Deck({
  board,
  heading,
  turn,
  tools,
  mission,
  pools,
  offers,
  ships,
  plot,
  log,
  dock,
}: DeckProps): JSX.Element {
  const [pane, setPane] = useState<(typeof PANES)[number]>("Plot");
  return (
    <main className="deck" data-pane={pane}>
      <SideColors board={board} />
      <header className="deck-bar">
        <div className="deck-title">{heading}</div>
        <Stages board={board}>{turn}</Stages>
        <div className="deck-tools">{tools}</div>
      </header>
      {mission}
      <nav className="deck-panes" aria-label="Panes">
        {PANES.map((name) => (
          <button key={name} type="button" aria-pressed={name === pane} onClick={() => setPane(name)}>
            {name}
          </button>
        ))}
      </nav>
      <div className="deck-middle">
        {plot}
        {offers}
        {dock}
      </div>
      <section className="deck-ships" aria-label="Ships">
        {ships}
      </section>
      {pools}
      {log}
    </main>
  );
}
