import { type JSX, useState } from "react";
import { useAction } from "../backend/queries.js";
import { ResumeBackup } from "../backups/AutomaticBackup.js";
import { Invite } from "../invite/Invite.js";
import { RequestCount } from "../invite/SeatCode.js";
import { InputGuard } from "../live/InputGuard.js";
import { useControls, useLive } from "../live/Live.js";
import { useCommands } from "../live/useCommands.js";
import { AddModifier } from "../overruling/AddModifier.js";
import { EndFight } from "../overruling/EndFight.js";
import { Note } from "../overruling/Note.js";
import { useOverrule } from "../overruling/Overruling.js";
import { useCoachHidden } from "../prompt/useAdvice.js";
import { Failure } from "../ui/Failure.js";
import { Menu } from "../ui/Menu.js";
import { Toggle } from "../ui/Toggle.js";
import { exportSave } from "./exportSave.js";
import { History } from "./History.js";

export function Tools({ id, onReplay }: { id: string; onReplay(): void }): JSX.Element {
  const { title, board, station } = useLive().screen;
  const { revision, secretRolls, seed, invitations, campaign } = useControls();
  const [isCoachHidden, hideCoach] = useCoachHidden();
  const commands = useCommands();
  const overrule = useOverrule();
  const action = useAction();
  const [dialog, setDialog] = useState<JSX.Element>();
  const close = (): void => setDialog(undefined);

  const online = invitations.filter((invitation) => invitation.online).length;
  const flown = board.ships.filter(({ control }) => !control?.autopilot);
  const due = board.arrivals.filter(({ control }) => !control?.autopilot);
  const setRealDice = (ownDice: boolean): Promise<unknown> =>
    overrule({
      type: "control",
      ships: flown.map(({ id }) => id),
      arrivals: due.map(({ name }) => name),
      ownDice,
    });
  const item = (label: string, act: () => void): JSX.Element => (
    <button type="button" className="button quiet" onClick={act}>
      {label}
    </button>
  );

  return (
    <>
      <ResumeBackup />
      <InputGuard subject={revision} repeats>
        <History send={commands.send} />
      </InputGuard>
      <button type="button" className="button" onClick={() => setDialog(<Invite onClose={close} />)}>
        Invite {online > 0 && <span className="online">{online}</span>}{" "}
        {campaign?.isLatest && <RequestCount campaign={campaign.id} />}
      </button>
      <Menu label="More">
        {item("Write a note", () => setDialog(<Note onClose={close} />))}
        {item("Add a modifier", () => setDialog(<AddModifier onClose={close} />))}
        {!board.outcome && item("End the fight", () => setDialog(<EndFight onClose={close} />))}
        {item("Step through the replay", onReplay)}
        {item("Export the save", () => action.mutate(() => exportSave(id, title)))}
        {flown.length > 0 && (
          <Toggle
            label="People roll real dice"
            on={[...flown, ...due].every(({ control }) => control?.ownDice)}
            onChange={(ownDice) => action.mutate(() => setRealDice(ownDice))}
          />
        )}
        <Toggle
          label="Roll in secret"
          on={secretRolls}
          onChange={(on) => action.mutate(() => overrule({ type: "secret rolls", on }))}
        />
        <Toggle label="Coach on this screen" on={!isCoachHidden} onChange={(on) => hideCoach(!on)} />
        <Toggle
          label="Coach for players"
          on={station.isCoached}
          onChange={(on) => action.mutate(() => overrule({ type: "coach", on }))}
        />
        <small className="muted">Seed {seed}</small>
      </Menu>
      <Failure message={commands.failure ?? action.error?.message} />
      {dialog}
    </>
  );
}
