import { useQuery } from "@tanstack/react-query";
import { type JSX, useEffect, useRef, useState } from "react";
import { LIMITS } from "../../base/limits.js";
import type { Command } from "../../host/protocol/commands.js";
import type { RollView } from "../../view/roll.js";
import { useAction } from "../backend/queries.js";
import { type Entry, isBegun } from "../dice/entry.js";
import { OwnDice } from "../dice/OwnDice.js";
import { Working } from "../dice/Working.js";
import { InputGuard } from "../live/InputGuard.js";
import { useControls, useLive } from "../live/Live.js";
import { Refused } from "../live/wire.js";
import { Dialog } from "../ui/Dialog.js";
import { Failure } from "../ui/Failure.js";

type Ruling = Extract<Command, { type: "amend" }>["ruling"];

/** Adjusts a roll, or has it made again. All that followed it is played afresh. */
export function RollRuling({ roll: asOpened, onClose }: { roll: RollView; onClose(): void }): JSX.Element {
  const { screen, wire } = useLive();
  const action = useAction();
  const { revision } = useControls();
  const [entry, setEntry] = useState<Entry>({});
  const { key } = asOpened;
  const isOpen = screen.prompts.some((prompt) => prompt.type === "roll" && prompt.roll.key === key);
  const roll = screen.log.flatMap(({ rolls }) => rolls).find((logged) => logged.key === key) ?? asOpened;

  const { error: refusal } = useQuery({
    queryKey: ["amendable", key, revision],
    queryFn: () => wire.send({ type: "amendable", key }),
  });

  const rule = (ruling: Ruling): void =>
    action.mutate(async () => {
      await wire.send({ type: "amend", revision, key, ruling });
      // Closing would lose the dice that were being entered.
      if (ruling.type !== "adjust" || !isBegun(entry)) onClose();
    });

  // The dialog gives the focus to Add, where typed dice would become a modifier.
  const realDice = useRef<HTMLDivElement>(null);
  useEffect(() => realDice.current?.focus(), []);

  const title = `${roll.roller}: ${roll.label}`;
  if (refusal instanceof Refused && refusal.code === "invalid") {
    return (
      <Dialog title={title} onClose={onClose}>
        <Failure message={refusal.message} />
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <InputGuard subject={isOpen ? "open" : roll.working}>
        <div className="stack">
          <Working roll={roll} />
          <Failure message={action.error?.message} />
          <form
            className="roll-adjustment"
            onSubmit={(event) => {
              event.preventDefault();
              const form = new FormData(event.currentTarget);
              const source = String(form.get("source")).trim() || "Game master";
              rule({
                type: "adjust",
                source,
                value: Number(form.get("value")),
                unit: form.get("unit")?.toString(),
              });
            }}
          >
            <label className="field">
              <span>Add</span>
              <input name="value" type="number" defaultValue={1} required />
            </label>
            {roll.units && (
              <select name="unit" aria-label="Of what">
                {roll.units.map((unit) => (
                  <option key={unit}>{unit}</option>
                ))}
              </select>
            )}
            <label className="field">
              <span>Because of</span>
              <input name="source" maxLength={LIMITS.name} placeholder="Game master" />
            </label>
            <button type="submit" className="button primary" disabled={action.isPending}>
              Adjust
            </button>
          </form>
          {!isOpen && (
            <>
              <div className="row">
                <button
                  type="button"
                  className="button"
                  disabled={action.isPending}
                  onClick={() => rule({ type: "reroll" })}
                >
                  Roll it again
                </button>
                <span className="muted">or put real dice in its place:</span>
              </div>
              <div ref={realDice} className="dice-focus" tabIndex={-1}>
                <OwnDice
                  entry={entry}
                  onChange={setEntry}
                  dice={roll.dice.map((die) => ({ ...die, face: null }))}
                  onEnter={(dice) => rule({ type: "dice", dice })}
                />
              </div>
              <p className="muted">Whatever followed this roll is played again.</p>
            </>
          )}
        </div>
      </InputGuard>
    </Dialog>
  );
}
