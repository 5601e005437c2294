import "./aftermath.css";
import type { JSX } from "react";
import { capitalized, percent, plural } from "../../base/words.js";
import type { Battle } from "../../engine/battle.js";
import { debriefOf } from "../../host/aftermath/debrief.js";
import { hrefTo } from "../app/route.js";
import { BackupReminder } from "../backups/BackupReminder.js";
import { verdictOf } from "../battle/verdict.js";
import { StartCampaign } from "../campaign/StartCampaign.js";
import { statusWord } from "../fleet/status.js";
import { useControls, useLive } from "../live/Live.js";
import { useCommands } from "../live/useCommands.js";
import { Goals } from "../mission/Goals.js";
import { Failure } from "../ui/Failure.js";
import { sideColor, sideMark } from "../ui/sides.js";
import { TurningPoints } from "./TurningPoints.js";
import { useStoredBattle } from "./useStoredBattle.js";

interface DebriefProps {
  id: string;
  onReplay(): void;
  onChatLog(): void;
}

export function Debrief({ id, onReplay, onChatLog }: DebriefProps): JSX.Element {
  const { board, title } = useLive().screen;
  const { revision, campaign } = useControls();
  const { send, failure } = useCommands();
  const { data: battle, error } = useStoredBattle(id);
  return (
    <section className="dock" aria-label="Summary">
      <header className="debrief-heading">
        <div>
          <p className="muted">After {plural(board.round, "round")}</p>
          <h2>{verdictOf(board)}</h2>
        </div>
        {!campaign && board.sides.some(({ players }) => players) && (
          <StartCampaign label="Make it a campaign" from={{ id, title }} />
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="dock-body" tabIndex={0}>
        <Goals board={board} />
        {battle && <Fates battle={battle} />}
        <TurningPoints />
      </div>
      <BackupReminder onlyIfDue />
      <Failure message={failure ?? error?.message} />
      <footer>
        {campaign ? (
          <a className="button primary" href={hrefTo("campaign", campaign.id)}>
            Back to the campaign
          </a>
        ) : (
          <a className="button primary" href={hrefTo("sequel", id)}>
            Next battle, with this damage
          </a>
        )}
        <button type="button" className="button" onClick={() => send({ type: "play on", revision })}>
          Play on
        </button>
        <button type="button" className="button" onClick={onReplay}>
          Replay
        </button>
        <button type="button" className="button" onClick={onChatLog}>
          Log for chat
        </button>
      </footer>
    </section>
  );
}

function Fates({ battle }: { battle: Battle }): JSX.Element {
  const { harmUnit } = battle.rules;
  const { board } = useLive().screen;
  const ships = debriefOf(battle).map((ship) => ({
    ...ship,
    hasEscaped: board.ships.find(({ name }) => name === ship.name)?.hasEscaped,
    hurt: ship.crew.filter(({ harm, down }) => harm > 0 || down),
  }));
  const isAnyoneHurt = ships.some(({ hurt }) => hurt.length > 0);
  return (
    <table className="fates">
      <thead className="eyebrow">
        <tr>
          <th>Ship</th>
          <th>Fate</th>
          <th>Damage dealt</th>
          {isAnyoneHurt && <th>Crew hurt</th>}
        </tr>
      </thead>
      <tbody>
        {ships.map(({ name, side, status, hasEscaped, condition, weapons, hurt }) => (
          <tr key={name}>
            <th scope="row" style={{ color: sideColor(side) }}>
              <span aria-hidden>{sideMark(side)}</span> {name}
            </th>
            <td>
              {status === "fighting"
                ? `${percent(Number(condition.toFixed(2)))} sound`
                : capitalized(statusWord({ status, hasEscaped }))}
            </td>
            <td data-label="Dealt">{damageText(weapons)}</td>
            {isAnyoneHurt && (
              <td data-label="Hurt">
                {hurt
                  .map((member) => `${member.name}: ${member.down ? "down" : `${member.harm} ${harmUnit}`}`)
                  .join(", ")}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Weapons of one name are counted together. */
function damageText(weapons: readonly { name: string; damage: number }[]): string {
  const totals = new Map<string, number>();
  for (const { name, damage } of weapons) if (damage > 0) totals.set(name, (totals.get(name) ?? 0) + damage);
  return (
    [...totals].map(([name, total]) => `${capitalized(name)} dealt ${Math.round(total)}`).join(", ") || "None"
  );
}
