import { type JSX, useState } from "react";
import { fileStem } from "../../base/file-names.js";
import type { Battle } from "../../engine/battle.js";
import { Sight } from "../../engine/sight.js";
import { markdownOf, shortMarkdownOf } from "../../host/aftermath/chat-log.js";
import { playersViewer } from "../../host/seat.js";
import { boardFor } from "../../view/board.js";
import { logLines } from "../../view/log.js";
import { shortForm } from "../../view/story/short.js";
import { CopyButton } from "../ui/CopyButton.js";
import { Dialog } from "../ui/Dialog.js";
import { download } from "../ui/download.js";
import { Failure } from "../ui/Failure.js";
import { Toggle } from "../ui/Toggle.js";
import { useStoredBattle } from "./useStoredBattle.js";

export function ChatLog({ id, onClose }: { id: string; onClose(): void }): JSX.Element {
  const { data: battle, error } = useStoredBattle(id);
  const [withSecrets, setWithSecrets] = useState(false);
  const [isShort, setShort] = useState(false);
  const text = battle ? chatText(battle, withSecrets, isShort) : "";
  return (
    <Dialog title="The log for a group chat" onClose={onClose}>
      <div className="stack">
        <Failure message={error?.message} />
        <textarea aria-label="The log as Markdown" rows={14} readOnly value={text} />
        <div className="row">
          <CopyButton text={text} label="Copy" />
          <button
            type="button"
            className="button small"
            onClick={() => download(`${fileStem(battle?.scenario.title ?? "")}.md`, text)}
          >
            Download
          </button>
          <Toggle label="Short form" on={isShort} onChange={setShort} />
          <Toggle label="Include what only you can see" on={withSecrets} onChange={setWithSecrets} />
        </div>
      </div>
    </Dialog>
  );
}

function chatText({ rules, scenario, state, log }: Battle, withSecrets: boolean, isShort: boolean): string {
  const sight = new Sight(state, withSecrets ? "game master" : playersViewer(state));
  const lines = logLines(rules, log, sight);
  return isShort
    ? shortMarkdownOf(scenario.title, shortForm(lines, boardFor(rules, state, sight.viewer)))
    : markdownOf(scenario.title, lines);
}
